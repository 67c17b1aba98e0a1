package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a message says has happened, as against what it promises, asks, denies or makes depend on something. "We will
 * write when it is confirmed" has the word "confirmed", and confirms nothing.
 */
public final class Report {
    private record Part(Phrase words, boolean isFact) {}

    private static final int MAX_LENGTH = 2000;
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!?;…])\\s+|\\n|\\s[-–—·|]\\s|\\sbut\\s");
    private static final Pattern CLAUSE_END = Pattern.compile(",\\s|\\s(?=and\\s)");
    private static final Words SUCCESS = words("success");
    private static final Words OUTCOMES = SUCCESS.and(words("outcome"));
    private static final Words GRAMMAR = words("naming")
            .and(words("input.given"))
            .and(Words.of("displayed", "listed", "appeared", "entered", "typed", "expected"));

    private final List<Part> parts = new ArrayList<>();
    private final Phrase claim;
    private final String claimText;

    /** @param claim what is looked for. A hedge that it has too is no hedge: it may well expect a promise. */
    public Report(String message, String claim) {
        this.claim = plain(claim);
        claimText = claim.toLowerCase(Locale.ROOT);
        SENTENCE_END.splitAsStream(Text.cut(message, MAX_LENGTH)).forEach(this::readSentence);
    }

    private void readSentence(String sentence) {
        boolean isQuoted = sentence.contains(" ")
                && claimText.contains(sentence.toLowerCase(Locale.ROOT).replaceFirst("[.!?]$", ""));
        boolean isOpen = sentence.endsWith("?") && !isQuoted && !claim.has(words("hedge.question"));
        for (String clause : CLAUSE_END.split(sentence, -1)) {
            Phrase words = plain(clause);
            isOpen |= firstHedge(words, "hedge.condition") < words.size();
            int promise = firstHedge(words, "hedge.future");
            int facts = isOpen || firstHedge(words, "hedge.clause") < words.size()
                    ? 0
                    : Math.min(promise, firstHedge(words, "hedge.denial"));
            // What stands before "will" is often only its subject.
            Phrase before = words.upTo(facts);
            parts.add(new Part(
                    before,
                    facts == words.size()
                            || before.has(words("copula"))
                            || before.tokens().stream().anyMatch(Report::isOutcome)));
            parts.add(new Part(words.from(facts), false));
            isOpen |= promise < words.size();
        }
    }

    private int firstHedge(Phrase words, String kind) {
        return words.cuts(words(kind)).stream()
                .filter(cut -> !claim.has(Words.of(cut.at().text().toLowerCase(Locale.ROOT))))
                .mapToInt(cut -> cut.before().size())
                .findFirst()
                .orElse(words.size());
    }

    /** A bare "Thanks" does not outweigh "you must still pay". */
    boolean tellsOfSuccess() {
        return facts().anyMatch(fact -> fact.has(SUCCESS.and(words("success.change"))))
                && (!adds("proviso")
                        || facts().anyMatch(fact ->
                                fact.without(words("success.bare")).has(SUCCESS)));
    }

    /** Whether it has the claim's words, or a word of success, without saying that what is claimed has happened. */
    public boolean fallsShort() {
        List<String> terms =
                claim.without(words("notice").and(words("copula"))).label().terms();
        boolean isOnlyPromised = claim.has(Words.of("that", "confirms", "confirming"))
                && facts().noneMatch(fact -> mentions(fact, terms))
                && parts.stream().anyMatch(part -> mentions(part.words(), terms));
        return isOnlyPromised
                || claim.without(GRAMMAR).tokens().stream()
                        .filter(Report::isOutcome)
                        .anyMatch(this::leavesOpen);
    }

    private boolean leavesOpen(Token outcome) {
        List<String> terms = Label.of(outcome.text()).terms();
        if (facts().flatMap(fact -> fact.tokens().stream())
                .anyMatch(
                        word -> isOutcome(word) && Label.of(word.text()).terms().equals(terms))) {
            return false;
        }
        // "Booking complete" is as good as "booked". "Confirm your booking" is not "confirmed".
        boolean isUnfinished = parts.stream()
                .anyMatch(part -> mentions(part.words(), terms)
                        && !(part.isFact() && part.words().has(SUCCESS)));
        Phrase word = new Phrase(List.of(outcome));
        return isUnfinished
                || (word.is(SUCCESS)
                        && !word.is(words("success.bare"))
                        && (adds("proviso")
                                || adds("reversal")
                                || (word.is(words("success.final")) && adds("success.interim"))));
    }

    private boolean adds(String wordClass) {
        return parts.stream().map(Part::words).reduce(Phrase.EMPTY, Phrase::plus).cuts(words(wordClass)).stream()
                .anyMatch(cut -> !claim.has(Words.of(cut.at().text().toLowerCase(Locale.ROOT))));
    }

    private Stream<Phrase> facts() {
        return parts.stream().filter(Part::isFact).map(Part::words);
    }

    private static boolean mentions(Phrase words, List<String> terms) {
        return words.tokens().stream()
                .flatMap(token -> Label.of(token.text()).terms().stream())
                .anyMatch(terms::contains);
    }

    private static boolean isOutcome(Token token) {
        return token.word().matches("\\p{L}{2,}[^e]ed") || new Phrase(List.of(token)).is(OUTCOMES);
    }

    private static Phrase plain(String text) {
        return Lexer.read(text.replaceAll("[\"“”()\\[\\]]", " ").replaceAll("(?i)['’]ll\\b", " will"));
    }
}

package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.values.Amounts;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds a value that is no field by its caption: "Total: 42" in one text or in two, or "Your code is A7". */
final class Captions {
    /** @param value where a text says more than this value, a copy of it that says only the value */
    private record Pair(Label caption, Element value) {}

    private static final Pattern SEPARATOR = Pattern.compile("\\s*[:=]\\s*|\\s+(?=\\p{Sc}?\\d)");
    private static final Pattern NEXT_PAIR = Pattern.compile("(?:\\s[·•|]|[,;.])\\s(?=\\p{L}[\\p{L} ]{0,30}:\\s)");
    private static final Pattern SENTENCE_END = Pattern.compile("(?<=[.!])\\s+|,?\\sand\\s|,\\s(?=\\p{L})");
    private static final Pattern STATEMENT =
            Pattern.compile("([\\p{L} ]{3,40}?)(?: is:? |: | (?=#|\\p{Lu}+-?\\d))(\\S*\\d.{0,40}?)[.!]?");
    private static final Pattern AMOUNT = Pattern.compile("\\p{Sc}?[\\d.,]+ ?\\S?");
    private static final Words PLACED = Words.of("in", "on", "of", "for", "under", "from");
    private static final int MAX_CAPTION = 60;

    private final Subjects subjects;
    private final Screen screen;
    private final Scorer scorer;

    Captions(Subjects subjects, Scorer scorer) {
        this.subjects = subjects;
        this.screen = subjects.screen();
        this.scorer = scorer;
    }

    /** Empty unless just one value has such a caption. */
    Optional<Element> valueOf(Phrase description) {
        Phrase said = description.without(words("state.shown"));
        // "The amount next to Subtotal" is the subtotal.
        Phrase words = said.cut(Words.of("next to", "beside", "after", "labelled", "labeled"))
                .filter(cut -> cut.before().is(words("value.kind").and(Words.of("text"))))
                .map(Phrase.Cut::after)
                .orElse(said);
        List<Phrase.Cut> readings = new ArrayList<>(List.of(new Phrase.Cut(words, Phrase.EMPTY, Phrase.EMPTY)));
        readings.addAll(words.cuts(PLACED));
        words.cut(Words.of("'s")).ifPresent(cut -> readings.add(cut.swapped()));
        readings.removeIf(reading -> reading.before().isEmpty());
        for (Phrase.Cut reading : readings) {
            List<Element> found = captioned(reading.before(), value -> isIn(reading.after(), value));
            if (!found.isEmpty()) {
                return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
            }
        }
        return counted(words);
    }

    /** "The number of items left" is in "4 items left". */
    private Optional<Element> counted(Phrase words) {
        Phrase things = words.withoutLeading(Words.of("number of", "count of", "how many"));
        List<Element> counts = subjects.texts().stream()
                .filter(text -> things.size() < words.size() && text.text().matches("[\\d,]+ \\D+"))
                .filter(text ->
                        Match.isSame(things.label(), screen.label(text.text().split(" ", 2)[1])))
                .toList();
        return counts.size() == 1 ? Optional.of(counts.get(0)) : Optional.empty();
    }

    private List<Element> captioned(Phrase name, Predicate<Element> isPlaced) {
        Label whole = name.label();
        // "The delivery date" may be captioned "Delivery", if a figure follows.
        Label head = name.withoutEnding(words("value.kind")).label();
        // "The booking reference" may be captioned "Reference".
        boolean mayQualify = !name.has(words("preposition"))
                && name.tokens().stream().skip(1).noneMatch(PlainDescriptions::isName);
        Predicate<Pair> fits = pair -> Match.ofName(whole, pair.caption())
                        >= (mayQualify && screen.isOnPage(pair.value()) ? 0.65 : 0.7)
                || (Match.isSame(head, pair.caption()) && (hasDigit(pair.value()) || name.endsWith(Words.of("value"))));
        List<Element> texts = screen.all(text -> text.role() == Role.ROW_HEADER);
        List<Pair> pairs = Stream.concat(subjects.texts().stream(), texts.stream())
                .flatMap(text -> pairs(text, head))
                .filter(fits)
                .filter(pair -> isPlaced.test(pair.value()))
                .toList();
        List<Pair> same = pairs.stream()
                .filter(pair -> Match.isSame(whole, pair.caption()))
                .toList();
        return (same.isEmpty() ? pairs : same)
                .stream().map(Pair::value).distinct().toList();
    }

    private boolean isIn(Phrase place, Element value) {
        return place.split(PLACED).stream().allMatch(part -> {
            List<String> terms = Reading.Scope.of(part).name().terms();
            // "Of the report" names no other thing, where the goal was to send one.
            boolean isTheGoals = part.startsWith(words("article"))
                    && part.size() == 2
                    && !PlainDescriptions.isName(part.last())
                    && screen.row(value).isEmpty()
                    && scorer.isInGoal(terms);
            return subjects.isGeneral(part)
                    || isTheGoals
                    || (!terms.isEmpty()
                            && screen.context(value).stream()
                                    .anyMatch(near -> near.terms().containsAll(terms)));
        });
    }

    private Stream<Pair> pairs(Element text, Label wanted) {
        if (screen.label(text.text()).terms().stream().noneMatch(wanted.terms()::contains)) {
            return Stream.empty();
        }
        if (text.cell() != null) {
            List<Element> row = screen.rowMates(text);
            return row.stream()
                    .filter(cell -> row.size() == 1
                            && text.cell().column() == 0
                            && screen.isOnPage(text)
                            && (text.role() == Role.ROW_HEADER
                                    || screen.names(text).size() == 1))
                    .map(cell -> new Pair(screen.label(text.text()), cell));
        }
        if (!Subjects.isMessage(text)
                && !(text.role() == Role.LIST_ITEM && text.text().contains(": "))) {
            return Stream.empty();
        }
        List<String> listed = NEXT_PAIR.splitAsStream(text.text()).toList();
        if (listed.size() > 1 || text.role() == Role.LIST_ITEM) {
            return listed.stream()
                    .map(pair -> pair.split(":\\s", 2))
                    .filter(pair -> pair.length == 2)
                    .map(pair -> new Pair(screen.label(pair[0]), saying(text, pair[1])));
        }
        List<Pair> stated = statements(text);
        if (!stated.isEmpty()) {
            return stated.stream();
        }
        String[] parts = SEPARATOR.split(text.text(), 2);
        Optional<Element> value =
                parts.length > 1 && !parts[1].isBlank() ? Optional.of(text) : beside(text, parts.length > 1);
        return value.map(found -> new Pair(screen.label(parts[0]), found)).stream();
    }

    /** Only a figure or a code is taken from a sentence. */
    private List<Pair> statements(Element text) {
        boolean isProse = text.text().contains(" is ")
                || SENTENCE_END.matcher(text.text()).find();
        return SENTENCE_END
                .splitAsStream(isProse && screen.isOnPage(text) ? text.text() : "")
                .map(STATEMENT::matcher)
                .filter(Matcher::matches)
                .filter(said -> said.group().contains(" is")
                        || said.group().length() < text.text().length() / 2)
                .map(said -> new Pair(screen.label(said.group(1)), saying(text, said.group(2))))
                .toList();
    }

    private Optional<Element> beside(Element caption, boolean hasColon) {
        List<Element> siblings = screen.siblings(caption).stream()
                .filter(text -> text.equals(caption) || !isOnlyAFormerPrice(text))
                .toList();
        int index = siblings.indexOf(caption);
        Optional<Element> next = siblings.stream().skip(index + 1L).findFirst().filter(Subjects::isMessage);
        if (next.filter(value -> (hasColon && !value.text().endsWith(":"))
                        || value.description().equals(caption.name())
                        || Screen.level(caption, value))
                .isPresent()) {
            return next;
        }
        // Tiles may have their figures above their captions, and then the next figure is a neighbour's.
        int first = index;
        while (first > 1
                && isAmount(siblings.get(first - 1))
                && siblings.get(first - 2).role() == Role.TEXT) {
            first -= 2;
        }
        if (first > 0 && isAmount(siblings.get(first - 1))) {
            return siblings.size() == 2 ? Optional.of(siblings.get(0)) : Optional.empty();
        }
        boolean isAloneUnder =
                siblings.stream().skip(index + 2L).limit(1).allMatch(after -> after.role() == Role.HEADING);
        return next.filter(value -> isAmount(value)
                || (screen.isOnPage(value)
                        && (caption.role() == Role.TEXT
                                || (isAloneUnder && caption.role() == Role.HEADING && hasDigit(value)))
                        && caption.description().isEmpty()
                        && value.text().length() <= MAX_CAPTION
                        && !value.text().matches(".*(: .*|[.:!?])")
                        && (siblings.size() == 2 || hasDigit(value))));
    }

    private static Element saying(Element text, String value) {
        return text.toBuilder().name(value).build();
    }

    private static boolean isAmount(Element text) {
        return Subjects.isMessage(text) && AMOUNT.matcher(text.text()).matches();
    }

    private static boolean hasDigit(Element text) {
        return text.text().chars().anyMatch(Character::isDigit);
    }

    private static boolean isOnlyAFormerPrice(Element text) {
        return text.text().startsWith("was ")
                && Amounts.withoutFormerPrices(text.text()).isBlank();
    }
}

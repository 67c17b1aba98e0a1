package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;
import static io.github.jevcua.local.StatementJudge.COPULA;
import static io.github.jevcua.local.StatementJudge.NEGATION;
import static io.github.jevcua.local.StatementJudge.PREDICATES;
import static io.github.jevcua.local.StatementJudge.RELATIONS;
import static java.util.stream.Collectors.joining;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Subjects;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges a criterion, part by part, against the screen. Every word has to be accounted for, or the verdict is unknown. */
final class Judge {
    private static final Words JOINERS = words("criterion.joiner").and(Words.of(",", ".", ";"));
    // No snapshot holds a colour.
    private static final Words COLOURS = Words.of("in red", "in green", "in blue");
    private static final int MAX_WORDS = 60;

    private final Turn turn;
    private final Subjects subjects;
    private final StatementJudge statements;

    Judge(Turn turn) {
        this(turn, turn.screen(), turn.scorer());
    }

    private Judge(Turn turn, Screen screen, Scorer scorer) {
        this.turn = turn;
        subjects = new Subjects(screen, scorer, turn.situation().initial());
        statements = new StatementJudge(turn, subjects);
    }

    Subjects subjects() {
        return subjects;
    }

    boolean isOpen(Phrase dialog) {
        return new PresenceJudge(turn, subjects).openDialog(dialog).isPresent();
    }

    Verdict judge(String criterion) {
        return judge(Lexer.read(criterion, turn.situation().subtask().inputs().values()));
    }

    Verdict judge(Phrase criterion) {
        Phrase words = criterion
                .withoutEnding(Words.of("."))
                .withoutEnding(Words.of("below the form", "above the form", "under the form"))
                .withoutLeading(Verb.VERIFY.wordings().and(Verb.ENSURE.wordings()));
        if (words.startsWith(words("condition.timing"))) {
            words = words.cut(Words.of(",")).map(Phrase.Cut::after).orElse(words);
        }
        words = words.cut(words("criterion.tail"))
                .map(cut -> cut.before()
                        .plus(cut.after()
                                .cut(Words.of("and", "but"))
                                .filter(more -> more.after().has(PREDICATES))
                                .map(Phrase.Cut::rest)
                                .orElse(Phrase.EMPTY)))
                .orElse(words);
        // "Shows the sum, which is 13" is "shows 13".
        words = words.cut(Words.of(", which is", ", namely"))
                .flatMap(cut -> predicate(cut.before())
                        .map(verb -> verb.before().plus(verb.at()).plus(cut.after())))
                .orElse(words);
        if (words.isEmpty() || words.size() > MAX_WORDS || words.has(COLOURS)) {
            return Verdict.UNKNOWN;
        }
        Verdict verdict = exactOrLoose(words);
        return verdict.isMet() ? withRemarks(verdict, words) : verdict;
    }

    /** "The page confirms the order is placed" quotes nothing, so a text that is not just "placed" does not refute it. */
    private Verdict exactOrLoose(Phrase words) {
        Verdict exact = compound(words);
        if (exact.isMet() && exact.about().stream().anyMatch(text -> fallsShort(text, words))) {
            return Verdict.UNKNOWN;
        }
        boolean isReported = words.has(Words.of(
                        "confirms", "confirming", "indicates", "says that", "says the", "saying that", "saying the"))
                && !words.has(Token.Kind.LITERAL);
        // Nor does the cell "A-17" refute "A-17 has the status Paid": it only picks the row.
        boolean picksRow = !exact.about().isEmpty()
                && exact.about().stream()
                        .allMatch(cell -> Kind.CELL.test(cell) && words.text().startsWith(cell.text() + " "));
        if (exact.isMet() || (exact.isKnown() && !isReported && !picksRow)) {
            return exact;
        }
        return ifStated(new MessageJudge(turn, subjects).judge(words), words, true)
                .or(() -> exact);
    }

    /** Words that a text only promises, asks or denies are no evidence. */
    private Verdict ifStated(Verdict verdict, Phrase criterion, boolean withParts) {
        if (!verdict.isMet() || criterion.has(NEGATION)) {
            return verdict;
        }
        String said = verdict.about().stream()
                .flatMap(shown -> withParts && !Subjects.isMessage(shown)
                        ? Stream.concat(
                                Stream.of(shown),
                                subjects.screen().snapshot().descendants(shown).stream()
                                        .filter(subjects::isNew))
                        : Stream.of(shown))
                .filter(text -> Subjects.isMessage(text)
                        || (Kind.ITEM.test(text) && !Kind.takesInput(text) && !text.is(State.SELECTED)))
                .map(Element::text)
                .collect(joining("\n"));
        return new Report(said, criterion.text()).fallsShort() ? Verdict.UNKNOWN : verdict;
    }

    /** A message may have the criterion's words and report no success: "Ann is already invited". */
    private boolean fallsShort(Element text, Phrase criterion) {
        if (!subjects.screen().isOnPage(text)
                || !Subjects.isMessage(text)
                || criterion.has(Token.Kind.LITERAL)
                || criterion.has(NEGATION)) {
            return false;
        }
        return criterion.has(Words.of("success"))
                ? subjects.texts().stream().filter(subjects::isNew).noneMatch(ValueJudge::reportsSuccess)
                : criterion.has(words("success"))
                        && ValueJudge.has(text.text(), "setback")
                        && !criterion.has(words("setback"));
    }

    /** A parenthesis that is not just another name for something has to hold as well. */
    private Verdict withRemarks(Verdict verdict, Phrase words) {
        for (Token token : words.tokens()) {
            Phrase remark = Lexer.read(token.gloss());
            boolean restates = remark.isEmpty()
                    || token.gloss().matches("[\\d\\s.]+[-+*/×÷x][-+*/×÷x\\d\\s.=]+|\\*|e\\.g.*")
                    || token.gloss()
                            .matches(
                                    "(the )?(sum|product|result|difference|quotient) of [\\d.]+ ?(and|[-+*/×÷x]) ?[\\d.]+")
                    || turn.inputs().named(remark).isPresent()
                    || (remark.is(StateJudge.STATES)
                            && words.has(StateJudge.STATES)
                            && !remark.is(words("state.saved")))
                    || verdict.about().stream()
                            .anyMatch(element -> (element.name() + " " + element.text()).contains(token.gloss()));
            if (!restates) {
                Verdict also = compound(remark)
                        .or(() -> compound(Lexer.read("the document is").plus(remark)));
                if (!also.isMet()) {
                    return also;
                }
            }
        }
        return verdict;
    }

    private Verdict compound(Phrase words) {
        Verdict whole = statement(words);
        if (whole.isMet() || !words.has(JOINERS.and(Words.of("or")))) {
            return whole;
        }
        if (!words.has(JOINERS)) {
            List<Verdict> options = parts(words, Words.of("or"));
            // "Shows neither A nor B" is put as "does not show A or B".
            return words.has(NEGATION)
                    ? all(options)
                    : options.stream().filter(Verdict::isMet).findFirst().orElse(whole);
        }
        Verdict parts = all(parts(words, JOINERS));
        return parts.or(() -> whole);
    }

    /** The claim is that of the part which quotes a text, as that is the one that can be checked again. */
    private static Verdict all(List<Verdict> parts) {
        return parts.stream()
                .filter(part -> !part.isMet())
                .min(Comparator.comparing(Verdict::truth))
                .or(() -> parts.stream()
                        .filter(part -> part.claim() instanceof Claim.Shown)
                        .findFirst())
                .orElse(parts.isEmpty() ? Verdict.UNKNOWN : parts.get(0));
    }

    /** A part with no subject takes that of the one before; one with no predicate, that of its neighbours. */
    private List<Verdict> parts(Phrase words, Words joiners) {
        List<Phrase> parts = new ArrayList<>();
        Phrase rest = words;
        Phrase carried = Phrase.EMPTY;
        for (Optional<Phrase.Cut> cut = rest.cut(joiners); cut.isPresent(); cut = rest.cut(joiners)) {
            int skip = isInsideRelation(cut.get()) ? cut.get().before().size() + 1 : 0;
            if (skip > 0) {
                carried = carried.plus(rest.upTo(skip));
            } else {
                parts.add(carried.plus(cut.get().before()));
                carried = cut.get().at().word(0).equals("without") ? Lexer.read("no") : Phrase.EMPTY;
            }
            rest = cut.get().after();
        }
        parts.add(carried.plus(rest));
        parts.removeIf(Phrase::isEmpty);
        List<Verdict> verdicts = new ArrayList<>();
        Optional<Phrase.Cut> earlier = Optional.empty();
        for (int index = 0; index < parts.size(); index++) {
            Phrase part = parts.get(index);
            Optional<Phrase.Cut> own = predicate(part);
            Verdict verdict =
                    part.startsWith(COPULA.and(RELATIONS)) && !part.get(0).isCapitalised()
                            ? Verdict.UNKNOWN
                            : statement(part);
            if (!verdict.isKnown() && earlier.isPresent()) {
                verdict = continuing(earlier.get(), part);
            } else if (!verdict.isKnown() && own.isEmpty()) {
                verdict = parts.subList(index + 1, parts.size()).stream()
                        .flatMap(later -> predicate(later).stream())
                        .findFirst()
                        .map(later -> statement(part.plus(later.rest())))
                        .orElse(verdict);
            }
            earlier = own.isPresent() && !part.startsWith(PREDICATES) ? own : earlier;
            verdicts.add(verdict);
        }
        return verdicts;
    }

    private static boolean isInsideRelation(Phrase.Cut cut) {
        return cut.at().word(0).equals("with")
                && !cut.before().isEmpty()
                && cut.before().last().word().matches("(start|begin|end)s?|filled|in");
    }

    private Verdict continuing(Phrase.Cut earlier, Phrase part) {
        Phrase subject = earlier.before();
        if (part.startsWith(Words.of("no", "not"))
                && !part.withoutLeading(NEGATION).startsWith(PREDICATES)) {
            return statement(subject.plus(Lexer.read("does not contain")).plus(part.from(1)));
        }
        if (part.startsWith(PREDICATES)) {
            return statement(subject.plus(part))
                    .or(() -> statement(subject.plus(Lexer.read("is")).plus(part)));
        }
        Phrase verb = earlier.rest()
                .upTo(earlier.rest().size()
                        - earlier.rest()
                                .withoutLeading(COPULA.and(NEGATION).and(RELATIONS))
                                .size());
        return verb.size() == earlier.rest().size()
                ? Verdict.UNKNOWN
                : statement(subject.plus(verb).plus(part));
    }

    private static Optional<Phrase.Cut> predicate(Phrase words) {
        return words.cuts(COPULA.and(NEGATION).and(RELATIONS).and(words("state.gone"))).stream()
                .filter(cut -> !cut.before().without(words("article")).isEmpty()
                        && !cut.at().get(0).isCapitalised())
                .filter(cut -> !cut.after().startsWith(COPULA.and(RELATIONS))
                        || !cut.at().is(words("subject.output")))
                .findFirst();
    }

    /** A field of a dialog that was just confirmed is judged as it was then. */
    private Verdict statement(Phrase words) {
        return ifStated(statements.judge(words), words, false)
                .or(() -> turn.lastAction()
                        .map(Step::before)
                        .filter(before -> turn.wasAccepted() && hasClosedSince(before))
                        .map(Screen::new)
                        .map(then ->
                                new Judge(turn, then, new Scorer(then, turn.goal(), List.of())).statements.judge(words))
                        .filter(then ->
                                !then.about().isEmpty() && then.about().stream().allMatch(this::isClosedField))
                        .orElse(Verdict.UNKNOWN));
    }

    private boolean hasClosedSince(Snapshot before) {
        return new Screen(before)
                .front()
                .filter(front -> turn.screen().snapshot().find(front.id()).isEmpty())
                .isPresent();
    }

    private boolean isClosedField(Element element) {
        return Kind.isControl(element)
                && (!Kind.BUTTON.test(element) || Kind.isCheckable(element))
                && turn.screen().snapshot().find(element.id()).isEmpty();
    }
}

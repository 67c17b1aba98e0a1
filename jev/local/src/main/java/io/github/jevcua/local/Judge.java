package io.github.jevcua.local;

import static io.github.jevcua.local.Vocabulary.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.local.Expected.Relation;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges a statement against the screen. Every word has to be accounted for, or the verdict is unknown. */
final class Judge {
    private static final Words COPULA = words("copula");
    private static final Words NEGATION = words("negation");
    private static final Words RELATIONS = Arrays.stream(Relation.values())
            .map(Relation::wordings)
            .reduce(Words::and)
            .orElseThrow();
    private static final Words PREDICATES = COPULA.and(NEGATION).and(RELATIONS).and(StateJudge.STATES);
    private static final Words JOINERS = words("criterion.joiner").and(Words.of(",", ".", ";"));
    private static final Words ALL_ENTERED = Stream.of("input.all", "input.filler", "article", "state.filled", "relation.shows", "relation.contains")
            .map(Vocabulary::words).reduce(Words.of("is", "are"), Words::and);
    private static final int MAX_WORDS = 60;

    private final Turn turn;
    private final Subjects subjects;
    private final StateJudge states;
    private final ValueJudge values;

    Judge(Turn turn) {
        this(turn, turn.screen(), turn.scorer());
    }

    private Judge(Turn turn, Screen screen, Scorer scorer) {
        this.turn = turn;
        subjects = new Subjects(screen, scorer, turn.situation().initial());
        states = new StateJudge(turn, subjects);
        values = new ValueJudge(turn, subjects);
    }

    Subjects subjects() {
        return subjects;
    }

    boolean isOpen(Phrase dialog) {
        return states.openDialog(dialog).isPresent();
    }

    Verdict judge(String criterion) {
        return judge(Lexer.read(criterion, turn.situation().subtask().inputs().values()));
    }

    Verdict judge(Phrase criterion) {
        Phrase words = criterion
                .withoutEnding(Words.of("."))
                .withoutLeading(Verb.VERIFY.wordings().and(Verb.ENSURE.wordings()));
        if (words.startsWith(words("condition.timing"))) {
            words = words.cut(Words.of(",")).map(Phrase.Cut::after).orElse(words);
        }
        words = words.cut(words("criterion.tail"))
                .map(cut -> cut.before().plus(cut.after().cut(Words.of("and", "but")).filter(more -> more.after().has(PREDICATES)).map(Phrase.Cut::rest).orElse(Phrase.EMPTY)))
                .orElse(words);
        // "Shows the sum, which is 13" is "shows 13".
        words = words.cut(Words.of(", which is", ", namely"))
                .flatMap(cut -> predicate(cut.before()).map(verb -> verb.before().plus(verb.at()).plus(cut.after())))
                .orElse(words);
        if (words.isEmpty() || words.size() > MAX_WORDS) {
            return Verdict.UNKNOWN;
        }
        Verdict verdict = compound(words);
        return verdict.isMet() ? withRemarks(verdict, words) : verdict;
    }

    /** A parenthesis that is not just another name for something has to hold as well. */
    private Verdict withRemarks(Verdict verdict, Phrase words) {
        for (Token token : words.tokens()) {
            Phrase remark = Lexer.read(token.gloss());
            boolean restates = remark.isEmpty()
                    || token.gloss().matches("[\\d\\s.]+[-+*/×÷x][-+*/×÷x\\d\\s.=]+|\\*|e\\.g.*")
                    || turn.inputs().named(remark).isPresent()
                    || remark.is(StateJudge.STATES) && !remark.is(words("state.saved"))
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
        return simple(words)
                .or(() -> turn.lastAction()
                        .map(Step::before)
                        .filter(before -> states.wasAccepted() && hasClosedSince(before))
                        .map(Screen::new)
                        .map(then -> new Judge(turn, then, new Scorer(then, turn.goal(), List.of())).simple(words))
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

    private Verdict simple(Phrase statement) {
        Phrase words = statement.withoutLeading(Words.of("there is", "there are", "both"));
        boolean none = words.startsWith(Words.of("no")) && words.size() > 1;
        words = none ? words.from(1) : words;
        if (words.has(words("input.all")) && !words.has(words("success")) && words.without(ALL_ENTERED).isEmpty() && !none) {
            return values.allInputsEntered();
        }
        try { for (Phrase.Cut cut : words.cuts(PREDICATES.and(Words.of(":")))) {
                Verdict verdict = cut.before().without(words("article")).isEmpty()
                        ? Verdict.UNKNOWN
                        : predicated(cut.before(), cut.rest(), none);
                if (verdict.isKnown()) {
                    return verdict;
                }
            }
            boolean saysItIsThere = words.size() < statement.size()
                    || (words.size() == 1 && words.get(0).isLiteral());
            Phrase.Cut placed =
                    words.cut(Words.of("in", "on")).orElse(new Phrase.Cut(words, Phrase.EMPTY, Phrase.EMPTY));
            return saysItIsThere && !placed.before().isEmpty()
                    ? states.judge(placed.before(), Lexer.read("shown"), placed.rest(), none)
                    : Verdict.UNKNOWN;
        } catch (Unsure lookalikes) {
            return new Verdict(
                    Verdict.Truth.UNKNOWN, new Claim.Unmet(String.valueOf(lookalikes.getMessage())), List.of());
        }
    }

    private Verdict predicated(Phrase subject, Phrase predicate, boolean alreadyNegated) {
        boolean negated = alreadyNegated;
        Phrase rest = predicate;
        Optional<Relation> relation = Optional.empty();
        while (!rest.isEmpty()) {
            Optional<Verdict> state = asState(subject, rest, negated, relation);
            if (state.isPresent()) {
                return state.get();
            }
            int length = Math.max(
                    RELATIONS.lengthAt(rest, 0),
                    COPULA.and(Words.of(":", "to be")).lengthAt(rest, 0));
            if (rest.startsWith(NEGATION) && rest.size() > 1 && !rest.get(0).isCapitalised()) {
                negated = !negated;
                length = NEGATION.lengthAt(rest, 0);
            } else if (length == 0
                    || length == rest.size()
                    || (relation.isPresent() && rest.get(0).isCapitalised())) {
                break;
            } else {
                Phrase verb = rest.upTo(length);
                Optional<Relation> said = Arrays.stream(Relation.values())
                        .filter(each -> verb.is(each.wordings()))
                        .findFirst();
                relation = said.isPresent() ? said : relation.or(() -> Optional.of(Relation.EQUALS));
            }
            rest = rest.from(length);
        }
        Phrase value = rest.withoutEnding(words("state.selected").and(Words.of("now", "exactly")));
        if (relation.isEmpty() || value.isEmpty()) {
            return Verdict.UNKNOWN;
        }
        return valued(subject, relation.get(), value, negated);
    }

    private Verdict valued(Phrase subject, Relation relation, Phrase value, boolean negated) {
        Verdict verdict = values.judge(subject, relation, value, negated);
        if (verdict.isMet() || !subjects.isGeneral(subject)) {
            return verdict;
        }
        // "The window shows 13 in the display", "the document contains X at the end".
        Phrase beforeEnd = value.withoutEnding(words("append"));
        if (beforeEnd.size() < value.size()) {
            return values.judge(subject, Relation.ENDS, beforeEnd, negated);
        }
        return value.cut(Words.of("in", "on"))
                .filter(cut -> !cut.before().isEmpty() && !cut.after().isEmpty())
                .map(cut -> values.judge(cut.after(), relation, cut.before(), negated))
                .filter(Verdict::isKnown)
                .orElse(verdict)
                .or(() -> negated || !subject.endsWith(Words.of("page", "window", "screen", "app", "dialog", "form", "message")) ? Verdict.UNKNOWN : simple(value)
                                .or(() -> value.has(PREDICATES)
                                        ? Verdict.UNKNOWN
                                        : states.judge(value, Lexer.read("shown"), Phrase.EMPTY, false)));
    }

    /** Present if the rest is a state word, perhaps with a place: then it is not to be taken for a value. */
    private Optional<Verdict> asState(Phrase subject, Phrase rest, boolean negated, Optional<Relation> relation) {
        if (ValueJudge.isUnsavedMarker(rest) && subjects.title(subject).isPresent()) {
            return Optional.empty();
        }
        if (rest.startsWith(Words.of("in")) && !rest.is(StateJudge.STATES) && relation.filter(Relation.EQUALS::equals).isPresent()) {
            return Optional.of(states.judge(subject, Lexer.read("shown"), rest, negated));
        }
        int length = StateJudge.STATES.lengthAt(rest, 0);
        Phrase place = rest.from(length).withoutEnding(Words.of("successfully", "now", "again", "anymore", "any more"));
        if (length == 0
                || !(place.isEmpty()
                        || place.startsWith(words("locative").and(Words.of("as")))
                                && !place.startsWith(Words.of("with")))) {
            return Optional.empty();
        }
        Verdict verdict = states.judge(subject, rest.upTo(length), place, negated);
        // "The status is Active", "the page shows Saved": a state word may also be the very text that is shown.
        boolean mayBeText =
                !negated && relation.isPresent() && (rest.get(0).isCapitalised() || relation.get() != Relation.EQUALS);
        return mayBeText
                                && !(verdict.isKnown() && relation.get() == Relation.EQUALS)
                                && !rest.is(words("state.on").and(words("state.off")))
                        || mayBeText && !verdict.isKnown()
                ? Optional.empty()
                : Optional.of(verdict);
    }
}

package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Plainer;
import io.github.jevcua.language.internal.match.Subjects;
import io.github.jevcua.language.internal.match.Unsure;
import io.github.jevcua.local.Expected.Relation;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges one statement: it finds the subject and the predicate, and passes them to the judge of states or of values. */
final class StatementJudge {
    static final Words COPULA = words("copula");
    static final Words NEGATION = words("negation");
    static final Words RELATIONS = Arrays.stream(Relation.values())
            .map(Relation::wordings)
            .reduce(Words::and)
            .orElseThrow();
    static final Words PREDICATES = COPULA.and(NEGATION).and(RELATIONS).and(StateJudge.STATES);
    private static final Words ALL_ENTERED = Stream.of(
                    "input.all", "input.filler", "article", "state.filled", "relation.shows", "relation.contains")
            .map(Lexicon::words)
            .reduce(Words.of("is", "are"), Words::and);

    private final Subjects subjects;
    private final StateJudge states;
    private final ValueJudge values;

    StatementJudge(Turn turn, Subjects subjects) {
        this.subjects = subjects;
        states = new StateJudge(turn, subjects);
        values = new ValueJudge(turn, subjects);
    }

    Verdict judge(Phrase statement) {
        Phrase words = statement.withoutLeading(Words.of("there is", "there are", "both"));
        boolean none = words.startsWith(Words.of("no")) && words.size() > 1;
        words = none ? words.from(1) : words;
        if (words.has(words("input.all"))
                && !words.has(words("success"))
                && words.without(ALL_ENTERED).isEmpty()
                && !none) {
            return values.allInputsEntered();
        }
        try {
            for (Phrase.Cut cut : words.cuts(PREDICATES.and(Words.of(":")))) {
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
        if (!verdict.isMet()
                && !negated
                && relation == Relation.SHOWS
                && subjects.screen().isPage()) {
            Verdict direct = verdict;
            verdict = attribute(subject, value).orElseGet(() -> direct.or(() -> values.wholeMessage(subject, value)));
        }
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
                .or(() -> negated
                                || !subject.endsWith(
                                        Words.of("page", "window", "screen", "app", "dialog", "form", "message"))
                        ? Verdict.UNKNOWN
                        : judge(value)
                                .or(() -> value.has(PREDICATES)
                                        ? Verdict.UNKNOWN
                                        : states.judge(value, Lexer.read("shown"), Phrase.EMPTY, false)));
    }

    /** "Order 17 has the status Paid" is "the status of order 17 is Paid". Present only if that holds. */
    private Optional<Verdict> attribute(Phrase owner, Phrase words) {
        int length = (int) words.tokens().stream()
                .takeWhile(token -> !Plainer.isName(token))
                .count();
        Phrase caption = words.upTo(length).withoutLeading(words("article")).withoutEnding(Words.of("of"));
        if (caption.isEmpty() || caption.size() > 2 || length == words.size()) {
            return Optional.empty();
        }
        Phrase name = Plainer.names(owner.from(owner.startsWith(words("article")) ? 1 : 0));
        Phrase subject = caption.plus(Lexer.read("of")).plus(name.isEmpty() ? owner : name);
        return subjects.named(subject)
                .map(found -> values.judge(subject, Relation.EQUALS, words.from(length), false))
                .filter(Verdict::isMet);
    }

    /** Present if the rest is a state word, perhaps with a place: then it is not to be taken for a value. */
    private Optional<Verdict> asState(Phrase subject, Phrase rest, boolean negated, Optional<Relation> relation) {
        if (ValueJudge.isUnsavedMarker(rest) && subjects.title(subject).isPresent()) {
            return Optional.empty();
        }
        if (rest.startsWith(Words.of("in"))
                && !rest.is(StateJudge.STATES)
                && relation.filter(Relation.EQUALS::equals).isPresent()) {
            return Optional.of(states.judge(subject, Lexer.read("shown"), rest, negated));
        }
        int length = StateJudge.STATES.lengthAt(rest, 0);
        Phrase place = rest.from(length).withoutEnding(Words.of("successfully", "now", "again", "anymore", "any more"));
        boolean isPlace =
                place.startsWith(words("locative").and(Words.of("as"))) && !place.startsWith(Words.of("with"));
        if (length == 0 || !(place.isEmpty() || isPlace)) {
            return Optional.empty();
        }
        Verdict verdict = states.judge(subject, rest.upTo(length), place, negated);
        // "The status is Active", "the page shows Saved": a state word may also be the very text that is shown.
        boolean mayBeText =
                !negated && relation.isPresent() && (rest.get(0).isCapitalised() || relation.get() != Relation.EQUALS);
        boolean isState = verdict.isKnown()
                && (!rest.get(0).isCapitalised()
                        || relation.equals(Optional.of(Relation.EQUALS))
                        || rest.is(words("state.on").and(words("state.off"))));
        return mayBeText && !isState ? Optional.empty() : Optional.of(verdict);
    }
}

package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.criteria.Condition.Readings.UNREADABLE;
import static io.github.jevcua.language.internal.criteria.Condition.readings;
import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.criteria.Condition.Announces;
import io.github.jevcua.language.internal.criteria.Condition.Aspect;
import io.github.jevcua.language.internal.criteria.Condition.HasState;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** The conditions that a value, a state or being there can stand for. */
final class PredicateCompiler {
    private static final Phrase WINDOW = Lexer.read("window");
    private static final Phrase TITLE = Lexer.read("window title");
    private static final Words BY_SELECTION =
            words("state.selected").and(Words.of("active", "deselected", "unselected"));

    private final Inputs inputs;

    PredicateCompiler(Inputs inputs) {
        this.inputs = inputs;
    }

    Condition value(Phrase subject, Relation relation, Phrase value, boolean negated) {
        List<Condition> readings = new ArrayList<>();
        Optional<Expected> expected = Expected.of(value, inputs);
        if (isUnsavedMark(value)) {
            readings.add(new Condition.MarksUnsaved(subject, !negated));
        }
        if (isAnyValue(value) && expected.filter(Expected::exact).isEmpty() && !negated) {
            readings.add(new Condition.ShowsANumber(subject));
        }
        readings.add(news(subject, value, !negated));
        expected.ifPresent(text -> readings.add(new Condition.Shows(subject, relation, text, negated)));
        if (!negated && value.startsWith(Words.of("that")) && !value.has(words("negation"))) {
            List<String> terms = value.from(1).without(words("copula")).label().terms();
            readings.add(terms.size() > 1 ? new Condition.Reports(subject, terms, false) : UNREADABLE);
        }
        return new Condition.Readings(readings);
    }

    /** @param place where it is said to be so, with its preposition; may be empty */
    Condition state(Phrase subject, Phrase state, Phrase place, boolean negated) {
        Phrase placed = subject.plus(place);
        boolean isControl = state.is(words("control.state"));
        List<Condition> readings = new ArrayList<>();
        BiConsumer<Aspect, Boolean> add =
                (aspect, holds) -> readings.add(new HasState(placed, aspect, holds != negated, isControl));
        if (state.is(words("state.on").and(words("state.off")).and(words("state.selected")))) {
            readings.add(switched(placed, state, state.is(words("state.off")) == negated));
        }
        if (state.is(words("state.empty").and(words("state.filled")))) {
            add.accept(Aspect.EMPTY, state.is(words("state.empty")));
        }
        if (state.is(words("state.expanded").and(words("state.collapsed")))) {
            add.accept(Aspect.EXPANDED, state.is(words("state.expanded")));
        }
        if (state.is(words("state.focused"))) {
            add.accept(Aspect.FOCUSED, true);
        }
        if (state.is(words("state.unchanged"))) {
            add.accept(Aspect.UNCHANGED, true);
        }
        if (state.is(words("state.saved").and(words("state.unsaved")))) {
            add.accept(Aspect.SAVED, state.is(words("state.saved")));
        }
        if (state.is(words("state.accepted")) && !negated && place.isEmpty() && subject.has(words("subject.dialog"))) {
            readings.add(new Condition.Supporting(new HasState(subject, Aspect.ACCEPTED, true, false)));
            readings.add(new Announces(WINDOW, Tone.GOOD, true));
        }
        if (state.is(words("state.shown").and(words("state.gone")))) {
            boolean hasGone = state.is(words("state.gone")) && !negated && !state.is(Words.of("absent", "hidden"));
            readings.add(
                    state.is(words("state.shown")) != negated
                            ? present(subject, place, state.word(0).startsWith("open"))
                            : absent(subject, place, hasGone));
        }
        return new Condition.Readings(readings);
    }

    private Condition switched(Phrase subject, Phrase state, boolean on) {
        Aspect aspect = state.is(BY_SELECTION) ? Aspect.SELECTED : Aspect.ON;
        boolean isControl = state.is(words("control.state"));
        List<Condition> readings = new ArrayList<>(List.of(new HasState(subject, aspect, on, isControl)));
        inputs.named(subject)
                .ifPresent(input ->
                        readings.add(new HasState(Phrase.literal(inputs.value(input)), aspect, on, isControl)));
        if (state.is(Words.of("enabled", "disabled"))) {
            readings.add(new HasState(subject, Aspect.ENABLED, on, true));
        }
        // "France is selected in the Country dropdown".
        if (aspect == Aspect.SELECTED && on) {
            subject.cuts(words("locative").and(Words.of("as")))
                    .forEach(cut -> readings.add(value(cut.after(), Relation.EQUALS, cut.before(), false)));
        }
        return new Condition.Readings(readings);
    }

    /** "The booking is confirmed" holds where a new message says just that. */
    static Condition outcome(Phrase statement) {
        List<String> terms = statement.without(words("copula")).label().terms();
        return terms.size() > 1
                        && statement.endsWith(words("outcome.claimed").and(words("success")))
                        && !statement.has(words("negation"))
                ? new Condition.Reports(WINDOW, terms, true)
                : UNREADABLE;
    }

    Condition presence(Phrase subject, Phrase place, boolean isThere) {
        return isThere ? present(subject, place, false) : absent(subject, place, false);
    }

    private Condition present(Phrase subject, Phrase place, boolean isOpened) {
        Phrase where = place.isEmpty() ? WINDOW : place.from(1);
        Optional<Expected> text = Expected.of(subject, inputs);
        return readings(
                news(WINDOW, subject, true),
                isUnsavedMark(subject) ? new Condition.MarksUnsaved(place.isEmpty() ? TITLE : where, true) : UNREADABLE,
                isAnyValue(subject) && text.filter(Expected::exact).isEmpty()
                        ? new Condition.Supporting(new Condition.ShowsANumber(where))
                        : UNREADABLE,
                new Condition.Present(subject, place, isOpened, text.orElse(null)));
    }

    private Condition absent(Phrase subject, Phrase place, boolean mustHaveBeen) {
        Phrase name = subject.withoutEnding(Kind.ITEM.nouns())
                .withoutEnding(Words.of("'s"))
                .withoutLeading(words("article").and(Kind.ITEM.nouns()).and(Words.of("for")));
        return readings(
                news(WINDOW, subject, false),
                isUnsavedMark(subject)
                        ? new Condition.MarksUnsaved(place.isEmpty() ? TITLE : place.from(1), false)
                        : UNREADABLE,
                new Condition.Absent(
                        subject,
                        place,
                        mustHaveBeen,
                        Expected.of(name.isEmpty() ? subject : name, inputs).orElse(null)));
    }

    /** "A confirmation message" and "an error", with no words quoted. */
    private static Condition news(Phrase place, Phrase value, boolean holds) {
        Phrase rest = value.without(words("value.message")).without(words("article"));
        if (rest.is(Words.of("error", "errors", "validation error", "validation errors", "error messages"))) {
            return new Announces(place, Tone.BAD, holds);
        }
        boolean isSuccess = rest.isEmpty()
                && value.has(Words.of("confirmation", "success", "thank-you"))
                && !value.has(Words.of("dialog"));
        return isSuccess && holds ? new Announces(place, Tone.GOOD, true) : UNREADABLE;
    }

    static boolean isUnsavedMark(Phrase value) {
        Phrase phrase = Lexer.read(value.text()).without(words("article")).without(Words.of("any", "for", "of", "or"));
        return phrase.has(words("state.unsaved"))
                && phrase.without(words("state.unsaved").and(words("value.marker")))
                        .isEmpty();
    }

    private static boolean isAnyValue(Phrase value) {
        return value.has(words("value.any"))
                && value.without(words("value.any")).without(words("article")).isEmpty();
    }
}

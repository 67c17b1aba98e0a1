package io.github.jevcua.language.internal.criteria;

import io.github.jevcua.core.Check;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.language.internal.criteria.Expected.Relation;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What must be so on the screen. A subject is the words for an element, which only a screen can resolve. */
public sealed interface Condition extends Judge.Statement {
    /** The conditions that it is made of. */
    default List<Condition> parts() {
        return List.of();
    }

    record All(List<Condition> parts) implements Condition {}

    record AnyOf(List<Condition> parts) implements Condition {}

    /** Ways to read the same words, likeliest first. The first that the screen settles counts. */
    record Readings(List<Condition> parts) implements Condition {
        /** No way to read them. */
        static final Condition UNREADABLE = new Readings(List.of());
    }

    /** A reading that can confirm, and never refute. */
    record Supporting(Condition reading) implements Condition {
        @Override
        public List<Condition> parts() {
            return List.of(reading);
        }
    }

    /** A reading that applies only if the subject names no particular thing, as "the page" does not. */
    record Anywhere(Phrase subject, Condition reading) implements Condition {}

    /** @param isSingle whether it is one statement, for which a decider may nominate what its readings do not find */
    record Stated(Assertion assertion, Condition readings, boolean isSingle) implements Condition {
        @Override
        public List<Condition> parts() {
            return List.of(readings);
        }
    }

    record Shows(Phrase subject, Relation relation, Expected value, boolean negated) implements Condition {}

    /** "The display shows a result". */
    record ShowsANumber(Phrase subject) implements Condition {}

    record Compares(Phrase subject, Order order, Quantity bound) implements Condition {}

    record MarksUnsaved(Phrase title, boolean holds) implements Condition {}

    /** "An error is shown", "a confirmation appears". */
    record Announces(Phrase place, Tone tone, boolean holds) implements Condition {}

    /** "The page says that the changes were saved": a new message with all of these terms, in a row if so asked. */
    record Reports(Phrase place, List<String> terms, boolean inARow) implements Condition {}

    /** A new text of just these words, whatever its subject calls it: 'the counter says "4 items left"'. */
    record Says(Phrase subject, Expected text) implements Condition {}

    /** Some element has this text, of whatever kind it is. */
    record Mentions(String text) implements Condition {}

    /** A loose account of what a page says: "a toast confirms that order 17 was placed". */
    record Describes(Phrase words) implements Condition {}

    /** @param isControl whether the words can only mean a control, so that its absence refutes them */
    record HasState(Phrase subject, Aspect aspect, boolean holds, boolean isControl) implements Condition {}

    enum Aspect {
        ON,
        /** On, or the chosen tab or item. */
        SELECTED,
        ENABLED,
        EMPTY,
        EXPANDED,
        FOCUSED,
        UNCHANGED,
        SAVED,
        /** Of a dialog or form: confirmed, and gone. */
        ACCEPTED
    }

    /**
     * @param place with its preposition; may be empty
     * @param text the subject, where it can be read as a text
     */
    record Present(
            Phrase subject,
            Phrase place,
            boolean isOpened,
            @Nullable Expected text) implements Condition {}

    /** @param mustHaveBeen whether it is said to have gone, which what was never there has not */
    record Absent(
            Phrase subject,
            Phrase place,
            boolean mustHaveBeen,
            @Nullable Expected text) implements Condition {}

    /** Each input is in the control that it was put into. */
    record AllEntered() implements Condition {}

    record Matches(Check check) implements Condition {}

    static Condition readings(Condition... readings) {
        return new Readings(List.of(readings));
    }
}

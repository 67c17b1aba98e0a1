package io.github.jevcua.local.internal.parse;

import io.github.jevcua.language.internal.lexicon.Phrase;

/**
 * One thing that a clause may ask for, by a rule of the grammar.
 *
 * @param target the words for the control; empty if the clause names none
 * @param place where to do it, with its preposition, if that is not yet part of the target
 */
public record Meaning(Intent intent, Phrase target, Phrase value, Phrase place) {
    /** The right-hand sides of {@code grammar.txt}. */
    public enum Intent {
        CLICK,
        DOUBLE_CLICK,
        RIGHT_CLICK,
        TIMES,
        REPEAT,
        KEY,
        SHORTCUT,
        KEYPAD,
        SUM,
        SELECT,
        OPEN,
        CHOOSE,
        OFFERED,
        CALENDAR,
        CHECK,
        UNCHECK,
        COUNT,
        INCREASE,
        DECREASE,
        SET,
        APPEND,
        FILL,
        CLEAR,
        FIND,
        COMMAND,
        MEANS,
        SEND,
        SAVE_AS,
        SORT,
        UNCLEAR
    }

    public Phrase placedTarget() {
        return target.plus(place);
    }
}

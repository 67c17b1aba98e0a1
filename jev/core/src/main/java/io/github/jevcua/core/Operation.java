package io.github.jevcua.core;

/** The kinds of {@link Action}. */
public enum Operation {
    CLICK,
    DOUBLE_CLICK,
    RIGHT_CLICK,
    /** Replaces the control's text. */
    TYPE_TEXT,
    /** Adds to the end of the control's text. */
    APPEND_TEXT,
    /** Sets a slider's or spin button's number, or chooses a combo box's option by its text. */
    SET_VALUE,
    PRESS_KEY,
    HOTKEY,
    SCROLL,
    DRAG_TO,
    WAIT,
    /** Rests the pointer on an element. Like the two below, it is offered without the element listing it. */
    HOVER,
    /** Types at the caret, or into whatever has the focus. */
    INSERT_TEXT,
    SELECT_TEXT
}

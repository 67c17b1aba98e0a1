package io.github.jevcua.runtime;

/** The kinds of thing that a {@link Rule} is about. */
public enum Activity {
    /** Any click, and a key that would press a control. */
    CLICK,
    /** Entering text or a value, and a key that edits a field. */
    TYPE,
    KEY,
    /** Scrolling and hovering. */
    SCROLL,
    DRAG,
    LAUNCH,
    /** Focusing, moving, resizing or closing a window, and dismissing a notification. */
    WINDOW,
    CLIPBOARD
}

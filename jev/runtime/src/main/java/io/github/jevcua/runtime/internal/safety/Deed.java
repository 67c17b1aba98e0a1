package io.github.jevcua.runtime.internal.safety;

/** One of the things that an action amounts to. A key can be several: a key, typing, and a click on what it presses. */
public record Deed(Kind kind, String label) {
    /** The public {@code Activity}, constant for constant. */
    public enum Kind {
        CLICK,
        TYPE,
        KEY,
        SCROLL,
        DRAG,
        LAUNCH,
        WINDOW,
        CLIPBOARD
    }
}

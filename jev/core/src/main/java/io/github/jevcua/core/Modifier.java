package io.github.jevcua.core;

/** A key that is held during a chord. */
public enum Modifier {
    /** Command on macOS, Control elsewhere. */
    MOD,
    CTRL,
    ALT,
    SHIFT,
    /** The Windows key, or Super on Linux. macOS has none. */
    WIN
}

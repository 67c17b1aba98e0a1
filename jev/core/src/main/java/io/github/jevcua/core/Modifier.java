package io.github.jevcua.core;

import java.util.Set;

/** A key that is held during a chord. */
public enum Modifier {
    /** Command on macOS, Control elsewhere. */
    MOD,
    CTRL,
    ALT,
    SHIFT,
    /** The Windows key, or Super on Linux. macOS has none. */
    WIN;

    /** Reads {@code CTRL} or {@code Ctrl+Shift}; none from a blank text. */
    public static Set<Modifier> parseAll(String text) {
        try {
            Set<Modifier> held = text.isBlank()
                    ? Set.of()
                    : Chord.parse(text.strip().replaceAll("\\s*[+, ]\\s*", "+") + "+A")
                            .modifiers();
            if (!held.contains(WIN)) {
                return held;
            }
        } catch (IllegalArgumentException unknown) {
            // Its message would speak of a chord, and quote a value that may be text meant for another verb.
        }
        throw new IllegalArgumentException(
                "A click's value names keys to hold: CTRL, SHIFT, ALT or MOD. Leave it empty, or use set or choose.");
    }
}

package io.github.jevcua.core.backend;

import io.github.jevcua.core.Effect;

/** @param detail why it was stale, not sent or unproven, with the remedy; it never holds typed text */
public record Outcome(Effect effect, Transport transport, String detail) {
    /** How the action reached the app. */
    public enum Transport {
        NATIVE,
        POINTER,
        KEYBOARD,
        NONE
    }

    public static Outcome confirmed(Transport transport) {
        return new Outcome(Effect.CONFIRMED, transport, "");
    }

    public static Outcome unproven(Transport transport, String detail) {
        return new Outcome(Effect.UNPROVEN, transport, detail);
    }

    public static Outcome stale(String detail) {
        return new Outcome(Effect.STALE, Transport.NONE, detail);
    }

    public static Outcome notSent(String detail) {
        return new Outcome(Effect.NOT_SENT, Transport.NONE, detail);
    }
}

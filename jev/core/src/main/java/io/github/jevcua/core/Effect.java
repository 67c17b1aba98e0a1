package io.github.jevcua.core;

/** What is known about an action's outcome. */
public enum Effect {
    /** The app accepted it, and any text reads back. */
    CONFIRMED,
    /** It was sent, and may or may not have taken effect. It is never sent again. */
    UNPROVEN,
    /** Nothing was sent: the target is gone or no longer means the same. */
    STALE,
    /** Nothing was sent: the platform cannot do it. */
    NOT_SENT
}

package io.github.jevcua.core;

/** How a run ended. {@link ReasonCode} says why. */
public enum Status {
    /** Every criterion and check was confirmed on a fresh read. */
    SUBTASK_COMPLETE,
    /** The subtask cannot go on as it stands: the app, or the host's rules, stand in the way. */
    BLOCKED,
    /** The planner must decide what happens next. */
    NEEDS_AGENT
}

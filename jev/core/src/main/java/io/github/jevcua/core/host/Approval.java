package io.github.jevcua.core.host;

/** An {@link Approver}'s answer. */
public enum Approval {
    /** Once, for this exact control, which is checked again before it is used. */
    GRANT,
    DENY,
    /** No answer now: the run hands back. */
    DEFER
}

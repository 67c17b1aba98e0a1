package io.github.jevcua.runtime;

/** Who decides each step in a session. Only the host changes it. */
public enum Mode {
    /** The decider, within a subtask. */
    SUBTASK,
    /** The caller, one action at a time. It needs no decider, and has no cap but the session's. */
    NATIVE
}

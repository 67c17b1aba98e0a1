package io.github.jevcua.planner.task;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** Where a task stands. */
public enum TaskState {
    RUNNING,
    /** It lacks a fact, or must be told whether a step took effect, or was interrupted. */
    NEEDS_INPUT,
    /** The next action is risky. Only the host can approve it. */
    NEEDS_APPROVAL,
    /** A captcha, a one-time code or a login stands in the way. */
    NEEDS_HUMAN,
    /** It has reached payment or a {@code stop_before}, and has left the page open. */
    CHECKPOINT,
    DONE,
    /** Also when it was cancelled. */
    FAILED;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

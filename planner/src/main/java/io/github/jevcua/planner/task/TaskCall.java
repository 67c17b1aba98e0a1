package io.github.jevcua.planner.task;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** A call of {@link Tasks} that can come next. */
public enum TaskCall {
    AWAIT,
    /** {@link Tasks#resume}. */
    CONTINUE,
    /** Only the host has this one. */
    APPROVE,
    CANCEL,
    REPORT;

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

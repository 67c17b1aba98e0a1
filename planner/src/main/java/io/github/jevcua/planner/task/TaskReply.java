package io.github.jevcua.planner.task;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.jevcua.planner.internal.flow.Facts;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What a paused task is told. It can approve nothing. */
public final class TaskReply {
    /** What became of a step that the task cannot vouch for. */
    public enum Outcome {
        /** It took effect, or the person did it: go on after it. */
        DONE,
        /** It did not: do it again. */
        AGAIN;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    final Facts inputs;
    final @Nullable Outcome outcome;

    private TaskReply(Builder builder) {
        inputs = builder.inputs.copy();
        outcome = builder.outcome;
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private final Facts inputs = new Facts();
        private @Nullable Outcome outcome;

        private Builder() {}

        /** A value for one of the {@link TaskView#fields}. */
        public Builder input(String name, String value) {
            inputs.add(name, value, false);
            return this;
        }

        /** Like {@link #input}, but masked everywhere and never stored. */
        public Builder secretInput(String name, String value) {
            inputs.add(name, value, true);
            return this;
        }

        public Builder outcome(@Nullable Outcome outcome) {
            this.outcome = outcome;
            return this;
        }

        public TaskReply build() {
            return new TaskReply(this);
        }
    }
}

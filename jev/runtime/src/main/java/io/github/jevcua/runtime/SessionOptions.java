package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.runtime.internal.secrets.Secrets;
import io.github.jevcua.runtime.internal.session.RunLimits;
import org.jspecify.annotations.Nullable;

/** How a {@link Session} begins. */
public final class SessionOptions {
    final @Nullable AppSpec app;
    final Mode mode;
    final int maxActions;
    final @Nullable Secrets earlierSecrets;

    private SessionOptions(Builder builder) {
        app = builder.app;
        mode = builder.mode;
        maxActions = builder.maxActions;
        earlierSecrets = builder.earlierSecrets;
    }

    public static SessionOptions defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private @Nullable AppSpec app;

        private Mode mode = Mode.SUBTASK;
        private int maxActions = Integer.MAX_VALUE;
        private @Nullable Secrets earlierSecrets;

        private Builder() {}

        public Builder mode(Mode mode) {
            this.mode = mode;
            return this;
        }

        /** A budget for the whole session, over subtasks and native actions alike. There is none by default. */
        public Builder maxActions(int maxActions) {
            this.maxActions = RunLimits.checkedMaxActions(maxActions);
            return this;
        }

        /** The app to work in until a subtask names another. It is found, or launched, when first needed. */
        public Builder app(@Nullable AppSpec app) {
            this.app = app;
            return this;
        }

        /** For the same person's next session: it goes on masking what this one guessed to be secret, by its name. */
        public Builder after(Session earlier) {
            earlierSecrets = earlier.state.secrets;
            return this;
        }

        public SessionOptions build() {
            return new SessionOptions(this);
        }
    }
}

package io.github.jevcua.runtime;

import io.github.jevcua.core.AppSpec;
import org.jspecify.annotations.Nullable;

/** How a {@link Session} begins. */
public final class SessionOptions {
    final @Nullable AppSpec app;

    private SessionOptions(Builder builder) {
        app = builder.app;
    }

    public static SessionOptions defaults() {
        return builder().build();
    }

    public static Builder builder() {
        return new Builder();
    }

    public static final class Builder {
        private @Nullable AppSpec app;

        private Builder() {}

        /** The app to work in until a subtask names another. It is found, or launched, when first needed. */
        public Builder app(@Nullable AppSpec app) {
            this.app = app;
            return this;
        }

        public SessionOptions build() {
            return new SessionOptions(this);
        }
    }
}

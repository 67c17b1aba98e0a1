package io.github.jevcua.runtime;

import com.fasterxml.jackson.annotation.JsonValue;
import io.github.jevcua.core.internal.Require;

/** Names one observation of one session. It is good for one action, within 60 seconds. */
public record StateId(@JsonValue String value) {
    public StateId {
        value = Require.text(value, "The state id");
    }

    @Override
    public String toString() {
        return value;
    }
}

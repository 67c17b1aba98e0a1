package io.github.jevcua.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.jevcua.core.internal.Require;

/** Follows a control's identity, not its position, and is never reused for another control. Keep it short. */
public record ElementId(@JsonValue String value) {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public ElementId {
        Require.text(value, "An element id");
    }

    @Override
    public String toString() {
        return value;
    }
}

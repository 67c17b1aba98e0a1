package io.github.jevcua.core.host;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Objects;

/** A value that does not show in {@code toString} or JSON. */
public final class Secret {
    private final String value;

    private Secret(String value) {
        this.value = value;
    }

    public static Secret of(String value) {
        return new Secret(Objects.requireNonNull(value, "value"));
    }

    public String reveal() {
        return value;
    }

    @JsonValue
    @Override
    public String toString() {
        return "[secret]";
    }
}

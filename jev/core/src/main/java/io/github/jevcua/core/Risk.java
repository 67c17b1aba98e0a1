package io.github.jevcua.core;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import io.github.jevcua.core.internal.Require;
import java.util.Locale;

/** What an action may do that cannot be taken back. Each kind is allowed on its own. */
public enum Risk {
    SEND,
    SUBMIT,
    DELETE,
    OVERWRITE,
    CLOSE,
    PURCHASE,
    /** A click on a place rather than on a control. */
    POSITION;

    /** Reads a kind in any letter case; the error lists the kinds. */
    @JsonCreator
    public static Risk parse(String text) {
        return Require.oneOf(Risk.class, text, "risk");
    }

    @JsonValue
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}

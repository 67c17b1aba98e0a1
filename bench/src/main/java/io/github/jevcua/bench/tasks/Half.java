package io.github.jevcua.bench.tasks;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;

/** The halves of the desktop suite and of the web suite, which are reported apart. Each is one resource file. */
public enum Half {
    /** The tasks that the local policy was developed against. */
    TUNING("tuning"),
    /** The tasks that were written after it was frozen. */
    HELD_OUT("held-out"),
    WEB_TUNING("web-tuning"),
    WEB_HELD_OUT("web-held-out"),
    /** Written after the policy had been developed against the other two, and frozen again. */
    WEB_HELD_OUT_2("web-held-out-2");

    private final String spelling;

    Half(String spelling) {
        this.spelling = spelling;
    }

    public static Half parse(String text) {
        return Arrays.stream(values())
                .filter(half -> half.spelling.equalsIgnoreCase(text.strip().replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no half called \"" + text + "\". Give one of " + Arrays.toString(values()) + "."));
    }

    /** Whether its tasks are pages in the browser back end, which need no desktop. */
    boolean isWeb() {
        return this != TUNING && this != HELD_OUT;
    }

    @JsonValue
    @Override
    public String toString() {
        return spelling;
    }
}

package io.github.jevcua.app.bench.tasks;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Arrays;

/** The two halves of the suite, which are reported apart. Each is one resource file. */
public enum Half {
    /** The tasks that the local policy was developed against. */
    TUNING("tuning"),
    /** The tasks that were written after it was frozen. */
    HELD_OUT("held-out");

    private final String spelling;

    Half(String spelling) {
        this.spelling = spelling;
    }

    public static Half parse(String text) {
        return Arrays.stream(values())
                .filter(half -> half.spelling.equalsIgnoreCase(text.strip().replace('_', '-')))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "There is no half called \"" + text + "\". Give tuning or held-out."));
    }

    @JsonValue
    @Override
    public String toString() {
        return spelling;
    }
}

package io.github.jevcua.core.backend;

import org.jspecify.annotations.Nullable;

/** One thing that a back end needs; {@code remedy} is null when it is in place. */
public record Diagnosis(
        String subject, String finding, @Nullable String remedy) {
    public static Diagnosis fine(String subject, String finding) {
        return new Diagnosis(subject, finding, null);
    }

    public static Diagnosis missing(String subject, String finding, String remedy) {
        return new Diagnosis(subject, finding, remedy);
    }
}

package io.github.jevcua.core.internal;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** References such as <code>${input:email}</code>, by which a step's value names an input. */
public final class InputReferences {
    public static final Pattern REFERENCE =
            Pattern.compile("\\$\\{\\s*input\\s*:\\s*([^}]*?)\\s*}", Pattern.CASE_INSENSITIVE);

    private InputReferences() {}

    public static String to(String input) {
        return "${input:" + input + "}";
    }

    public static List<String> in(String value) {
        return REFERENCE.matcher(value).results().map(found -> found.group(1)).toList();
    }

    /** The input that the whole value stands for. */
    public static Optional<String> whole(String value) {
        Matcher found = REFERENCE.matcher(value);
        return found.lookingAt() && found.end() == value.length() ? Optional.of(found.group(1)) : Optional.empty();
    }
}

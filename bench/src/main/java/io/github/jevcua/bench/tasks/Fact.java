package io.github.jevcua.bench.tasks;

import io.github.jevcua.core.internal.Text;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Something that must be true of the app's own state.
 *
 * @param of where to look; null for a file
 * @param file a path under the app's home directory
 * @param is the whole text, apart from white space at its ends
 * @param has a regular expression that must be found; {@code ^} and {@code $} match at each line
 * @param lacks one that must not
 */
record Fact(
        @Nullable Source of,
        @Nullable String file,
        @Nullable String is,
        @Nullable String has,
        @Nullable String lacks) {
    enum Source {
        OUTPUT,
        EXIT,
        REQUESTS,
        ACCESSIBILITY
    }

    Fact {
        if ((of == null) == (file == null) || Stream.of(is, has, lacks).allMatch(Objects::isNull)) {
            throw new IllegalArgumentException("A fact needs either of or file, and one of is, has and lacks.");
        }
        Stream.of(has, lacks).filter(Objects::nonNull).forEach(Pattern::compile);
    }

    /** Why the text belies this fact, if it does. */
    Optional<String> objectionTo(String text) {
        String where = Objects.toString(of, file);
        if (is != null && !text.strip().equals(is.strip())) {
            return Optional.of(where + " is " + Text.quote(text.strip()) + ", not " + Text.quote(is.strip()));
        }
        if (has != null && !isFound(has, text)) {
            return Optional.of(where + " lacks " + has);
        }
        return lacks != null && isFound(lacks, text) ? Optional.of(where + " has " + lacks) : Optional.empty();
    }

    private static boolean isFound(String expression, String text) {
        return Pattern.compile(expression, Pattern.MULTILINE).matcher(text).find();
    }
}

package io.github.jevcua.core.internal;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Argument checks whose messages name the cause and the remedy. */
public final class Require {
    private Require() {}

    /** The text, stripped. */
    public static String text(@Nullable String text, String what) {
        String stripped = Text.stripToNull(text);
        if (stripped == null) {
            throw new IllegalArgumentException(what + " is missing or blank. Give it some text.");
        }
        return stripped;
    }

    public static String atMost(String text, int characters, String what) {
        if (text.length() > characters) {
            throw new IllegalArgumentException(
                    what + " has " + text.length() + " characters. Shorten it to " + characters + " at most.");
        }
        return text;
    }

    public static void fewEnough(int size, int limit, String what) {
        if (size > limit) {
            throw new IllegalArgumentException(what + " has " + size + " entries. Give " + limit + " at most.");
        }
    }

    /** The constant that {@code text} spells, whatever its case, spaces, dashes and underscores. */
    public static <E extends Enum<E>> E oneOf(Class<E> type, String text, String what) {
        List<E> constants = List.of(type.getEnumConstants());
        return constants.stream()
                .filter(constant -> Text.letters(constant.name()).equals(Text.letters(text)))
                .findFirst()
                .orElseThrow(() ->
                        new IllegalArgumentException("Unknown " + what + " " + Text.quote(text) + ". Use one of "
                                + constants.stream()
                                        .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                                        .collect(Collectors.joining(", "))
                                + "."));
    }
}

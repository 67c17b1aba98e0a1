package io.github.jevcua.core.internal.backend;

import java.util.Locale;

/** The names that developers give to controls and icons. */
public final class Identifiers {
    private Identifiers() {}

    /** {@code btnDelete user-trash} as {@code btn delete user trash}. */
    public static String words(String identifiers) {
        return identifiers.isEmpty()
                ? ""
                : identifiers
                        .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|\\P{L}+", " ")
                        .strip()
                        .toLowerCase(Locale.ROOT);
    }

    /** As {@link #words}, with its numbers: {@code num7Button} as {@code num 7 button}. */
    public static String wordsAndNumbers(String identifiers) {
        return identifiers
                .replaceAll("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{L})(?=\\d)|(?<=\\d)(?=\\p{L})|[^\\p{L}\\d]+", " ")
                .strip()
                .toLowerCase(Locale.ROOT);
    }
}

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
}

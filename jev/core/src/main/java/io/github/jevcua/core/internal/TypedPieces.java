package io.github.jevcua.core.internal;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Parts a text that is typed at the caret at its line breaks and tabs, which are pressed as keys and so pass the gate as keys. */
public final class TypedPieces {
    private static final Pattern PIECE = Pattern.compile("\\R|\\t|[^\\t\\v]+");

    private TypedPieces() {}

    public static List<String> of(String text) {
        return PIECE.matcher(text).results().map(found -> found.group()).toList();
    }

    /** {@code ENTER} or {@code TAB}; empty for a piece of text. */
    public static Optional<String> keyOf(String piece) {
        return piece.equals("\t") ? Optional.of("TAB") : Optional.of("ENTER").filter(enter -> piece.matches("\\R"));
    }
}

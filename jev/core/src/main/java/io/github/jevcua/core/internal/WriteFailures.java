package io.github.jevcua.core.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says in plain words why a file could not be written. */
public final class WriteFailures {
    private WriteFailures() {}

    /** One sentence, with the remedy. */
    public static UncheckedIOException of(String what, @Nullable Path where, @Nullable IOException cause) {
        return new UncheckedIOException(
                sentence(what, where, cause), Objects.requireNonNullElseGet(cause, IOException::new));
    }

    public static String sentence(String what, @Nullable Path where, @Nullable IOException cause) {
        return what + " cannot be written to " + where + " (" + why(cause) + "): make room there, or make it writable.";
    }

    /** The system's own words, without the class and the path that Java puts around them. */
    public static String why(@Nullable IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return "permission denied";
        } else if (cause instanceof FileAlreadyExistsException) {
            return "a file is in the way";
        }
        String words = cause instanceof FileSystemException system
                ? system.getReason()
                : cause == null ? null : cause.getMessage();
        return words == null
                ? "its folder is missing"
                : Text.plain(words.replaceFirst("(?s).*\\((.+)\\)$", "$1")).toLowerCase(Locale.ROOT);
    }
}

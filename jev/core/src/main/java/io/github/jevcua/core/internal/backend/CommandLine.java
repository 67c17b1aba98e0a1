package io.github.jevcua.core.internal.backend;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Splits a command into words as a shell would, with quotes and backslashes, and gives nothing else a meaning. */
public final class CommandLine {
    private CommandLine() {}

    /** Empty if a quote is left open. */
    public static Optional<List<String>> split(String line) {
        return split(line, true);
    }

    /** As {@link #split}, but only double quotes have a meaning, since backslashes and apostrophes occur in paths. */
    public static Optional<List<String>> splitForWindows(String line) {
        return split(line, false);
    }

    private static Optional<List<String>> split(String line, boolean posix) {
        List<String> words = new ArrayList<>();
        StringBuilder word = null;
        char quote = 0;
        for (int at = 0; at < line.length(); at++) {
            char next = line.charAt(at);
            if (quote == 0 && Character.isWhitespace(next)) {
                if (word != null) {
                    words.add(word.toString());
                }
                word = null;
                continue;
            }
            word = word == null ? new StringBuilder() : word;
            if (posix && next == '\\' && at + 1 < line.length() && escapes(quote, line.charAt(at + 1))) {
                word.append(line.charAt(++at));
            } else if (quote == 0 && (next == '"' || (posix && next == '\''))) {
                quote = next;
            } else if (next == quote) {
                quote = 0;
            } else {
                word.append(next);
            }
        }
        if (word != null) {
            words.add(word.toString());
        }
        return quote == 0 ? Optional.of(words) : Optional.empty();
    }

    private static boolean escapes(char quote, char following) {
        return quote == 0 || (quote == '"' && "\"\\$`".indexOf(following) >= 0);
    }
}

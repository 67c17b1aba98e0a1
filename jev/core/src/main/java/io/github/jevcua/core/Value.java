package io.github.jevcua.core;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Something copied from the screen for the subtask's {@code read}. */
public sealed interface Value {
    /** The text itself, or rows as lines of tab-separated cells. */
    String text();

    /** Whether more was asked for than it holds. */
    default boolean cut() {
        return false;
    }

    /**
     * Where a value came from.
     *
     * @param element such as {@code text field "Display"}
     * @param missing if the value is cut, what it lacks and how to get that; else null
     */
    record Source(String element, @Nullable String missing) {}

    /** In JSON, a string. One that is cut ends in an ellipsis. */
    record Single(@JsonValue String text, boolean cut) implements Value {
        public Single(String text) {
            this(text, false);
        }
    }

    /** A table or list. */
    record Rows(List<List<String>> rows, boolean cut) implements Value {
        public Rows {
            rows = rows.stream().map(List::copyOf).toList();
        }

        @Override
        public String text() {
            return rows.stream().map(row -> String.join("\t", row)).collect(Collectors.joining("\n"));
        }
    }
}

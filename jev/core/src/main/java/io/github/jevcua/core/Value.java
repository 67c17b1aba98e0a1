package io.github.jevcua.core;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.stream.Collectors;

/** Something copied from the screen for the subtask's {@code read}. */
public sealed interface Value {
    /** The text itself, or rows as lines of tab-separated cells. */
    String text();

    /** In JSON, a string. */
    record Single(@JsonValue String text) implements Value {}

    /** A table or list; {@code cut} if it has more rows than were read. */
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

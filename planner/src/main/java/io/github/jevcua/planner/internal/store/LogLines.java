package io.github.jevcua.planner.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.planner.internal.flow.Variables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;

/** A log as bytes: a line of JSON for each entry. */
public final class LogLines {
    private static final ObjectMapper READER = Variables.EXACT.copy();

    static {
        READER.registerSubtypes(LogEntry.class.getPermittedSubclasses());
    }

    /** Takes one line, with its line feed. */
    public interface LineReader {
        void take(byte[] line) throws IOException;
    }

    private LogLines() {}

    public static byte[] write(LogEntry entry) {
        return (Json.write(entry) + "\n").getBytes(UTF_8);
    }

    public static LogEntry read(byte[] line) throws IOException {
        return READER.readValue(line, LogEntry.class);
    }

    /** A last line with no line feed is left out. */
    public static void split(InputStream in, LineReader reader) throws IOException {
        byte[] buffer = new byte[1 << 16];
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
            int from = 0;
            for (int at = 0; at < count; at++) {
                if (buffer[at] == '\n') {
                    line.write(buffer, from, at + 1 - from);
                    reader.take(line.toByteArray());
                    line.reset();
                    from = at + 1;
                }
            }
            line.write(buffer, from, count - from);
        }
    }

    public static void requireKnownVersion(byte[] firstLine, String called) throws IOException {
        int version = READER.readTree(firstLine).path("version").asInt();
        if (version < 1 || version > LogEntry.VERSION) {
            throw new IllegalArgumentException(called + " has format version " + version
                    + ", and this release reads up to " + LogEntry.VERSION + ". Upgrade jev-cua, or move it away.");
        }
    }
}

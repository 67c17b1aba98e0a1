package io.github.jevcua.planner.internal.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.LogLines;
import io.github.jevcua.planner.internal.store.TaskStorage;
import java.io.IOException;
import java.util.List;
import java.util.function.Consumer;

/** A task's log as the text that a fleet carries. */
class FleetLog implements TaskStorage {
    /** Temporal refuses a payload of 2 MB, and the text grows when it is quoted. */
    static final int MOST_BYTES = 1_200_000;

    private final StringBuilder text;
    private int bytes;

    FleetLog(String earlier) {
        text = new StringBuilder(earlier);
        bytes = earlier.getBytes(UTF_8).length;
    }

    synchronized String text() {
        return text.toString();
    }

    synchronized boolean isFull() {
        return bytes > MOST_BYTES;
    }

    @Override
    public synchronized void append(LogEntry entry) {
        byte[] line = LogLines.write(entry);
        text.append(new String(line, UTF_8));
        bytes += line.length;
    }

    @Override
    public void replay(Consumer<LogEntry> each) {
        try {
            List<String> lines = List.of(text().split("\n", -1));
            LogLines.requireKnownVersion(lines.get(0).getBytes(UTF_8), "The task");
            for (String line : lines.subList(0, lines.size() - 1)) {
                each.accept(LogLines.read(line.getBytes(UTF_8)));
            }
        } catch (IOException e) {
            throw new IllegalArgumentException("The task's log is damaged. Start it again.", e);
        }
    }
}

package io.github.jevcua.runtime;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.internal.trace.TraceEntries;
import io.github.jevcua.runtime.internal.trace.TraceEntry;
import io.github.jevcua.runtime.internal.trace.TraceFolder;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Writes each run to a file as it goes, so that a trace survives a crash. Add it as a listener. Secrets are never
 * written; typed text, titles and what the screen showed are written only on {@link Builder#fullText}.
 */
public final class Traces implements RunListener {
    static final int VERSION = 1;
    private static final int OPEN_TRACES = 256;

    private record Export(int version, String traceId, boolean fullText, List<JsonNode> entries) {}

    private final TraceFolder folder;
    private final boolean fullText;
    private final Map<String, TraceEntries> open = new LinkedHashMap<>();

    private Traces(Builder builder) {
        folder = new TraceFolder(builder.directory, builder.maxBytes);
        fullText = builder.fullText;
    }

    /** The directory is made when the first trace is written. */
    public static Builder in(Path directory) {
        return new Builder(directory);
    }

    @Override
    public synchronized void on(RunEvent event) {
        String id = event.traceId();
        TraceEntries wording = open.remove(id);
        wording = wording != null ? wording : new TraceEntries(fullText);
        open.put(id, wording);
        if (open.size() > OPEN_TRACES) {
            open.remove(open.keySet().iterator().next());
        }
        for (TraceEntry entry : wording.entries(event)) {
            folder.append(
                    id,
                    Json.write(new TraceEntry.Header(VERSION, fullText)),
                    Json.write(entry),
                    entry instanceof TraceEntry.End);
        }
        if (event instanceof RunEvent.Finished finished && finished.result().ticket() == null) {
            open.remove(id);
        }
    }

    /** Newest first. */
    public List<String> ids() {
        return folder.ids();
    }

    /**
     * One trace as a JSON document.
     *
     * @throws IllegalArgumentException if there is no such trace, or a later release wrote it
     */
    public String toJson(String id) {
        String traceId = id.strip().toLowerCase(Locale.ROOT);
        List<JsonNode> lines = folder.read(traceId);
        int version = lines.isEmpty() ? VERSION : lines.get(0).path("version").asInt();
        if (version != VERSION) {
            throw new IllegalArgumentException("The trace " + traceId + " has format version " + version
                    + ", and this release reads " + VERSION + ". Upgrade jev-cua.");
        }
        return Json.write(new Export(
                version,
                traceId,
                !lines.isEmpty() && lines.get(0).path("full_text").asBoolean(),
                lines.stream().skip(1).toList()));
    }

    public static final class Builder {
        private static final long SMALLEST = 100_000;

        private final Path directory;
        private boolean fullText;
        private long maxBytes = 50_000_000;

        private Builder(Path directory) {
            this.directory = directory;
        }

        public Builder fullText(boolean fullText) {
            this.fullText = fullText;
            return this;
        }

        /** The oldest traces are deleted to stay under this, and one trace may take a tenth of it; 50 MB by default. */
        public Builder maxBytes(long maxBytes) {
            if (maxBytes < SMALLEST) {
                throw new IllegalArgumentException(
                        "Traces are given " + maxBytes + " bytes. Give at least " + SMALLEST + ".");
            }
            this.maxBytes = maxBytes;
            return this;
        }

        public Traces build() {
            return new Traces(this);
        }
    }
}

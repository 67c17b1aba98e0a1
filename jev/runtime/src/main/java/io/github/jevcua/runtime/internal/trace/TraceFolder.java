package io.github.jevcua.runtime.internal.trace;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.PrivateFiles;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.WriteFailures;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Trace files, one JSON object a line, readable by their owner alone, within a limit on disk use. */
public final class TraceFolder {
    private static final Pattern NAME = Pattern.compile("([0-9a-f]{16})\\.jsonl");
    private static final int MOST_FILES = 2000;
    private static final String CUT = "{\"type\":\"cut\"}";

    private record Stored(Path file, long modified, long size) {}

    private final Path directory;
    private final long maxBytes;
    private final long maxTraceBytes;

    public TraceFolder(Path directory, long maxBytes) {
        this.directory = directory;
        this.maxBytes = maxBytes;
        this.maxTraceBytes = maxBytes / 10;
    }

    /** One write for each entry, so that a killed process leaves at most its last line torn. */
    public void append(String id, String header, String entry, boolean flush) {
        Path file = directory.resolve(id + ".jsonl");
        try {
            if (!Files.exists(file)) {
                Files.createDirectories(directory, PrivateFiles.folder(directory));
                makeRoom();
            }
            try (FileChannel channel = FileChannel.open(
                    file, Set.of(StandardOpenOption.CREATE, StandardOpenOption.APPEND), PrivateFiles.file(file))) {
                long size = channel.size();
                if (size >= maxTraceBytes) {
                    return;
                }
                byte[] line = ((size == 0 ? header + "\n" : "") + entry + "\n").getBytes(StandardCharsets.UTF_8);
                if (size + line.length >= maxTraceBytes) {
                    // Padded to the limit, which is how the next append knows that the trace is full.
                    line = ((size == 0 ? header + "\n" : "") + CUT + " ".repeat((int) (maxTraceBytes - size)) + "\n")
                            .getBytes(StandardCharsets.UTF_8);
                }
                channel.write(ByteBuffer.wrap(line));
                if (flush) {
                    channel.force(false);
                }
            }
        } catch (IOException e) {
            throw WriteFailures.of("The trace", directory, e);
        }
    }

    public List<String> ids() {
        return newestFirst().stream()
                .map(stored ->
                        NAME.matcher(stored.file.getFileName().toString()).replaceAll("$1"))
                .toList();
    }

    /** A line that a crash or a full disk tore is left out. */
    public List<JsonNode> read(String id) {
        if (!NAME.matcher(id + ".jsonl").matches() || !Files.isRegularFile(directory.resolve(id + ".jsonl"))) {
            throw new IllegalArgumentException("There is no trace " + Text.quote(id) + " in " + directory
                    + ". Give the trace_id of a recent result.");
        }
        try {
            return new String(Files.readAllBytes(directory.resolve(id + ".jsonl")), StandardCharsets.UTF_8)
                    .lines()
                    .flatMap(TraceFolder::parse)
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<JsonNode> parse(String line) {
        try {
            return Stream.of(Json.MAPPER.readTree(line)).filter(JsonNode::isObject);
        } catch (JsonProcessingException torn) {
            return Stream.empty();
        }
    }

    private void makeRoom() throws IOException {
        long used = maxTraceBytes;
        int files = 1;
        for (Stored stored : newestFirst()) {
            used += stored.size;
            if (used > maxBytes || ++files > MOST_FILES) {
                Files.deleteIfExists(stored.file);
            }
        }
    }

    private List<Stored> newestFirst() {
        File[] files = Objects.requireNonNullElse(
                directory.toFile().listFiles((in, name) -> NAME.matcher(name).matches()), new File[0]);
        return Stream.of(files)
                .map(file -> new Stored(file.toPath(), file.lastModified(), file.length()))
                .sorted(Comparator.comparingLong(Stored::modified).reversed())
                .toList();
    }
}

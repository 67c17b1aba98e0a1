package io.github.jevcua.core.internal.screen;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.PrivateFiles;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One window's elements as a file: what {@code jev probe --record} writes, and the test kit loads.
 *
 * @param recordedWith the release and the system
 */
public record WindowRecording(
        int version,
        String recordedWith,
        String application,
        boolean truncated,
        String language,
        List<Element> elements) {
    private static final int VERSION = 1;
    private static final int MAX_BYTES = 20_000_000;

    public static WindowRecording of(Snapshot window, String recordedWith) {
        return new WindowRecording(
                VERSION, recordedWith, window.application(), window.truncated(), window.language(), window.elements());
    }

    /** @throws IllegalArgumentException if the file is no recording that this release can read */
    public static Snapshot read(Path file) throws IOException {
        if (!Files.isRegularFile(file) || Files.size(file) > MAX_BYTES) {
            throw unreadable(file, "it is no file of at most 20 MB");
        }
        try {
            JsonNode document = Json.MAPPER.readTree(Files.readAllBytes(file));
            if (document.path("version").asInt() > VERSION) {
                throw new IllegalArgumentException(file + " has format version "
                        + document.path("version").asInt() + ". Upgrade jev-cua to read it.");
            }
            if (document.path("version").asInt() != VERSION || !isWhole(document)) {
                throw unreadable(file, "its version, its window or a field is missing");
            }
            WindowRecording recording = Json.MAPPER.treeToValue(document, WindowRecording.class);
            Snapshot window =
                    Snapshot.of(recording.application, 0, recording.elements).withLanguage(recording.language);
            return recording.truncated ? window.asTruncated() : window;
        } catch (JsonProcessingException e) {
            throw unreadable(file, e.getOriginalMessage());
        }
    }

    /** One element on each line, for a person to read and edit. It never replaces a file. */
    public void write(Path file) throws IOException {
        String head =
                Json.write(new WindowRecording(version, recordedWith, application, truncated, language, List.of()));
        byte[] text = elements.stream()
                .map(Json::write)
                .collect(Collectors.joining(",\n", head.substring(0, head.lastIndexOf(']')) + "\n", "\n]}\n"))
                .getBytes(StandardCharsets.UTF_8);
        if (text.length > MAX_BYTES) {
            throw new IllegalArgumentException("The recording would be over 20 MB. Record a window with less text.");
        }
        Files.write(Files.createFile(file, PrivateFiles.file(file)), text);
    }

    private static boolean isWhole(JsonNode document) {
        return has(document, "application", "language")
                && document.path("elements").has(0)
                && document.path("elements")
                        .valueStream()
                        .allMatch(element ->
                                has(element, "id", "role", "name", "description", "states", "actions", "source")
                                        && has(element.path("hints"), "style", "shortcut", "origin", "region"));
    }

    private static boolean has(JsonNode object, String... fields) {
        return Stream.of(fields).allMatch(object::hasNonNull);
    }

    private static IllegalArgumentException unreadable(Path file, String why) {
        return new IllegalArgumentException(
                file + " is not a recording: " + why + ". Make one with jev probe --record.");
    }
}

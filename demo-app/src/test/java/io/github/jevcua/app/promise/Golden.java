package io.github.jevcua.app.promise;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** The checked-in record of what users rely on. */
public final class Golden {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path FOLDER = ROOT.resolve("demo-app/src/test/promises");
    private static final boolean REWRITE = System.getProperty("jev.rewrite") != null;

    /** Has the real code store something in a new folder. */
    public interface Writer {
        void writeInto(Path folder) throws Exception;
    }

    private Golden() {}

    public static void assertUnchanged(String name, String actual, String promise) throws IOException {
        Path golden = FOLDER.resolve(name);
        if (REWRITE) {
            write(golden, actual);
        }
        assertThat(write(Path.of("target/promises", name), actual))
                .usingCharset(StandardCharsets.UTF_8)
                .as("%s If you only added or reworded, run again with -Djev.rewrite, and read the diff.", promise)
                .hasSameTextualContentAs(golden, StandardCharsets.UTF_8);
    }

    private static Path write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    /** The tools of these sets, each with its description and input schema. */
    public static JsonNode tools(String... sets) throws IOException {
        ObjectNode all = Json.MAPPER.createObjectNode();
        for (String set : sets) {
            all.setAll(Json.MAPPER.readValue(
                    FOLDER.resolve("tools/" + set + ".json").toFile(), ObjectNode.class));
        }
        return all;
    }

    /** Copies the files that a format's version 1 left behind. Rewriting makes a missing sample, and replaces none. */
    public static void copySample(String format, Path into, Writer writer) throws Exception {
        copySample(1, format, into, writer);
    }

    static void copySample(int version, String format, Path into, Writer writer) throws Exception {
        Path sample = FOLDER.resolve("stored/v" + version).resolve(format);
        if (REWRITE && !Files.exists(sample)) {
            writer.writeInto(Files.createDirectories(sample));
        }
        try (var files = Files.newDirectoryStream(sample)) {
            for (Path file : files) {
                Files.copy(file, into.resolve(file.getFileName()));
            }
        }
    }

    /** Leaves a file as a later release might: with a higher version, and a field that is unknown today. */
    public static void makeNewer(Path file) throws IOException {
        Files.writeString(
                file, Files.readString(file).replaceFirst("\"version\" ?: ?\\d", "\"novelty\":true,\"version\":9"));
    }
}

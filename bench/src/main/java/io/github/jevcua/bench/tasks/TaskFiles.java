package io.github.jevcua.bench.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the suite's resources. */
final class TaskFiles {
    private static final YAMLMapper YAML = YAMLMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enable(MapperFeature.ACCEPT_CASE_INSENSITIVE_ENUMS)
            .build();

    private TaskFiles() {}

    /** Empty if the half has no file. */
    static List<Task> tasks(Half half) {
        return text(half + ".yaml").map(TaskFiles::parse).orElse(List.of());
    }

    static List<Task> parse(String yaml) {
        Map<String, JsonNode> pagesByTask = new HashMap<>();
        List<ObjectNode> tasks = read(yaml, new TypeReference<>() {});
        for (ObjectNode task : tasks) {
            JsonNode pages = task.path("pages");
            if (pages.isTextual()) {
                task.set("pages", pagesByTask.getOrDefault(pages.asText(), pages));
            }
            pagesByTask.put(task.path("name").asText(), task.path("pages"));
        }
        return YAML.convertValue(tasks, new TypeReference<>() {});
    }

    static Program program(String command) {
        Map<String, Program> programs = read(text("programs.yaml").orElseThrow(), new TypeReference<>() {});
        return programs.getOrDefault(command, Program.PLAIN);
    }

    static Optional<String> text(String resource) {
        try (InputStream in = TaskFiles.class.getResourceAsStream(resource)) {
            return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T read(String yaml, TypeReference<T> type) {
        try {
            return YAML.readValue(yaml, type);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException("A task file is malformed: " + e.getMessage(), e);
        }
    }
}

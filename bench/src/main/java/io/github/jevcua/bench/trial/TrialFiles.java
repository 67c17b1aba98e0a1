package io.github.jevcua.bench.trial;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;

/** Reads the trial's resources. */
final class TrialFiles {
    static final List<String> SETS = List.of("practice", "first", "second");

    private static final YAMLMapper YAML = YAMLMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .build();

    private TrialFiles() {}

    static List<Job> jobs(String set) {
        if (!SETS.contains(set)) {
            throw new IllegalArgumentException("There is no set " + set + ". Name one of " + SETS + ".");
        }
        return read(set + ".yaml", new TypeReference<>() {});
    }

    /** The named jobs, or with no names the whole set. */
    static List<Job> jobs(String set, List<String> names) {
        List<Job> all = jobs(set);
        return names.isEmpty()
                ? all
                : names.stream().map(name -> named(name, all)).toList();
    }

    static Job named(String name, List<Job> jobs) {
        return jobs.stream()
                .filter(job -> job.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("There is no job " + name + ". Name one of "
                        + jobs.stream().map(Job::name).toList() + "."));
    }

    static App appOf(Job job) {
        Map<String, App> apps = read("apps.yaml", new TypeReference<>() {});
        App app = apps.get(job.app());
        if (app == null) {
            throw new IllegalArgumentException(job.name() + " names an unknown app. Name one of " + apps.keySet());
        }
        return app;
    }

    static String text(String resource) {
        try (InputStream in = TrialFiles.class.getResourceAsStream(resource)) {
            if (in == null) {
                throw new IllegalArgumentException("The trial has no " + resource + ". Add it to its resources.");
            }
            return new String(in.readAllBytes(), UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static <T> T read(String resource, TypeReference<T> type) {
        try {
            return YAML.readValue(text(resource), type);
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(resource + " is malformed: " + e.getMessage(), e);
        }
    }
}

package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.io.TempDir;

/** The sample of docs/backends.md, as a third party would use it. */
class SampleBackendIT {
    private static final Path SAMPLE = Jev.ROOT.resolve("docs/examples/memory-backend");

    @Test
    @EnabledIfSystemProperty(
            named = "jev.installed",
            matches = "true",
            disabledReason = "It needs the installed jars: run bin/test.")
    void should_pass_its_conformance_checks_outside_the_checkout(@TempDir Path project) throws Exception {
        Files.copy(SAMPLE.resolve("pom.xml"), project.resolve("pom.xml"));
        for (Path file : filesIn("src")) {
            Path copy = project.resolve(SAMPLE.relativize(file));
            Files.createDirectories(copy.getParent());
            Files.copy(file, copy);
        }

        Jev.Ended built = Jev.run(Jev.maven("test").directory(project.toFile()));

        assertThat(built.status()).as(built.out()).isZero();
        assertThat(built.out())
                .contains(
                        "PASSED  types any Unicode",
                        "PASSED  refuses a relabelled button as stale",
                        "SKIPPED takes a picture of the window");
    }

    @Test
    void should_be_short_and_use_public_packages_only() throws IOException {
        List<String> lines = new ArrayList<>();
        for (Path file : filesIn("src/main/java")) {
            lines.addAll(Files.readAllLines(file));
        }

        assertThat(lines).isNotEmpty().hasSizeLessThan(200).noneMatch(line -> line.contains(".internal"));
    }

    private static List<Path> filesIn(String folder) throws IOException {
        try (Stream<Path> all = Files.walk(SAMPLE.resolve(folder))) {
            return all.filter(Files::isRegularFile).toList();
        }
    }
}

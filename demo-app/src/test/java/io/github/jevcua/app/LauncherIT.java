package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs bin/jev laid out as in the release archive, which only the release profile packs. */
@DisabledOnOs(OS.WINDOWS)
class LauncherIT {
    @TempDir
    Path home;

    private Path link;

    @BeforeEach
    void install() throws Exception {
        Path bin = Files.createDirectories(home.resolve("my tools/jev/bin"));
        Files.copy(Jev.ROOT.resolve("bin/jev"), bin.resolve("jev"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.createSymbolicLink(bin.resolveSibling("libexec"), Jev.ROOT.resolve("demo-app/target/quarkus-app"));
        link = Files.createSymbolicLink(home.resolve("jev"), bin.resolve("jev"));
    }

    @Test
    void should_run_through_a_link_and_keep_its_class_archive_in_the_cache() throws Exception {
        Jev.Ended ended = version(System.getProperty("java.home"));

        assertThat(ended.out()).as(ended.err()).matches("jev \\S+\n");
        assertThat(ended.err()).isEmpty();
        assertThat(home.resolve(".cache/jev")).isDirectoryContaining("glob:**.jsa");
    }

    @Test
    void should_say_that_java_is_missing() throws Exception {
        Jev.Ended ended = version(home.toString());

        assertThat(ended.status()).isOne();
        assertThat(ended.err()).contains("JDK 17", home.toString());
    }

    @Test
    void should_say_that_the_benchmarks_need_a_checkout() throws Exception {
        Jev.Ended ended =
                Jev.run(Jev.builder(Map.of("HOME", home.toString(), "JAVA_HOME", System.getProperty("java.home")))
                        .command(link.toString(), "bench", "tasks", "--half", "tuning"));

        assertThat(ended.status()).isEqualTo(2);
        assertThat(ended.err()).hasLineCount(1).contains("need a checkout");
    }

    private Jev.Ended version(String javaHome) throws Exception {
        return Jev.run(Jev.builder(Map.of("HOME", home.toString(), "JAVA_HOME", javaHome))
                .command(link.toString(), "--version"));
    }
}

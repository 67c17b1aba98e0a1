package io.github.jevcua.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.internal.backend.CommandLine;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows the tutorial on a real calculator, and holds each command to the output that the page shows. */
@EnabledOnOs(OS.LINUX)
class TutorialIT {
    private static final String PAGE = "docs/tutorial.md";

    @Test
    void should_print_what_the_page_shows_for_each_jev_command() throws Exception {
        List<Shown> commands = shown("bin/jev ");
        assertThat(commands).hasSize(3);

        try (Sandbox sandbox = Sandbox.builder().onlyApps("galculator").start()) {
            for (Shown command : commands) {
                ProcessBuilder jev = Jev.builder(sandbox.environment(), command.arguments(0));

                command.assertPrintedBy(Jev.run(jev.directory(Jev.ROOT.toFile())));
            }
        }
    }

    @Test
    @EnabledIfSystemProperty(
            named = "jev.installed",
            matches = "true",
            disabledReason = "It needs the installed jars: run bin/test.")
    void should_build_and_run_the_agent_outside_the_checkout(@TempDir Path project) throws Exception {
        Shown commands = shown("mvn ").get(0);
        Path sources = Files.createDirectories(project.resolve("src/main/java"));
        Files.writeString(project.resolve("pom.xml"), Docs.block(PAGE, "xml"));
        Files.writeString(sources.resolve("Agent.java"), Docs.block(PAGE, "java"));
        Jev.Ended built = Jev.run(Jev.maven(commands.arguments(0)).directory(project.toFile()));
        assertThat(built.status()).as(built.out()).isZero();

        try (Sandbox sandbox = Sandbox.builder().onlyApps("galculator").start()) {
            ProcessBuilder java = new ProcessBuilder(Jev.command().get(0)).directory(project.toFile());
            java.command().addAll(List.of(commands.arguments(1)));
            java.environment().clear();
            java.environment().putAll(sandbox.environment());

            commands.assertPrintedBy(Jev.run(java));
        }
    }

    /** The shell blocks that begin so, each with the output that follows it. */
    private static List<Shown> shown(String start) throws IOException {
        return Pattern.compile("(?s)```sh\n(.*?)```.*?```text\n(.*?)```")
                .matcher(Files.readString(Jev.ROOT.resolve(PAGE)))
                .results()
                .map(found -> new Shown(found.group(1), found.group(2)))
                .filter(shown -> shown.commands().startsWith(start))
                .toList();
    }

    private record Shown(String commands, String output) {
        /** The words of a line, after the program's name. */
        String[] arguments(int line) {
            return CommandLine.split(commands.lines().toList().get(line)).orElseThrow().stream()
                    .skip(1)
                    .toArray(String[]::new);
        }

        void assertPrintedBy(Jev.Ended ended) {
            String pattern = Stream.of(steady(output).split("\\.\\.\\.", -1))
                    .map(part -> Pattern.quote(part.strip()))
                    .collect(joining(".*", "(?s)", ""));
            assertThat(steady(ended.out())).as(commands + ended.err()).containsPattern(pattern);
        }

        /** Times and trace ids differ from run to run, and so may the number of waits. */
        private static String steady(String text) {
            return text.replaceAll(" +\\d+ (ms|actions)|trace \\p{XDigit}+", "");
        }
    }
}

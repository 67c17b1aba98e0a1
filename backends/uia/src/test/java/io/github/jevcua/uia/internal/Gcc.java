package io.github.jevcua.uia.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles C against Wine's declarations of the Windows SDK. */
final class Gcc {
    private static final Path HEADERS = Path.of("/usr/include/wine/wine/windows");

    private Gcc() {}

    static void compile(Path source, Path output, String... options) {
        assertThat(HEADERS).as("Wine's headers; install libwine-dev").exists();
        List<String> command = new ArrayList<>(List.of(
                "gcc",
                "-fshort-wchar",
                "-pthread",
                "-I" + HEADERS,
                "-Isrc/test/c",
                source.toString(),
                "-o",
                output.toString()));
        command.addAll(List.of(options));
        run(command);
    }

    static String run(List<String> command) {
        try {
            Process process =
                    new ProcessBuilder(command).redirectErrorStream(true).start();
            String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
            assertThat(process.onExit().join().exitValue()).as(output).isZero();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

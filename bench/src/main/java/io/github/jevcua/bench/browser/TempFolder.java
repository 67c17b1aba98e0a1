package io.github.jevcua.bench.browser;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;

/** A temporary folder for what a peer writes. */
final class TempFolder implements AutoCloseable {
    final Path folder;

    TempFolder() throws IOException {
        folder = Files.createTempDirectory("jev-bench");
    }

    @Override
    public void close() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
                Files.deleteIfExists(file);
            }
        }
    }
}

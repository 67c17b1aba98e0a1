package io.github.jevcua.bench.desktop;

import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Json;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A Python process that stays up, so that its start-up is not held against it. */
final class PyatspiWalker {
    static final String NAME = "pyatspi";

    record Walk(long nanos, int nodes, List<String> texts) {}

    private final Path errors;
    private final BufferedWriter requests;
    private final BufferedReader replies;

    PyatspiWalker(BenchDesktop desktop) throws IOException {
        errors = desktop.sandbox.home().resolve("walk.log");
        Process python =
                desktop.sandbox.start(new ProcessBuilder(desktop.python("walk.py")).redirectError(errors.toFile()));
        requests = python.outputWriter(StandardCharsets.UTF_8);
        replies = python.inputReader(StandardCharsets.UTF_8);
    }

    Walk walk(WindowRef window) throws IOException {
        requests.write(window.pid() + "\n");
        requests.flush();
        String reply = replies.readLine();
        if (reply == null) {
            throw new IOException("The pyatspi walk, which needs python3-pyatspi, failed: "
                    + Files.readString(errors).strip());
        }
        return Json.MAPPER.readValue(reply, Walk.class);
    }
}

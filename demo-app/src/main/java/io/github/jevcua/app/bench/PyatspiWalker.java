package io.github.jevcua.app.bench;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.sandbox.Sandbox;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** A Python process that stays up, so that its start-up is not held against it. */
final class PyatspiWalker {
    record Walk(long nanos, int nodes, List<String> texts) {}

    private final Path errors;
    private final BufferedWriter requests;
    private final BufferedReader replies;

    PyatspiWalker(Sandbox sandbox) throws IOException {
        errors = sandbox.home().resolve("walk.log");
        Path script = sandbox.home().resolve("walk.py");
        try (InputStream source = Objects.requireNonNull(PyatspiWalker.class.getResourceAsStream("walk.py"))) {
            Files.copy(source, script);
        }
        // The system's Python is the one that python3-pyatspi installs into.
        Process python =
                sandbox.start(new ProcessBuilder("/usr/bin/python3", script.toString()).redirectError(errors.toFile()));
        requests = python.outputWriter(StandardCharsets.UTF_8);
        replies = python.inputReader(StandardCharsets.UTF_8);
    }

    Walk walk(long pid) throws IOException {
        requests.write(pid + "\n");
        requests.flush();
        String reply = replies.readLine();
        if (reply == null) {
            throw new IOException("The pyatspi walk, which needs python3-pyatspi, failed: "
                    + Files.readString(errors).strip());
        }
        return Json.MAPPER.readValue(reply, Walk.class);
    }
}

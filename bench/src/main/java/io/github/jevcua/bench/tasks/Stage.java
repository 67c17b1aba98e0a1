package io.github.jevcua.bench.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** One task's app, started on a desktop of its own, and the ways to look at its state that bypass the runtime. */
final class Stage {
    private static final String ABSENT = "(no such file)";
    private static final int DUMP_SECONDS = 60;

    private final Task task;
    private final Program program;
    private final Sandbox sandbox;
    private final Site site;
    private final Path output;
    private final Process app;

    Stage(Task task, Sandbox sandbox, Site site) throws IOException {
        this.task = task;
        this.sandbox = sandbox;
        this.site = site;
        program = TaskFiles.program(task.program());
        output = sandbox.home().resolve(".output");
        write(program.files());
        write(task.files());
        app = sandbox.start(new ProcessBuilder(command())
                .directory(sandbox.home().toFile())
                .redirectOutput(output.toFile())
                .redirectError(Redirect.DISCARD));
    }

    String process() {
        return requireNonNullElse(program.process(), task.program());
    }

    Subtask subtask() {
        Subtask subtask = Subtask.fromJson(expand(task.subtask().toString()));
        return subtask.app() != null
                ? subtask
                : subtask.toBuilder()
                        .app(AppSpec.builder().process(process()).build())
                        .build();
    }

    /** Why the first fact that does not hold fails. */
    Optional<String> objection(List<Fact> facts) {
        return facts.stream()
                .flatMap(fact -> fact.objectionTo(look(fact)).stream())
                .findFirst();
    }

    private String look(Fact fact) {
        try {
            if (fact.of() == null) {
                Path file = sandbox.home().resolve(requireNonNullElse(fact.file(), ""));
                return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : ABSENT;
            }
            return switch (fact.of()) {
                case OUTPUT -> Files.readString(output).replace(sandbox.home().toString(), "~");
                case EXIT -> app.isAlive() ? "running" : String.valueOf(app.exitValue());
                case REQUESTS -> site.requests();
                case ACCESSIBILITY -> accessibilityTree();
            };
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String accessibilityTree() throws IOException {
        Path dump = sandbox.home().resolve(".tree");
        // Debian's pyatspi is installed for the system's Python, which need not be the first on the path.
        Process reader = sandbox.start(new ProcessBuilder(
                        "/usr/bin/python3", "-c", TaskFiles.text("tree.py").orElseThrow())
                .redirectOutput(dump.toFile())
                .redirectError(Redirect.DISCARD));
        try {
            if (!reader.waitFor(DUMP_SECONDS, TimeUnit.SECONDS) || reader.exitValue() != 0) {
                throw new DesktopException(
                        ReasonCode.DESKTOP_ERROR, "pyatspi could not read the app. Install python3-pyatspi.");
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while reading the app", e);
        }
        return Files.readString(dump);
    }

    private List<String> command() {
        List<String> command = new ArrayList<>(task.launch());
        command.addAll(1, program.arguments());
        if ("root".equals(System.getProperty("user.name"))) {
            command.addAll(1, program.rootArguments());
        }
        return command.stream().map(this::expand).toList();
    }

    private void write(Map<String, String> files) throws IOException {
        for (Map.Entry<String, String> entry : files.entrySet()) {
            Path file = sandbox.home().resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.writeString(file, expand(entry.getValue()));
        }
    }

    private String expand(String text) {
        return text.replace("$HOME", sandbox.home().toString()).replace("$URL", site.url());
    }
}

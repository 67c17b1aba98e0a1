package io.github.jevcua.bench.desktop;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Backends;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/** A private desktop, and this platform's back end on it. */
public final class BenchDesktop implements AutoCloseable {
    /** The system's Python is the one that Debian's python3-* packages install into. */
    private static final String PYTHON = "/usr/bin/python3";

    private static final Duration POLL = Duration.ofMillis(20);
    private static final Duration IDLE = Duration.ofMillis(150);

    /** An app that was started here. */
    record App(Process process, WindowRef window) {
        /** The next line that it prints. */
        String says() throws IOException {
            return String.valueOf(process.inputReader(StandardCharsets.UTF_8).readLine());
        }

        void end() throws InterruptedException {
            process.destroyForcibly().waitFor();
        }
    }

    final Sandbox sandbox = Sandbox.start();
    final DesktopBackend backend;

    BenchDesktop() {
        try {
            backend = Backends.platform().orElseThrow().open(sandbox.environment());
        } catch (RuntimeException e) {
            sandbox.close();
            throw e;
        }
    }

    static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(60));
    }

    /** The command that runs one of this package's scripts. */
    List<String> python(String script, String... arguments) throws IOException {
        Path file = sandbox.home().resolve(script);
        try (InputStream source = Objects.requireNonNull(BenchDesktop.class.getResourceAsStream(script))) {
            Files.copy(source, file, StandardCopyOption.REPLACE_EXISTING);
        }
        return Stream.concat(Stream.of(PYTHON, file.toString()), Stream.of(arguments))
                .toList();
    }

    /** Returns once the app has a window and has come to rest. Nothing inside that window has been read. */
    App start(List<String> command) throws InterruptedException {
        Process process = sandbox.start(command);
        for (Deadline patience = soon(); process.isAlive() && !patience.expired(); sleep(POLL)) {
            Optional<WindowRef> window = backend.windows(soon()).stream()
                    .filter(open -> open.pid() == process.pid() && open.front())
                    .findFirst();
            if (window.isPresent()) {
                awaitRest(process);
                return new App(process, window.get());
            }
        }
        throw new DesktopException(
                ReasonCode.APP_NOT_FOUND,
                Text.quote(String.join(" ", command)) + " opened no window of its own. Check that it runs.");
    }

    /** A runtime on this back end that may use the app, whose window is in front. */
    JevRuntime.Builder runtime(App app) {
        return JevRuntime.builder()
                .backend(backend)
                .allowApps(app.window.app().name())
                // The two sides replace each other's text.
                .allowRisks(Risk.OVERWRITE)
                .decider("local")
                .asDefaults();
    }

    public static void sleep(Duration time) throws InterruptedException {
        TimeUnit.NANOSECONDS.sleep(time.toNanos());
    }

    /** An app that animates never rests wholly, so a tenth of a core counts as rest. */
    static void awaitRest(Process process) throws InterruptedException {
        Deadline patience = Deadline.after(Duration.ofSeconds(20));
        Duration before;
        do {
            before = cpuTime(process);
            sleep(IDLE);
        } while (cpuTime(process).minus(before).compareTo(IDLE.dividedBy(10)) > 0 && !patience.expired());
    }

    private static Duration cpuTime(Process process) {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    @Override
    public void close() {
        try (sandbox) {
            backend.close();
        }
    }
}

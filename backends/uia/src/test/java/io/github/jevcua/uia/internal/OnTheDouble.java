package io.github.jevcua.uia.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jna.NativeLibrary;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.ChangeCounter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a Windows of its own, and checks afterwards that nothing leaked or was left down. */
@Tag("desktop")
public abstract class OnTheDouble {
    private static final Path COMPILED = Path.of("target/windows-double.so");
    private static final AtomicBoolean BUILT = new AtomicBoolean();

    public Map<String, String> environment;
    public DesktopBackend backend;
    public WindowRef window;
    private NativeLibrary library;
    private Path reports;

    public static Deadline soon() {
        return Deadline.after(Duration.ofSeconds(20));
    }

    @BeforeEach
    void start(@TempDir Path directory) throws IOException {
        if (!BUILT.getAndSet(true)) {
            Gcc.compile(Path.of("src/test/c/double.c"), COMPILED, "-shared", "-fPIC", "-Wl,-Bsymbolic,--no-undefined");
        }
        String copy = Files.copy(COMPILED, directory.resolve("double.so")).toString();
        library = NativeLibrary.getInstance(copy);
        reports = directory.resolve("reports");
        environment = Map.of(
                DoubleProvider.LIBRARY, copy, "FORM_REPORT", reports.toString(), "TYPESAFE_API_KEY", "sk-private");
        backend = new DoubleProvider().open(environment);
    }

    @AfterEach
    void stop() {
        backend.close();
        await(() -> count("live") == 0);
        assertThat(count("live"))
                .as("references, strings, arrays and handles left")
                .isZero();
        assertThat(count("misuses")).as("wrong calls").isZero();
        assertThat(count("keys_down")).as("keys and buttons left down").isZero();
        assertThat(count("password_reads")).as("reads of a password").isZero();
    }

    static boolean await(BooleanSupplier condition) {
        return new ChangeCounter().until(condition, Duration.ofMillis(2), soon());
    }

    public void launch() {
        window = backend.launch(backend.resolve("Conformance", soon()), soon());
    }

    public void set(String dial, int value) {
        library.getFunction("double_set").invokeVoid(new Object[] {dial, value});
    }

    public int count(String dial) {
        return library.getFunction("double_get").invokeInt(new Object[] {dial});
    }

    public Map<String, String> reports() {
        return Reports.in(reports);
    }

    public Snapshot observe() {
        return backend.observeAfresh(window, soon());
    }

    public Element find(String name) {
        return observe().elements().stream()
                .filter(element -> element.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    public Outcome perform(Command command) {
        return backend.perform(window, command, soon());
    }

    public void confirm(Command command) {
        Outcome outcome = perform(command);
        assertThat(outcome.effect()).as(outcome.detail()).isEqualTo(Effect.CONFIRMED);
    }
}

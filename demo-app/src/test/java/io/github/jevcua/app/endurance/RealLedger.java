package io.github.jevcua.app.endurance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.ServiceLoader;
import java.util.stream.Stream;

/** A GTK app on a private desktop. Every process that it signals is one of that desktop's. */
final class RealLedger implements Ledger, AutoCloseable {
    final Sandbox sandbox = Sandbox.start();

    private final Path script = sandbox.home().resolve("ledger.py");
    private final Path log = sandbox.home().resolve("log");
    private String bus = sandbox.environment().get("AT_SPI_BUS_ADDRESS");
    private DesktopBackend backend;
    private Process app;
    private Process thief;
    private boolean cutOff;

    RealLedger() throws IOException {
        try (InputStream source = RealLedger.class.getResourceAsStream("/endurance/ledger.py")) {
            Files.copy(source, script);
        }
        Files.createFile(log);
        app = start(TITLE);
    }

    JevRuntime.Builder host() {
        return JevRuntime.builder().environment(sandbox.environment()).allowApps(program());
    }

    @Override
    public DesktopBackend backend() {
        if (backend == null) {
            backend = ServiceLoader.load(BackendProvider.class).stream()
                    .map(ServiceLoader.Provider::get)
                    .filter(BackendProvider::fitsPlatform)
                    .findFirst()
                    .orElseThrow()
                    .open(sandbox.environment());
        }
        return backend;
    }

    @Override
    public String program() {
        return "ledger.py";
    }

    @Override
    public void suffer(Fault fault) throws Exception {
        switch (fault) {
            case APP_DIES -> app.destroyForcibly().waitFor();
            case APP_FREEZES -> run("kill", "-STOP", Long.toString(app.pid()));
            case BUS_RESTARTS -> restartBus();
            case DIALOG_COMES_LATE -> tell("dialog");
            case FOCUS_IS_STOLEN -> thief = start("Thief");
            case WINDOW_MOVES -> tell("move");
            default -> throw new IllegalArgumentException(fault + " is not the app's");
        }
    }

    private void restartBus() throws Exception {
        String[] reply = askBus("org.freedesktop.DBus", "/", "GetConnectionUnixProcessID", "string:org.a11y.Bus")
                .split(" ", -1);
        // The launcher takes its bus with it, and the session starts another when next asked.
        ProcessHandle.of(Long.parseLong(reply[reply.length - 1])).orElseThrow().destroy();
        await().atMost(Duration.ofMinutes(1))
                .until(() -> askBus("org.freedesktop.DBus", "/", "NameHasOwner", "string:org.a11y.Bus")
                        .endsWith("false"));
        bus = askBus("org.a11y.Bus", "/org/a11y/bus", "GetAddress");
        cutOff = true;
    }

    /** GTK does not join a new bus, so an app that was cut off is started again. */
    @Override
    public void recover() throws Exception {
        if (thief != null) {
            thief.destroyForcibly().waitFor();
            thief = null;
        }
        if (cutOff || !app.isAlive()) {
            cutOff = false;
            app.destroyForcibly().waitFor();
            app = start(TITLE);
        }
        run("kill", "-CONT", Long.toString(app.pid()));
        tell("calm");
    }

    @Override
    public List<String> log() throws IOException {
        return Files.readAllLines(log);
    }

    /** The thief logs under no entry's name, so any line of its own stands out. */
    private Process start(String title) throws IOException {
        Process started = sandbox.start(List.of(
                "env", "AT_SPI_BUS_ADDRESS=" + bus, "/usr/bin/python3", script.toString(), title, log.toString()));
        assertThat(started.inputReader().readLine()).as("%s is up", title).isNotNull();
        return started;
    }

    private void tell(String command) throws IOException {
        app.outputWriter().append(command).append('\n').flush();
        assertThat(app.inputReader().readLine()).isNotNull();
    }

    private String askBus(String service, String path, String method, String... arguments) throws Exception {
        return run(Stream.concat(
                        Stream.of(
                                "dbus-send",
                                "--print-reply=literal",
                                "--dest=" + service,
                                path,
                                service + "." + method),
                        Stream.of(arguments))
                .toArray(String[]::new));
    }

    private String run(String... command) throws Exception {
        Process process = sandbox.start(List.of(command));
        String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(command[0]).isZero();
        return output.strip();
    }

    @Override
    public void close() {
        if (backend != null) {
            backend.close();
        }
        sandbox.close();
    }
}

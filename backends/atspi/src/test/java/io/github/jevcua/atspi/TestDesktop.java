package io.github.jevcua.atspi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import com.sun.security.auth.module.UnixSystem;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.internal.backend.CommandLine;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.stream.Collectors;

/** A private desktop with the back end open on it, and the fixtures' own reports of their state. */
final class TestDesktop implements AutoCloseable {
    static final String PYTHON = "/usr/bin/python3 -B ";

    private static final Duration PATIENCE = Duration.ofSeconds(20);

    final Sandbox sandbox;
    final DesktopBackend backend;
    private HttpServer server;

    TestDesktop() {
        this(Sandbox.builder());
    }

    TestDesktop(Sandbox.Builder builder) {
        sandbox = builder.start();
        backend = open(sandbox.environment());
    }

    static DesktopBackend open(Map<String, String> environment) {
        return ServiceLoader.load(BackendProvider.class)
                .findFirst()
                .orElseThrow()
                .open(environment);
    }

    static Deadline soon() {
        return Deadline.after(PATIENCE);
    }

    static Path fixture(String name) {
        return Path.of(
                URI.create(TestDesktop.class.getResource("/fixtures/" + name).toString()));
    }

    /** The command that shows the conformance form in a toolkit. */
    String form(Toolkit toolkit) {
        return switch (toolkit) {
            case ATK -> python("gtk_form.py", "3.0");
            case GTK4 -> python("gtk_form.py", "4.0");
            case QT -> python("qt_form.py", "");
            case CHROMIUM -> chromium() + " --app=" + serve("form.html");
        };
    }

    String python(String script, String arguments) {
        return PYTHON + "'" + fixture(script) + "' " + arguments + " '" + stateFile() + "'";
    }

    /** Kept from the network: only loopback resolves. */
    static String chromium() {
        return "chromium --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                + " --disable-component-update --disable-sync --password-store=basic --test-type"
                + " \"--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1\""
                + (new UnixSystem().getUid() == 0 ? " --no-sandbox" : "");
    }

    /** Serves a page on loopback, and takes what it posts as its state. */
    String serve(String page) {
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                Path posted = Files.write(
                        sandbox.home().resolve("posted"),
                        exchange.getRequestBody().readAllBytes());
                Files.move(posted, stateFile(), StandardCopyOption.ATOMIC_MOVE);
            }
            exchange.sendResponseHeaders(200, 0);
            Files.copy(fixture(page), exchange.getResponseBody());
            exchange.close();
        });
        server.start();
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    Map<String, String> state() {
        return read(stateFile())
                .lines()
                .map(line -> line.split("=", 2))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1].replace("\\n", "\n")));
    }

    static String read(Path file) {
        try {
            return Files.exists(file) ? Files.readString(file) : "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Driver launch(String request) {
        return new Driver(backend, backend.launch(backend.resolve(request, soon()), soon()));
    }

    /** The window of a program that was started by other means. */
    Driver windowOf(Process process) {
        return new Driver(
                backend,
                Driver.eventually(() -> backend.windows(soon()).stream()
                        .filter(window -> window.pid() == process.pid())
                        .findFirst()));
    }

    Process start(String command) {
        return sandbox.start(CommandLine.split(command).orElseThrow());
    }

    String run(String command) throws IOException, InterruptedException {
        Process process = start(command);
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        assertThat(process.waitFor()).as(command).isZero();
        return output.strip();
    }

    /** Waits until a name is taken on the session bus. */
    void awaitService(String name) {
        String ask = "dbus-send --print-reply --dest=org.freedesktop.DBus / org.freedesktop.DBus.NameHasOwner string:"
                + name;
        Driver.eventually(
                () -> start(ask)
                        .inputReader(UTF_8)
                        .lines()
                        .filter(line -> line.contains("true"))
                        .findFirst(),
                () -> "no " + name);
    }

    void awaitReport(String name, String value) {
        Driver.eventually(() -> Optional.ofNullable(state().get(name)).filter(value::equals), () -> state().toString());
    }

    @Override
    public void close() {
        backend.close();
        sandbox.close();
        if (server != null) {
            server.stop(0);
        }
    }

    private Path stateFile() {
        return sandbox.home().resolve("state");
    }
}

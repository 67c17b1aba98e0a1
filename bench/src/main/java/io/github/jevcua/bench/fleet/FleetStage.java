package io.github.jevcua.bench.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;

/** A Temporal server, a form that counts what it is sent, and the {@code jev} commands that work between them. */
final class FleetStage implements AutoCloseable {
    private static final String FORM = """
            <!doctype html><title>Members</title><link rel=icon href="data:,">
            <form onsubmit="event.preventDefault(); fetch('/', {method: 'POST', body: who.value}).then(() => note.textContent = 'Added ' + who.value)">
            <label>Name <input id=who></label> <button>Add</button></form><p id=note role=status>""";

    private static final String FLOW = """
            - browse: ${form}
            - for_each: people
              steps:
                - enter: {Name: "${item.Name}"}
                - {do: click, target: Add}
                - verify: '"Added ${item.Name}" is shown'
            """;

    final List<String> received = new CopyOnWriteArrayList<>();
    final String address;

    private final Path folder = Files.createTempDirectory("jev-fleet-");
    private final Path temporal;
    private final HttpServer form = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final List<Process> started = new ArrayList<>();
    private Process server;

    /** @param toAnswer how long the form's server takes over a row */
    FleetStage(Path temporal, Duration toAnswer) throws IOException, InterruptedException {
        this.temporal = temporal;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            address = "127.0.0.1:" + free.getLocalPort();
        }
        form.setExecutor(threads);
        form.createContext("/", exchange -> {
            try (exchange) {
                if (exchange.getRequestMethod().equals("POST")) {
                    received.add(new String(exchange.getRequestBody().readAllBytes(), UTF_8));
                    Waits.sleep(Deadline.after(toAnswer));
                }
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, FORM.length());
                exchange.getResponseBody().write(FORM.getBytes(UTF_8));
            }
        });
        form.start();
        server = startServer();
    }

    void killAndRestartServer() throws IOException, InterruptedException {
        server.destroyForcibly().waitFor();
        server = startServer();
    }

    /** Returns once it takes tasks. */
    Process worker(String queue, int desktops) throws IOException {
        Process worker =
                start(jev(queue, "worker", "--headless", "--allow", origin(), "--desktops", String.valueOf(desktops)));
        String said = String.valueOf(worker.inputReader(UTF_8).readLine());
        AlternatingTimer.require(said.startsWith("Offering"), "a worker did not start");
        threads.execute(() -> worker.inputReader(UTF_8).lines().forEach(line -> {}));
        return worker;
    }

    /** Its output is the batch's report, as JSON. */
    Process batch(String queue, List<String> names) throws IOException {
        Path rows =
                Files.writeString(Files.createTempFile(folder, "rows", ".csv"), "Name\n" + String.join("\n", names));
        Path flow = Files.writeString(folder.resolve("flow.yaml"), FLOW);
        return start(jev(
                queue,
                "flow",
                flow.toString(),
                "--fact",
                "form=" + origin(),
                "--rows",
                "people=" + rows,
                "--each",
                "people",
                "--json"));
    }

    private String origin() {
        return "http://127.0.0.1:" + form.getAddress().getPort();
    }

    private ProcessBuilder jev(String queue, String... arguments) {
        ProcessBuilder command = new ProcessBuilder(System.getProperty("jev.launcher", "bin/jev"));
        command.command().addAll(List.of(arguments));
        command.command().addAll(List.of("--temporal", address, "--decider", "local"));
        command.environment().keySet().removeIf(name -> name.startsWith("TEMPORAL_"));
        command.environment()
                .putAll(Map.of(
                        "JEV_TASK_QUEUE",
                        queue,
                        "XDG_STATE_HOME",
                        folder.toString(),
                        "QUARKUS_CUA_BROWSER_ARGUMENTS",
                        "--host-resolver-rules=MAP * 127.0.0.1"));
        return command;
    }

    private Process startServer() throws IOException, InterruptedException {
        ProcessBuilder command =
                new ProcessBuilder(temporal.toString(), "server", "start-dev", "--headless", "--ip", "127.0.0.1");
        command.command()
                .addAll(List.of(
                        "--port",
                        address.split(":", -1)[1],
                        "--db-filename",
                        folder.resolve("temporal.db").toString(),
                        "--dynamic-config-value",
                        "frontend.enableServerVersionCheck=false"));
        command.environment().put("TEMPORAL_VERSION_CHECK_DISABLED", "1");
        Process process = start(command.redirectOutput(ProcessBuilder.Redirect.DISCARD));
        for (Deadline limit = Deadline.after(Duration.ofMinutes(1)); process.isAlive() && !limit.expired(); ) {
            if (start(new ProcessBuilder(
                                    temporal.toString(),
                                    "operator",
                                    "namespace",
                                    "describe",
                                    "-n",
                                    "default",
                                    "--address",
                                    address))
                            .waitFor()
                    == 0) {
                return process;
            }
            Waits.sleep(Deadline.after(Duration.ofMillis(200)));
        }
        throw AlternatingTimer.spoiled("Temporal did not start");
    }

    private Process start(ProcessBuilder command) throws IOException {
        Process process = command.redirectError(ProcessBuilder.Redirect.appendTo(
                        folder.resolve("errors.log").toFile()))
                .start();
        started.add(0, process);
        return process;
    }

    @Override
    public void close() throws IOException {
        for (Process process : started) {
            process.destroy();
            Waits.result(process.onExit(), Deadline.after(Duration.ofSeconds(15)));
            process.destroyForcibly();
        }
        form.stop(0);
        threads.shutdownNow();
        try (Stream<Path> files = Files.walk(folder)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }
}

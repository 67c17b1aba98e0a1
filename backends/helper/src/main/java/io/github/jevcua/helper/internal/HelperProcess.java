package io.github.jevcua.helper.internal;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Credentials;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** One helper process, as its host sees it. No method waits on the pipe, which a frozen helper never empties. */
final class HelperProcess implements AutoCloseable {
    static final Duration START = Duration.ofSeconds(30);

    private static final Duration EXIT = Duration.ofSeconds(2);
    private static final int LONGEST_COMPLAINT = 300;
    private static final List<String> JVM_OPTIONS = List.of(
            "-XX:+IgnoreUnrecognizedVMOptions",
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            // A crash report or core dump would hold typed text.
            "-XX:+SuppressFatalErrorMessage",
            "-XX:-CreateCoredumpOnCrash",
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.awt.headless=true");

    final Codec codec = new Codec("");
    private final Process process;
    private final MessagePipe pipe;
    private final ExecutorService writer = DaemonThreads.single("jev-helper-writer");
    private final Map<Long, CompletableFuture<HelperReply>> pending = new ConcurrentHashMap<>();
    private final CompletableFuture<HelperReply> opened = new CompletableFuture<>();
    private final Deadline openBy = Deadline.after(START);
    private final AtomicLong ids = new AtomicLong(HelperRequest.OPENING);
    private volatile String complaint = "";
    private volatile @Nullable String ending;
    private List<Element> lastElements = List.of();
    private long lastObservation = HelperRequest.OPENING;

    HelperProcess(Class<?> provider, Map<String, String> environment, String prefix, OpenRequest.Purpose purpose) {
        String mark = UUID.randomUUID().toString().substring(24);
        process = start(provider, mark);
        pipe = new MessagePipe(mark, process.getInputStream(), process.getOutputStream());
        pending.put(HelperRequest.OPENING, opened);
        send(new OpenRequest(provider.getName(), Credentials.removedFrom(environment), prefix, purpose));
        DaemonThreads.start("jev-helper-reader", this::listen);
    }

    /** A caller in a hurry leaves the helper starting, for the next call. */
    JsonNode awaitOpen(Deadline deadline) {
        Optional<HelperReply> reply = Waits.result(opened, deadline.atMost(openBy.remaining()));
        if (reply.map(answer -> answer.failure() != null).orElseGet(openBy::expired)) {
            kill("did not start.");
        }
        return reply.orElseThrow(() -> new DesktopException(
                        ReasonCode.TIMEOUT, "The helper process did not start in time. Try again."))
                .orThrow();
    }

    /** The reply always comes, if only as a failure when the helper ends. */
    CompletableFuture<HelperReply> ask(String method, List<Object> arguments) {
        long id = ids.incrementAndGet();
        CompletableFuture<HelperReply> reply = new CompletableFuture<>();
        byte[] message = codec.bytes(new HelperRequest(
                id, method, arguments.stream().map(codec::tree).toList(), lastObservation));
        pending.put(id, reply);
        write(message);
        failPendingIfEnded();
        return reply;
    }

    Snapshot snapshotIn(HelperReply reply) {
        Snapshot snapshot = codec.snapshot(reply, lastElements);
        lastElements = snapshot.elements();
        lastObservation = reply.id();
        return snapshot;
    }

    void halt() {
        send(new HelperRequest(ids.incrementAndGet(), HelperRequest.HALT, List.of(), HelperRequest.OPENING));
    }

    boolean hasEnded() {
        return ending != null || !process.isAlive();
    }

    /** Only the helper: the apps that it launched are the user's. */
    synchronized void kill(String why) {
        if (ending == null) {
            ending = why;
            process.toHandle().destroyForcibly();
            writer.shutdownNow();
        }
        failPendingIfEnded();
    }

    /** The end of its input tells the helper to let go of the keys and leave. */
    @Override
    public void close() {
        enqueue(() -> process.getOutputStream().close());
        try {
            Waits.result(process.onExit(), Deadline.after(EXIT));
        } finally {
            kill("was closed.");
        }
    }

    private void send(Object message) {
        write(codec.bytes(message));
    }

    private void write(byte[] message) {
        enqueue(() -> pipe.write(message));
    }

    private interface PipeWork {
        void run() throws IOException;
    }

    private synchronized void enqueue(PipeWork work) {
        if (ending == null) {
            writer.execute(() -> {
                try {
                    work.run();
                } catch (IOException expected) {
                    // The helper has gone, which the reader reports.
                }
            });
        }
    }

    private void listen() {
        String why = "sent a malformed message and was ended.";
        try {
            for (byte[] message = pipe.read(this::note); message != null; message = pipe.read(this::note)) {
                HelperReply reply = codec.parse(message, HelperReply.class);
                Optional.ofNullable(pending.remove(reply.id())).ifPresent(waiting -> waiting.complete(reply));
            }
            why = opened.isDone()
                    ? "crashed or was killed. Try again: the next call starts a new one."
                    : "ended as it started. Fix what it reports, or turn isolation off: " + Text.quote(complaint);
        } catch (IOException | DesktopException expected) {
            // Nothing more from it can be trusted.
        } finally {
            kill(why);
        }
    }

    /** What it prints is kept only until it has opened: after that it may hold typed text. */
    private void note(String line) {
        if (!opened.isDone() && complaint.length() < LONGEST_COMPLAINT) {
            complaint = (complaint + " " + line).strip();
        }
    }

    private void failPendingIfEnded() {
        String why = ending;
        if (why != null) {
            pending.forEach((id, reply) -> reply.complete(
                    new HelperReply(id, codec.tree("The helper process " + why), ReasonCode.DESKTOP_ERROR)));
        }
    }

    private static Process start(Class<?> provider, String mark) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home", ""), "bin", "java").toString());
        command.addAll(JVM_OPTIONS);
        System.getProperties().stringPropertyNames().stream()
                .filter(name -> name.startsWith("jna.") || name.equals("java.io.tmpdir"))
                .forEach(name -> command.add("-D" + name + "=" + System.getProperty(name)));
        command.addAll(List.of("-cp", ClassPath.of(provider), HelperMain.class.getName(), mark));
        ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
        Map<String, String> variables = builder.environment();
        variables.keySet().retainAll(Credentials.removedFrom(variables).keySet());
        // The host's agents and debug ports are not the helper's.
        variables.keySet().removeAll(Set.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
        try {
            return builder.start();
        } catch (IOException e) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "Cannot start the helper process: " + e.getMessage()
                            + ". Use a Java runtime that has bin/java, or turn isolation off.",
                    e);
        }
    }
}

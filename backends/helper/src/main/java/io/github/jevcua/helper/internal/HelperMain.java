package io.github.jevcua.helper.internal;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.backend.InputRecovery;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The helper process: it opens one back end, and answers its host until the host's end of the pipe closes. */
final class HelperMain {
    static final Outcome HALTED = Outcome.notSent("Stopped before anything was sent.");

    private static final Duration EXIT = Duration.ofSeconds(1);
    private static final Map<String, Method> METHODS = Stream.of(DesktopBackend.class.getMethods())
            .collect(Collectors.toMap(Method::getName, Function.identity()));

    private final MessagePipe pipe;
    private final Codec codec;
    private final ExecutorService worker = DaemonThreads.single("jev-helper-worker");
    private final ExecutorService halter = DaemonThreads.single("jev-helper-halt");
    private final CompletableFuture<DesktopBackend> backend = new CompletableFuture<>();
    private volatile CompletableFuture<?> lastHalt = CompletableFuture.completedFuture(null);
    private List<Element> lastElements = List.of();
    private long lastObservation = HelperRequest.OPENING;

    private HelperMain(MessagePipe pipe, Codec codec) {
        this.pipe = pipe;
        this.codec = codec;
    }

    /** @param arguments the mark that begins each line of a message */
    public static void main(String[] arguments) throws IOException {
        MessagePipe pipe = new MessagePipe(arguments[0], System.in, new FileOutputStream(FileDescriptor.out));
        // The pipe stays open if another process has inherited the host's end of it.
        ProcessHandle.current()
                .parent()
                .ifPresent(host -> DaemonThreads.start("jev-helper-watch", () -> {
                    host.onExit().join();
                    System.exit(0);
                }));
        byte[] first = pipe.read(stray -> {});
        if (first != null) {
            OpenRequest opening = new Codec("").parse(first, OpenRequest.class);
            new HelperMain(pipe, new Codec(opening.prefix())).serve(opening);
        }
    }

    private void serve(OpenRequest opening) throws IOException {
        Runtime.getRuntime().addShutdownHook(new Thread(this::leave));
        worker.execute(() -> answer(HelperRequest.OPENING, () -> open(opening)));
        try {
            for (byte[] message = pipe.read(stray -> {}); message != null; message = pipe.read(stray -> {})) {
                accept(codec.parse(message, HelperRequest.class));
            }
        } finally {
            System.exit(0);
        }
    }

    private void accept(HelperRequest request) {
        if (request.method().equals(HelperRequest.HALT)) {
            lastHalt = backend.thenAcceptAsync(DesktopBackend::halt, halter).exceptionally(failure -> null);
        } else {
            CompletableFuture<?> haltBefore = lastHalt;
            worker.execute(() -> answer(request.id(), () -> call(request, haltBefore)));
        }
    }

    private List<Diagnosis> open(OpenRequest opening) throws ReflectiveOperationException {
        BackendProvider provider = Class.forName(opening.provider())
                .asSubclass(BackendProvider.class)
                .getConstructor()
                .newInstance();
        if (opening.purpose() == OpenRequest.Purpose.DIAGNOSE) {
            return provider.diagnose(opening.environment());
        }
        DesktopBackend opened = provider.open(opening.environment());
        if (opening.purpose() == OpenRequest.Purpose.RECOVER && opened instanceof InputRecovery recovery) {
            recovery.releaseAbandonedInput();
        }
        backend.complete(opened);
        return List.of();
    }

    @SuppressWarnings("ReferenceEquality")
    private Object call(HelperRequest request, CompletableFuture<?> haltBefore) throws ReflectiveOperationException {
        Method method = Objects.requireNonNull(METHODS.get(request.method()));
        Object[] arguments = new Object[method.getParameterCount()];
        Arrays.setAll(arguments, i -> codec.read(request.arguments().get(i), method.getGenericParameterTypes()[i]));
        // An earlier halt must not strike this call, and a later one must not miss it.
        haltBefore.join();
        if (method.getReturnType() == Outcome.class && lastHalt != haltBefore) {
            return HALTED;
        }
        Object result = method.invoke(backend.join(), arguments);
        if (result instanceof Snapshot snapshot) {
            SnapshotPatch patch =
                    SnapshotPatch.between(request.base() == lastObservation ? lastElements : List.of(), snapshot);
            lastElements = snapshot.elements();
            lastObservation = request.id();
            return patch;
        }
        return result;
    }

    private void answer(long id, Callable<Object> call) {
        byte[] reply;
        try {
            reply = codec.bytes(new HelperReply(id, codec.tree(call.call()), null));
        } catch (InvocationTargetException e) {
            reply = failure(id, Objects.requireNonNullElse(e.getCause(), e));
        } catch (Exception | LinkageError e) {
            reply = failure(id, e);
        }
        try {
            pipe.write(reply);
        } catch (IOException e) {
            System.exit(0);
        }
    }

    /** Once a back end is open, only its own messages are known to hold no typed text. */
    private byte[] failure(long id, Throwable thrown) {
        if (thrown instanceof DesktopException known) {
            return codec.bytes(new HelperReply(id, codec.tree(known.getMessage()), known.code()));
        }
        String what = id == HelperRequest.OPENING
                ? thrown.toString()
                : thrown.getClass().getName();
        String where = Stream.of(thrown.getStackTrace())
                .limit(1)
                .map(" at %s"::formatted)
                .collect(Collectors.joining());
        return codec.bytes(new HelperReply(
                id,
                codec.tree("The back end failed in its helper process: " + what + where),
                ReasonCode.DESKTOP_ERROR));
    }

    /** A back end that hangs while closing does not keep the process. */
    private void leave() {
        try {
            if (backend.isDone()) {
                Waits.result(
                        backend.thenApplyAsync(
                                open -> {
                                    open.halt();
                                    open.close();
                                    return true;
                                },
                                task -> DaemonThreads.start("jev-helper-close", task)),
                        Deadline.after(EXIT));
            }
        } finally {
            Runtime.getRuntime().halt(0);
        }
    }
}

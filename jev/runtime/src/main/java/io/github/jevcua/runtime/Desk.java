package io.github.jevcua.runtime;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Diagnosis;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The back end, opened when first used, and called on a thread of its own so that a stop never waits on an app. */
final class Desk {
    private static final String NO_BACKEND =
            "There is no back end for " + System.getProperty("os.name") + " on the class path.";
    private static final String ADD_BACKEND = "Depend on langchain4j-cua, or give the builder a back end.";

    final Lease lease;
    final Cancellation closing = new Cancellation();

    private final Supplier<DesktopBackend> opener;
    private final Supplier<List<Diagnosis>> diagnoser;
    private final boolean ownsBackend;
    private final ExecutorService worker =
            new ThreadPoolExecutor(0, 1, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "jev-desk");
                thread.setDaemon(true);
                return thread;
            });
    private final AtomicBoolean closed = new AtomicBoolean();
    private volatile @Nullable DesktopBackend backend;

    private Desk(
            Supplier<DesktopBackend> opener, Supplier<List<Diagnosis>> diagnoser, boolean ownsBackend, Lease lease) {
        this.lease = lease;
        this.opener = opener;
        this.diagnoser = diagnoser;
        this.ownsBackend = ownsBackend;
    }

    static Desk of(DesktopBackend backend) {
        return new Desk(
                () -> backend,
                () -> List.of(Diagnosis.fine("back end", "supplied by the host")),
                false,
                Lease.unshared());
    }

    static Desk ofPlatform(Optional<BackendProvider> provider, Map<String, String> environment) {
        return new Desk(
                () -> provider.orElseThrow(
                                () -> new DesktopException(ReasonCode.DESKTOP_ERROR, NO_BACKEND + " " + ADD_BACKEND))
                        .open(environment),
                () -> provider.map(found -> found.diagnose(environment))
                        .orElse(List.of(Diagnosis.missing("back end", NO_BACKEND, ADD_BACKEND))),
                true,
                Lease.ofDesktop(environment));
    }

    /** Cancelling the future before its turn means that the call is never made. */
    <T> CompletableFuture<T> submit(Function<DesktopBackend, T> call) {
        return CompletableFuture.supplyAsync(() -> call.apply(opened()), worker);
    }

    private DesktopBackend opened() {
        if (closing.isCancelled()) {
            throw new DesktopException(ReasonCode.STOPPED, "The runtime is closed. Build a new one.");
        }
        DesktopBackend open = backend;
        if (open == null) {
            open = opener.get();
            backend = open;
            if (closing.isCancelled()) {
                closeBackend();
            }
        }
        return open;
    }

    List<Diagnosis> diagnose() {
        return diagnoser.get();
    }

    void halt() {
        DesktopBackend open = backend;
        if (open != null) {
            open.halt();
        }
    }

    void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        closing.cancel();
        lease.forget();
        worker.shutdown();
        closeBackend();
    }

    private synchronized void closeBackend() {
        DesktopBackend open = backend;
        backend = null;
        if (open != null && ownsBackend) {
            open.close();
        }
    }
}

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
import java.util.stream.Stream;

/** The back end, opened when first used, and called on a thread of its own so that a stop never waits on an app. */
final class Desk {
    private static final String NO_BACKEND =
            "There is no back end for " + System.getProperty("os.name") + " on the class path.";
    private static final String ADD_BACKEND = "Depend on langchain4j-cua, or give the builder a back end.";

    final Lease lease;
    final Cancellation closing = new Cancellation();

    final Router router;
    private final Web web;
    private final Supplier<List<Diagnosis>> diagnoser;
    private final ExecutorService worker =
            new ThreadPoolExecutor(0, 1, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> {
                Thread thread = new Thread(task, "jev-desk");
                thread.setDaemon(true);
                return thread;
            });
    private final AtomicBoolean closed = new AtomicBoolean();

    private Desk(Router.Lazy<DesktopBackend> desktop, Web web, Supplier<List<Diagnosis>> diagnoser, Lease lease) {
        this.lease = lease;
        this.web = web;
        this.router = new Router(desktop, new Router.Lazy<>(web::open, true));
        this.diagnoser = () ->
                Stream.concat(diagnoser.get().stream(), web.diagnose().stream()).toList();
    }

    static Desk of(DesktopBackend backend, Web web) {
        return new Desk(
                new Router.Lazy<>(() -> backend, false),
                web,
                () -> List.of(Diagnosis.fine("back end", "supplied by the host")),
                Lease.unshared());
    }

    /** @param fixedAccess whether the host's list of apps can never change */
    static Desk ofPlatform(
            Optional<BackendProvider> provider, Map<String, String> environment, Web web, boolean fixedAccess) {
        return new Desk(
                new Router.Lazy<>(
                        () -> provider.orElseThrow(() ->
                                        new DesktopException(ReasonCode.DESKTOP_ERROR, NO_BACKEND + " " + ADD_BACKEND))
                                .open(environment),
                        true),
                web,
                () -> web.isAllThereIs()
                        ? List.of()
                        : provider.map(found -> found.diagnose(environment))
                                .orElse(List.of(Diagnosis.missing("back end", NO_BACKEND, ADD_BACKEND))),
                fixedAccess && web.isAllThereIs() ? Lease.unshared() : Lease.ofDesktop(environment));
    }

    /** Cancelling the future before its turn means that the call is never made. */
    <T> CompletableFuture<T> submit(Function<DesktopBackend, T> call) {
        return CompletableFuture.supplyAsync(() -> call.apply(router), worker);
    }

    /** False while another program has the desktop, unless it is not needed. */
    boolean shutOutOtherPrograms() {
        return web.isAllThereIs() || lease.shutOutOtherPrograms();
    }

    List<Diagnosis> diagnose() {
        return diagnoser.get();
    }

    void halt() {
        router.halt();
    }

    void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        closing.cancel();
        lease.forget();
        worker.shutdown();
        router.close();
    }
}

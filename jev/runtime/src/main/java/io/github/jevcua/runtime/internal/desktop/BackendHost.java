package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.MonotonicClock;
import io.github.jevcua.core.backend.BackendProvider;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.stream.Stream;

/** Owns the back ends, and calls them on a thread of its own so that a stop never waits on an app. */
public final class BackendHost {
    final DesktopQueue queue;
    final MonotonicClock clock;
    final StopSignal closing = new StopSignal();
    private final List<BackendProvider> providers;
    private final Map<String, String> environment;
    private final PageAccess pages;
    private final BackendRouter router;
    private final ExecutorService worker = new ThreadPoolExecutor(
            0, 1, 30, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), task -> DaemonThreads.create("jev-backend", task));
    private final AtomicBoolean closed = new AtomicBoolean();

    /** @param sharesDesktop whether runs must take turns with other runtimes and programs */
    public BackendHost(
            List<BackendProvider> providers,
            Map<String, String> environment,
            PageAccess pages,
            boolean sharesDesktop,
            MonotonicClock clock) {
        this.providers = providers;
        this.environment = environment;
        this.pages = pages;
        this.clock = clock;
        this.queue = sharesDesktop ? DesktopQueue.ofDesktop(environment) : DesktopQueue.unshared();
        this.router = new BackendRouter(
                providers.stream()
                        .map(provider -> new LazyBackend<>(() -> provider.open(environment)))
                        .toList(),
                new LazyBackend<>(pages::open));
    }

    /** Cancelling the future before its turn means that the call is never made. */
    <T> CompletableFuture<T> submit(Function<BackendRouter, T> call) {
        return CompletableFuture.supplyAsync(() -> call.apply(router), worker);
    }

    /** False while another program has the desktop, unless it is not needed. */
    boolean shutOutOtherPrograms() {
        return pages.needsNoDesktop() || queue.shutOutOtherPrograms();
    }

    public List<Diagnosis> diagnose() {
        Stream<BackendProvider> needed = pages.needsNoDesktop() ? Stream.empty() : providers.stream();
        return Stream.concat(
                        needed.flatMap(provider -> provider.diagnose(environment).stream()), pages.diagnose().stream())
                .toList();
    }

    void halt() {
        router.halt();
    }

    public void close() {
        if (closed.getAndSet(true)) {
            return;
        }
        closing.raise();
        queue.forget();
        worker.shutdown();
        router.close();
    }
}

package io.github.jevcua.runtime.internal.desktop;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.MonotonicClock;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.runtime.internal.Halt;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One caller's turn at the desktop: its lease, its clock, and waits that a stop cuts short. */
public final class DesktopLease implements AutoCloseable {
    private static final Duration CALL_LIMIT = Duration.ofSeconds(10);
    /** A back end gets this long past its deadline to report in its own words. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private static final Duration SEND_LIMIT = Duration.ofSeconds(30);
    private static final Duration OTHER_PROGRAM = Duration.ofSeconds(3);
    private static final Duration RETRY = Duration.ofMillis(50);

    private final BackendHost backends;
    private final SessionControl control;
    private final MonotonicClock clock;
    private final List<StopSignal> stops;
    private final Duration budget;
    private final CompletableFuture<Void> stopped = new CompletableFuture<>();
    private final Runnable onCancel = this::stop;
    private volatile @Nullable CompletableFuture<Void> place;
    private Deadline deadline;
    private Duration left;
    private Consumer<Boolean> onPause = takenOver -> {};
    private SessionControl.@Nullable Pause reportedPause;

    public DesktopLease(BackendHost backends, SessionControl control, StopSignal callersStop, Duration budget) {
        this.backends = backends;
        this.control = control;
        this.clock = backends.clock;
        this.budget = budget;
        this.deadline = clock.after(budget);
        this.stops = List.of(backends.closing, control.stop, callersStop);
        this.left = budget;
        this.reportedPause = control.isPaused() ? null : control.lastPause();
    }

    /** The listener hears of each pause on the caller's thread, and whether the person took over. */
    public void onPause(Consumer<Boolean> listener) {
        onPause = listener;
    }

    private void reportPause() {
        SessionControl.Pause last = control.lastPause();
        if (!control.isNativeMode() && !last.equals(reportedPause)) {
            reportedPause = last;
            onPause.accept(last.takenOver());
        }
    }

    public MonotonicClock clock() {
        return clock;
    }

    /** Waits out a pause, and says whether there was one, after which the screen may be anything. */
    public boolean sitOutPause() {
        reportPause();
        return control.sitOutPause(this);
    }

    /** Waits in line; the clock does not run meanwhile. A turn that was closed can begin again, with the time it had left. */
    public void begin() {
        stops.forEach(signal -> signal.add(onCancel));
        CompletableFuture<Void> held = backends.queue.join();
        place = held;
        deadline = clock.after(left);
        while (!await(held, Deadline.after(CALL_LIMIT))) {
            // Those ahead are bounded by their own clocks.
        }
        // A file lock offers no wait that a stop can cut short, so it is tried again.
        for (Deadline patience = Deadline.after(OTHER_PROGRAM);
                !backends.shutOutOtherPrograms();
                await(stopped, Deadline.after(RETRY))) {
            if (patience.expired()) {
                throw new Halt(
                        ReasonCode.DESKTOP_BUSY,
                        "Another program is driving this desktop. Wait for it to finish, or stop it.");
            }
        }
        deadline = clock.after(left);
    }

    /** Frees the desktop and stops the clock until {@code event}, then waits in line again. */
    public <T> Optional<T> standAside(CompletableFuture<T> event, Duration atMost) throws ExecutionException {
        leave();
        boolean happened;
        try {
            happened = await(event, Deadline.after(atMost));
        } finally {
            // A pause can come and go while a question waits for its answer.
            reportPause();
        }
        begin();
        return happened ? Optional.ofNullable(valueOf(event)) : Optional.empty();
    }

    private void leave() {
        CompletableFuture<Void> held = place;
        place = null;
        if (held != null) {
            left = deadline.remaining();
            backends.queue.leave(held);
        }
    }

    public Deadline deadline() {
        return deadline;
    }

    /** Ends the run if it was stopped or its time is up. */
    public void checkpoint() {
        checkStopped();
        if (deadline.expired()) {
            throw timedOut();
        }
    }

    private void checkStopped() {
        if (stopped.isDone() || Thread.currentThread().isInterrupted()) {
            throw new Halt(ReasonCode.STOPPED, "The run was stopped. Do not retry unless the user asks.");
        }
    }

    public Halt timedOut() {
        return new Halt(
                ReasonCode.TIMEOUT,
                "The time limit of " + budget.toSeconds() + " s ran out. Split the work into smaller subtasks.");
    }

    public <T> T call(BiFunction<BackendRouter, Deadline, T> call) {
        return call(CALL_LIMIT, call);
    }

    public <T> T call(Duration limit, BiFunction<BackendRouter, Deadline, T> call) {
        checkpoint();
        Deadline by = deadline.atMost(limit);
        CompletableFuture<T> future = submit(backend -> call.apply(backend, by));
        try {
            if (await(future, Deadline.after(by.remaining().plus(GRACE)))) {
                return valueOf(future);
            }
            throw deadline.expired()
                    ? timedOut()
                    : new Halt(
                            ReasonCode.DESKTOP_ERROR,
                            "The app does not answer. Wait for it to recover, or restart it.");
        } catch (ExecutionException e) {
            throw deadline.expired() ? timedOut() : failure(e.getCause());
        } finally {
            if (future.cancel(false)) {
                backends.halt();
            }
        }
    }

    /** A call to the back end that has this window. */
    public <T> T call(WindowRef window, WindowCall<T> call) {
        return call(call.on(window));
    }

    /** A call that sends input. Once it is under way, no failure can show that nothing was sent. */
    public Outcome send(BiFunction<BackendRouter, Deadline, Outcome> call) {
        checkpoint();
        try {
            return call(SEND_LIMIT, call);
        } catch (Halt cutShort) {
            return Outcome.unproven(Outcome.Transport.NATIVE, cutShort.reason());
        }
    }

    private <T> CompletableFuture<T> submit(Function<BackendRouter, T> call) {
        try {
            return backends.submit(call);
        } catch (RejectedExecutionException closed) {
            throw new Halt(ReasonCode.STOPPED, "The runtime is closed. Build a new one.");
        }
    }

    private static Halt failure(@Nullable Throwable cause) {
        return cause instanceof DesktopException known
                ? new Halt(
                        known.code() == ReasonCode.VERIFIED ? ReasonCode.DESKTOP_ERROR : known.code(),
                        String.valueOf(known.getMessage()))
                : new Halt(
                        ReasonCode.DESKTOP_ERROR,
                        "The back end failed (" + cause + "). Run `jev status` to check the desktop.");
    }

    /** Whether {@code future} finished, well or badly, by {@code limit}. */
    public boolean await(CompletableFuture<?> future, Deadline limit) {
        try {
            CompletableFuture.anyOf(future, stopped).get(limit.remaining().toNanos(), TimeUnit.NANOSECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            stop();
        } catch (ExecutionException | CancellationException | TimeoutException e) {
            // The future's own state tells the caller which.
        }
        checkStopped();
        return future.isDone();
    }

    /** The value of a future that has finished. */
    public static <T> T valueOf(CompletableFuture<T> finished) throws ExecutionException {
        try {
            return finished.join();
        } catch (CompletionException e) {
            throw new ExecutionException(e.getCause());
        } catch (CancellationException e) {
            throw new ExecutionException(e);
        }
    }

    private void stop() {
        boolean driving = isDriving();
        if (stopped.complete(null) && driving) {
            backends.halt();
        }
    }

    public void haltInput() {
        if (isDriving()) {
            backends.halt();
        }
    }

    /** A caller that is still in line must not cut short the input of the one whose turn it is. */
    private boolean isDriving() {
        CompletableFuture<Void> held = place;
        return held != null && held.isDone();
    }

    @Override
    public void close() {
        stops.forEach(signal -> signal.remove(onCancel));
        leave();
    }
}

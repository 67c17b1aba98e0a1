package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;

/** The one thread on which a back end makes its native calls, so that the caller can give up on them. */
public final class NativeThread {
    private static final Duration CLOSE = Duration.ofSeconds(5);
    /** Work that watches the deadline itself gets this long to report, since it knows better what went wrong. */
    private static final Duration GRACE = Duration.ofMillis(250);

    private final ExecutorService thread;
    private final AtomicBoolean closed = new AtomicBoolean();

    public NativeThread(ThreadFactory factory) {
        thread = Executors.newSingleThreadExecutor(factory);
    }

    /** @throws DesktopException if the work fails, or the deadline comes first */
    public <T> T call(Deadline deadline, Supplier<T> work) {
        return attempt(deadline, work)
                .orElseThrow(() -> new DesktopException(
                        ReasonCode.DESKTOP_ERROR, "The app did not answer in time. Wait for it, or restart it."));
    }

    /** Empty if the deadline comes first. Work that has not begun by then never runs. */
    public <T> Optional<T> attempt(Deadline deadline, Supplier<T> work) {
        CompletableFuture<T> result;
        try {
            result = CompletableFuture.supplyAsync(work, thread);
        } catch (RejectedExecutionException e) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, "The back end is closed. Open another.", e);
        }
        try {
            return Waits.result(result, Deadline.after(deadline.remaining().plus(GRACE)));
        } catch (DesktopException e) {
            Throwable cause = e.getCause() instanceof ExecutionException wrapper ? wrapper.getCause() : null;
            if (cause instanceof Refusal) {
                throw new DesktopException(ReasonCode.DESKTOP_ERROR, String.valueOf(cause.getMessage()), cause);
            }
            throw cause instanceof DesktopException own ? own : e;
        } finally {
            result.cancel(false);
        }
    }

    /**
     * A window's revision once it has passed {@code since}, or {@code since} at the deadline.
     *
     * @param changes gives the window's counter, and is run again every {@code recheck} for what no event announces
     */
    public long awaitChange(long since, Duration recheck, Deadline deadline, Supplier<ChangeCounter> changes) {
        while (true) {
            long revision = attempt(deadline, changes)
                    .map(counter -> counter.awaitAfter(since, deadline.atMost(recheck)))
                    .orElse(since);
            if (revision > since || deadline.expired()) {
                return Math.max(since, revision);
            }
        }
    }

    /** Runs the last work, once however often it is called, and waits a few seconds for it. */
    public void close(Runnable last) {
        if (!closed.getAndSet(true)) {
            CompletableFuture<Boolean> done =
                    CompletableFuture.runAsync(last, thread).handle((unused, failure) -> true);
            thread.shutdown();
            Waits.result(done, Deadline.after(CLOSE));
        }
    }
}

package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;

/** Waiting under a deadline, with one treatment of interrupts. */
public final class Waits {
    private Waits() {}

    /** Empty if the deadline comes first. */
    public static <T> Optional<T> result(CompletableFuture<T> future, Deadline deadline) {
        try {
            return Optional.of(future.get(deadline.remaining().toNanos(), TimeUnit.NANOSECONDS));
        } catch (TimeoutException e) {
            return Optional.empty();
        } catch (ExecutionException e) {
            throw new DesktopException(ReasonCode.DESKTOP_ERROR, String.valueOf(e.getCause()), e);
        } catch (InterruptedException e) {
            throw interrupted(e);
        }
    }

    /** Tests the condition every {@code recheck}, for what no event announces. False if the deadline comes first. */
    public static boolean poll(BooleanSupplier condition, Duration recheck, Deadline deadline) {
        return new ChangeCounter().until(condition, recheck, deadline);
    }

    public static void sleep(Deadline until) {
        new ChangeCounter().awaitAfter(0, until);
    }

    public static DesktopException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new DesktopException(ReasonCode.STOPPED, "Interrupted while waiting for the desktop.", cause);
    }
}

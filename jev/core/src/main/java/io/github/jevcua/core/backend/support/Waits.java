package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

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

    public static DesktopException interrupted(InterruptedException cause) {
        Thread.currentThread().interrupt();
        return new DesktopException(ReasonCode.STOPPED, "Interrupted while waiting for the desktop.", cause);
    }
}

package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;

/** A count of changes that threads can wait on. */
public final class ChangeCounter {
    private long count;

    public synchronized long count() {
        return count;
    }

    /** Counts one change, and wakes those who wait. */
    public synchronized void beat() {
        count++;
        notifyAll();
    }

    /** Returns the count once it has passed {@code since}, or at the deadline. */
    public synchronized long awaitAfter(long since, Deadline deadline) {
        try {
            while (count <= since && !deadline.expired()) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
            }
            return count;
        } catch (InterruptedException e) {
            throw Waits.interrupted(e);
        }
    }

    /** Tests the condition after each change, and at least every {@code recheck} for changes that nothing announces. */
    public boolean until(BooleanSupplier condition, Duration recheck, Deadline deadline) {
        while (true) {
            long seen = count();
            if (condition.getAsBoolean()) {
                return true;
            }
            if (deadline.expired()) {
                return false;
            }
            awaitAfter(seen, deadline.atMost(recheck));
        }
    }
}

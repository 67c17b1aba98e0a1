package io.github.jevcua.testkit;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.MonotonicClock;
import java.time.Duration;
import java.util.Comparator;
import java.util.PriorityQueue;

/**
 * A clock that moves only when it is told to. Give the same one to a {@link FakeDesktop} and to the runtime's builder,
 * and the runtime's waits for the screen take no real time.
 */
public final class FakeClock implements MonotonicClock {
    private record Event(long atNanos, long order, Runnable change) {}

    private final PriorityQueue<Event> events =
            new PriorityQueue<>(Comparator.comparingLong(Event::atNanos).thenComparingLong(Event::order));
    private long now;
    private long scheduled;

    @Override
    public synchronized long nanos() {
        return now;
    }

    /** Runs {@code change} once the clock has moved on by {@code delay}. */
    public synchronized void schedule(Duration delay, Runnable change) {
        events.add(new Event(now + delay.toNanos(), scheduled++, change));
    }

    /** Moves on, and runs what falls due on the way. */
    public void advance(Duration duration) {
        for (Deadline end = after(duration); runNext(end); ) {
            // One change has run.
        }
    }

    /** Runs the next change that is due by {@code limit}. If there is none, moves to the limit and returns false. */
    boolean runNext(Deadline limit) {
        Event next;
        synchronized (this) {
            long end = now + limit.remaining().toNanos();
            next = events.peek();
            if (next == null || next.atNanos > end) {
                now = end;
                return false;
            }
            now = events.remove().atNanos;
        }
        next.change.run();
        return true;
    }
}

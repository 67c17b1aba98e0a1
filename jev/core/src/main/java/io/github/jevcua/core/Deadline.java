package io.github.jevcua.core;

import java.time.Duration;

/** A moment on the monotonic clock by which a call must return. */
public final class Deadline {
    private final MonotonicClock clock;
    private final long atNanos;

    Deadline(MonotonicClock clock, long atNanos) {
        this.clock = clock;
        this.atNanos = atNanos;
    }

    public static Deadline after(Duration duration) {
        return MonotonicClock.SYSTEM.after(duration);
    }

    /** The time left, never negative. */
    public Duration remaining() {
        return Duration.ofNanos(Math.max(0, atNanos - clock.nanos()));
    }

    public boolean expired() {
        return atNanos - clock.nanos() <= 0;
    }

    /** This deadline, or {@code limit} from now if that comes first. */
    public Deadline atMost(Duration limit) {
        return remaining().compareTo(limit) <= 0 ? this : clock.after(limit);
    }
}

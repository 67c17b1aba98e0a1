package io.github.jevcua.core;

import java.time.Duration;

/** A moment on the monotonic clock by which a call must return. */
public final class Deadline {
    private final long atNanos;

    private Deadline(long atNanos) {
        this.atNanos = atNanos;
    }

    public static Deadline after(Duration duration) {
        return new Deadline(System.nanoTime() + duration.toNanos());
    }

    /** The time left, never negative. */
    public Duration remaining() {
        return Duration.ofNanos(Math.max(0, atNanos - System.nanoTime()));
    }

    public boolean expired() {
        return atNanos - System.nanoTime() <= 0;
    }

    /** This deadline, or {@code limit} from now if that comes first. */
    public Deadline atMost(Duration limit) {
        return remaining().compareTo(limit) <= 0 ? this : after(limit);
    }
}

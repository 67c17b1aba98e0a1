package io.github.jevcua.core;

import java.time.Duration;

/** The clock that the runtime's waits and time limits run on. A test can give it one that it drives. */
@FunctionalInterface
public interface MonotonicClock {
    MonotonicClock SYSTEM = System::nanoTime;

    /** Nanoseconds since some fixed moment. */
    long nanos();

    default Deadline after(Duration duration) {
        return new Deadline(this, nanos() + duration.toNanos());
    }
}

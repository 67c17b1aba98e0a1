package io.github.jevcua.app.bench;

/** What one side of a comparison took. */
public sealed interface Amount permits Timings, Tokens {
    /** The figure that is compared. */
    double median();
}

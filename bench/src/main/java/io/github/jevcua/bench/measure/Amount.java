package io.github.jevcua.bench.measure;

/** What one side of a comparison took. */
public sealed interface Amount permits Timings, Tokens {
    /** The figure that is compared. */
    double median();
}

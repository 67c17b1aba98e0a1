package io.github.jevcua.app.bench;

import java.util.List;
import java.util.Locale;

/** The times of one side of a comparison, in milliseconds. */
public record Timings(double median, double p95) {
    static Timings ofNanos(List<Long> nanos) {
        List<Long> sorted = nanos.stream().sorted().toList();
        return new Timings(
                sorted.get(sorted.size() / 2) / 1e6, sorted.get((int) Math.ceil(sorted.size() * 0.95) - 1) / 1e6);
    }

    @Override
    public String toString() {
        return String.format(Locale.ROOT, "%.2f (%.2f)", median, p95);
    }
}

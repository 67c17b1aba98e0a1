package io.github.jevcua.bench.measure;

import java.util.List;
import java.util.Locale;

/**
 * The times of one side of a comparison, in milliseconds.
 *
 * @param spread from the first quartile to the third
 */
public record Timings(double median, double p95, double spread) implements Amount {
    public static Timings ofNanos(List<Long> nanos) {
        double[] millis =
                nanos.stream().mapToDouble(time -> time / 1e6).sorted().toArray();
        return new Timings(
                quantile(millis, 0.5), quantile(millis, 0.95), quantile(millis, 0.75) - quantile(millis, 0.25));
    }

    /** Interpolated, so that few rounds do not make it jump. */
    private static double quantile(double[] sorted, double share) {
        double rank = share * (sorted.length - 1);
        int below = (int) rank;
        return sorted[below] + (rank - below) * (sorted[(int) Math.ceil(rank)] - sorted[below]);
    }

    /** Three figures or so: more would be noise. */
    public static String rounded(double number) {
        return String.format(Locale.ROOT, number < 1 ? "%.2f" : number < 100 ? "%.1f" : "%.0f", number);
    }

    @Override
    public String toString() {
        return rounded(median) + " (" + rounded(p95) + ", " + rounded(spread) + ")";
    }
}

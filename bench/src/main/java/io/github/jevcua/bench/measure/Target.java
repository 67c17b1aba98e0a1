package io.github.jevcua.bench.measure;

import io.github.jevcua.core.backend.support.ControlNumbers;
import java.util.Locale;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleFunction;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** How our figure and the peer's make one number, and what that number must be. */
public record Target(
        String wording,
        DoubleFunction<String> format,
        DoubleBinaryOperator compare,
        @Nullable DoublePredicate holds) {
    /** For a row that only informs. */
    public static final Target NONE = new Target("none", Target::speed, (ours, peer) -> peer / ours, null);

    public Target called(String other) {
        return new Target(other, format, compare, holds);
    }

    /** The same figure, for a row that only informs. */
    public Target waived() {
        return new Target(NONE.wording, format, compare, null);
    }

    public static Target timesFaster(double times) {
        return new Target(
                ControlNumbers.format(times), Target::speed, (ours, peer) -> peer / ours, ratio -> ratio >= times);
    }

    public static Target timesFewer(int times) {
        return new Target(
                String.valueOf(times), as("%.1f times fewer"), (ours, peer) -> peer / ours, ratio -> ratio >= times);
    }

    public static Target timesAsLong(double most) {
        return new Target(
                ControlNumbers.format(most),
                as("%.2f times as long"),
                (ours, peer) -> ours / peer,
                ratio -> ratio <= most);
    }

    public static Target percentUnder(int limit) {
        return new Target(
                "under " + limit + "%", as("%.1f%%"), (ours, peer) -> 100 * ours / peer, share -> share < limit);
    }

    public static Target millisMore(int most) {
        return new Target(most + " ms", as("%.0f ms more"), (ours, peer) -> ours - peer, more -> more <= most);
    }

    private static String speed(double ratio) {
        return ratio < 1
                ? as("%.1f times slower").apply(1 / ratio)
                : as("%.1f times faster").apply(ratio);
    }

    private static DoubleFunction<String> as(String format) {
        return figure -> String.format(Locale.ROOT, format, figure);
    }
}

package io.github.jevcua.app.bench;

import io.github.jevcua.core.internal.Numbers;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoublePredicate;
import org.jspecify.annotations.Nullable;

/** How our figure and the peer's make one number, and what that number must be. */
record Target(
        String wording,
        String format,
        DoubleBinaryOperator compare,
        @Nullable DoublePredicate holds) {
    private static final String FASTER = "%.1f times faster";

    /** For a row that only informs. */
    static final Target NONE = new Target("none", FASTER, (ours, peer) -> peer / ours, null);

    Target called(String other) {
        return new Target(other, format, compare, holds);
    }

    /** The same figure, for a row that only informs. */
    Target waived() {
        return new Target(NONE.wording, format, compare, null);
    }

    static Target timesFaster(int times) {
        return new Target(String.valueOf(times), FASTER, (ours, peer) -> peer / ours, ratio -> ratio >= times);
    }

    static Target timesFewer(int times) {
        return new Target(
                String.valueOf(times), "%.1f times fewer", (ours, peer) -> peer / ours, ratio -> ratio >= times);
    }

    static Target timesAsLong(double most) {
        return new Target(
                Numbers.format(most), "%.2f times as long", (ours, peer) -> ours / peer, ratio -> ratio <= most);
    }

    static Target percentUnder(int limit) {
        return new Target("under " + limit + "%", "%.1f%%", (ours, peer) -> 100 * ours / peer, share -> share < limit);
    }

    static Target millisMore(int most) {
        return new Target(most + " ms", "%.0f ms more", (ours, peer) -> ours - peer, more -> more <= most);
    }
}

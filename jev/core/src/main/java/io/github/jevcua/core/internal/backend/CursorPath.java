package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.Deadline;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where the drawn cursor is at each moment. A back end aims it, and one thread at a time paints it. */
public final class CursorPath {
    /** How long it stays once it has arrived. */
    public static final Duration LINGER = Duration.ofMillis(1500);

    public static final Duration FRAME = Duration.ofMillis(16);

    /** The first glide comes from this far below and to the right. */
    private static final int APPROACH = 80;

    public record Point(int x, int y) {}

    private @Nullable Point last;
    private Point from = new Point(0, 0);
    private Point to = from;
    private Duration travel = Duration.ZERO;
    private Deadline arrival = Deadline.after(Duration.ZERO);
    private Deadline end = arrival;
    private boolean painted;

    /** Sets off from where it was last. True if nobody paints it yet, in which case the caller must. */
    public synchronized boolean aim(int x, int y, Duration time) {
        from = last == null ? new Point(x + APPROACH, y + APPROACH) : position();
        to = new Point(x, y);
        last = to;
        travel = time;
        arrival = Deadline.after(time);
        end = Deadline.after(time.plus(LINGER));
        boolean unpainted = !painted;
        painted = true;
        return unpainted;
    }

    public synchronized Point origin() {
        return from;
    }

    /** Where to paint it now. Empty once its time is up, which ends the painter's job. */
    public synchronized Optional<Point> next() {
        painted = !end.expired();
        return painted ? Optional.of(position()) : Optional.empty();
    }

    /** Takes it away at the next frame. */
    public synchronized void dismiss() {
        end = Deadline.after(Duration.ZERO);
    }

    /** For a painter that cannot go on. */
    public synchronized void abandon() {
        painted = false;
    }

    /** Slow at both ends, as a hand moves. */
    private Point position() {
        double done = travel.isZero() ? 1 : 1 - (double) arrival.remaining().toNanos() / travel.toNanos();
        double eased = done * done * (3 - 2 * done);
        return new Point(
                (int) Math.round(from.x + eased * (to.x - from.x)), (int) Math.round(from.y + eased * (to.y - from.y)));
    }
}

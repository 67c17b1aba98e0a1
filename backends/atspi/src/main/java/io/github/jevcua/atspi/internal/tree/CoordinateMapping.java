package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.core.Bounds;

/** Turns a toolkit's coordinates, which may be scaled or local to a window, into the screen's pixels. */
public record CoordinateMapping(double scale, double right, double down) {
    static final CoordinateMapping SAME = new CoordinateMapping(1, 0, 0);

    /** Desktops scale in steps of an eighth at the finest; a smaller difference in size is a border. */
    private static final double STEP = 0.125;

    /** From one rectangle as the toolkit reports it and as the X server does. */
    static CoordinateMapping matching(Bounds reported, Bounds actual) {
        double ratio =
                Math.min((double) actual.width() / reported.width(), (double) actual.height() / reported.height());
        return centred(reported, actual, Math.max(1, Math.round(ratio / STEP) * STEP));
    }

    static CoordinateMapping centred(Bounds reported, Bounds actual, double scale) {
        return new CoordinateMapping(
                scale,
                actual.x() + (actual.width() - scale * reported.width()) / 2 - scale * reported.x(),
                actual.y() + (actual.height() - scale * reported.height()) / 2 - scale * reported.y());
    }

    /** How many pixels the two rectangles' sizes differ by, once scaled. */
    static double misfit(Bounds reported, Bounds actual) {
        Bounds placed = matching(reported, actual).apply(reported);
        return Math.abs(placed.width() - actual.width()) + Math.abs(placed.height() - actual.height());
    }

    Bounds apply(Bounds bounds) {
        return new Bounds(
                (int) Math.round(bounds.x() * scale + right),
                (int) Math.round(bounds.y() * scale + down),
                (int) Math.round(bounds.width() * scale),
                (int) Math.round(bounds.height() * scale));
    }

    public int toolkitX(int x) {
        return (int) Math.round((x - right) / scale);
    }

    public int toolkitY(int y) {
        return (int) Math.round((y - down) / scale);
    }
}

package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Bounds;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Arithmetic on rectangles. */
public final class Geometry {
    public static final Bounds NOWHERE = new Bounds(Integer.MIN_VALUE, Integer.MIN_VALUE, 0, 0);

    private Geometry() {}

    /** ATK puts a widget that is not drawn at the smallest coordinates; other toolkits give it no size. */
    public static boolean isPlaced(Bounds bounds) {
        return bounds.width() > 0 && bounds.height() > 0 && bounds.x() > Integer.MIN_VALUE / 2;
    }

    public static Optional<Bounds> overlap(Bounds a, Bounds b) {
        if (!isPlaced(a) || !isPlaced(b)) {
            return Optional.empty();
        }
        int x = Math.max(a.x(), b.x());
        int y = Math.max(a.y(), b.y());
        Bounds shared = new Bounds(x, y, Math.min(a.right(), b.right()) - x, Math.min(a.bottom(), b.bottom()) - y);
        return Optional.of(shared).filter(Geometry::isPlaced);
    }

    public static Bounds moved(Bounds bounds, int right, int down) {
        return new Bounds(bounds.x() + right, bounds.y() + down, bounds.width(), bounds.height());
    }

    /** @param margins left, right, top and bottom; a {@code sign} of -1 shrinks */
    public static Bounds grown(Bounds bounds, List<Integer> margins, int sign) {
        return new Bounds(
                bounds.x() - sign * margins.get(0),
                bounds.y() - sign * margins.get(2),
                bounds.width() + sign * (margins.get(0) + margins.get(1)),
                bounds.height() + sign * (margins.get(2) + margins.get(3)));
    }

    /** The largest part of the area that lies in one of the others. */
    public static Optional<Bounds> largestOverlap(Bounds area, Stream<Bounds> others) {
        return others.flatMap(other -> overlap(area, other).stream())
                .max(Comparator.comparing(part -> (long) part.width() * part.height()));
    }
}

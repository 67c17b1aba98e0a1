package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.Collections;

/** Relations between rectangles. */
final class Areas {
    private Areas() {}

    static Bounds union(Bounds a, Bounds b) {
        int x = Math.min(a.x(), b.x());
        int y = Math.min(a.y(), b.y());
        return new Bounds(x, y, Math.max(a.right(), b.right()) - x, Math.max(a.bottom(), b.bottom()) - y);
    }

    static Bounds inset(Bounds area, int by) {
        return Geometry.grown(area, Collections.nCopies(4, by), -1);
    }

    static boolean holds(Bounds outer, Bounds inner) {
        return outer.contains(inner.centerX(), inner.centerY());
    }

    static boolean samePlace(Bounds a, Bounds b) {
        return holds(a, b) && holds(b, a);
    }

    static boolean sameLine(Bounds a, Bounds b) {
        return Math.abs(a.centerY() - b.centerY()) <= Math.max(a.height(), b.height()) / 2;
    }
}

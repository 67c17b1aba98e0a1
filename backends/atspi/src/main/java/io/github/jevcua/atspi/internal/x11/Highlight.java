package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.backend.CursorImage;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** A frame of four thin windows that bypass the window manager and let the pointer through. */
public final class Highlight {
    private static final int CREATE_WINDOW = 1;
    private static final int MAP_WINDOW = 8;
    private static final int SHAPE_RECTANGLES = 1;
    private static final byte INPUT_SHAPE = 2;
    private static final int BACKGROUND_AND_OVERRIDE_REDIRECT = 1 << 1 | 1 << 9;

    private static final int THICKNESS = 3;
    private static final long SHOWN_MILLIS = 1500;

    private Highlight() {}

    /** @param own a connection for this frame alone, which goes when that is closed */
    public static Outcome show(Display own, Bounds wanted) {
        CompletableFuture.delayedExecutor(SHOWN_MILLIS, TimeUnit.MILLISECONDS).execute(own::close);
        Xcb xcb = own.xcb();
        int shape = xcb.extension("SHAPE");
        if (shape == 0) {
            return Outcome.notSent("The X server lacks the SHAPE extension, so a frame would take clicks.");
        }
        Bounds area = Geometry.overlap(wanted, own.screen()).orElse(null);
        if (area == null) {
            return Outcome.notSent("That area is not on the screen.");
        }
        Bounds outer = Geometry.grown(area, Collections.nCopies(4, THICKNESS), 1);
        for (Bounds side : List.of(
                new Bounds(outer.x(), outer.y(), outer.width(), THICKNESS),
                new Bounds(outer.x(), area.bottom(), outer.width(), THICKNESS),
                new Bounds(outer.x(), area.y(), THICKNESS, area.height()),
                new Bounds(area.right(), area.y(), THICKNESS, area.height()))) {
            int window = create(xcb, side);
            ByteBuffer noInput =
                    Xcb.request(shape, SHAPE_RECTANGLES, 3).put(5, INPUT_SHAPE).putInt(8, window);
            xcb.tell(List.of(noInput, Xcb.request(MAP_WINDOW, 0, 1).putInt(window)));
        }
        own.screen(); // A round trip, after which the frame is up.
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }

    /** Makes a window, and does not show it. */
    static int create(Xcb xcb, Bounds bounds) {
        return create(xcb, xcb.root(), bounds, CursorImage.FILL);
    }

    static int create(Xcb xcb, int parent, Bounds bounds, int colour) {
        int window = xcb.newId();
        xcb.tell(List.of(Xcb.request(CREATE_WINDOW, 0, 9)
                .putInt(window)
                .putInt(parent)
                .putShort((short) bounds.x())
                .putShort((short) bounds.y())
                .putShort((short) bounds.width())
                .putShort((short) bounds.height())
                .putLong(0) // No border, and the parent's class and visual.
                .putInt(BACKGROUND_AND_OVERRIDE_REDIRECT)
                .putInt(colour)
                .putInt(1)));
        return window;
    }
}

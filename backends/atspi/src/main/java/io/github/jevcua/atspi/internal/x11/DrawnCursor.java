package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.CursorImage;
import io.github.jevcua.core.internal.backend.CursorPath;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** An arrow-shaped window that bypasses the window manager and lets the pointer through. */
public final class DrawnCursor {
    private static final System.Logger LOG = System.getLogger(DrawnCursor.class.getName());
    private static final int MAP_WINDOW = 8;
    private static final int UNMAP_WINDOW = 10;
    private static final int CONFIGURE_WINDOW = 12;
    private static final short POSITION_AND_STACKING = 1 | 1 << 1 | 1 << 6;
    private static final int ON_TOP = 0;
    private static final int SHAPE_RECTANGLES = 1;
    private static final byte OUTLINE_SHAPE = 0;
    private static final byte INPUT_SHAPE = 2;
    private static final int REDIRECT_SUBWINDOWS = 2;

    /** @param display a connection for this window alone, which goes when that is closed */
    private record Sprite(Display display, int window) {}

    private final CursorPath glide = new CursorPath();
    private @Nullable Sprite sprite;

    public synchronized Outcome show(int x, int y, Duration travel, Supplier<Display> connect) {
        if (glide.aim(x, y, travel)) {
            try {
                sprite = create(connect.get());
            } catch (DesktopException e) {
                glide.abandon();
                return Outcome.notSent(String.valueOf(e.getMessage()));
            }
            DaemonThreads.start("jev-cursor", this::paint);
        }
        Sprite shown = Objects.requireNonNull(sprite);
        move(shown, glide.origin());
        shown.display.xcb().tell(List.of(Xcb.request(MAP_WINDOW, 0, 1).putInt(shown.window)));
        return Outcome.confirmed(Outcome.Transport.NATIVE);
    }

    /** Returns once it is off the screen, where it stays until the next glide. */
    public synchronized void hide() {
        if (sprite != null) {
            sprite.display.xcb().tell(List.of(Xcb.request(UNMAP_WINDOW, 0, 1).putInt(sprite.window)));
            sprite.display.screen(); // A round trip.
        }
    }

    /** Waits for nothing. */
    public void dismiss() {
        glide.dismiss();
    }

    private void paint() {

        while (paintFrame()) {
            Waits.sleep(Deadline.after(CursorPath.FRAME));
        }
    }

    private synchronized boolean paintFrame() {
        Sprite shown = Objects.requireNonNull(sprite);
        try {
            Optional<CursorPath.Point> at = glide.next();
            if (at.isPresent()) {
                move(shown, at.get());
                return true;
            }
        } catch (DesktopException e) {
            LOG.log(System.Logger.Level.DEBUG, "The cursor's display has gone", e);
            glide.abandon();
        }
        sprite = null;
        shown.display.close();
        return false;
    }

    private static void move(Sprite sprite, CursorPath.Point to) {
        sprite.display
                .xcb()
                .tell(List.of(Xcb.request(CONFIGURE_WINDOW, 0, 5)
                        .putInt(sprite.window)
                        .putShort(POSITION_AND_STACKING)
                        .putShort((short) 0)
                        .putInt(to.x())
                        .putInt(to.y())
                        .putInt(ON_TOP)));
    }

    private static Sprite create(Display own) {
        Xcb xcb = own.xcb();
        if (xcb.extension("SHAPE") == 0 || xcb.extension("Composite") == 0) {
            own.close();
            throw new DesktopException(
                    ReasonCode.ACTION_FAILED,
                    "The X server lacks SHAPE or Composite, so a cursor would be in the way.");
        }
        // While this connection lasts, the server keeps every window's pixels. What the cursor covered is then back
        // as soon as it is hidden, and a picture need not wait for the app to draw it again.
        xcb.tell(List.of(
                Xcb.request(xcb.extension("Composite"), REDIRECT_SUBWINDOWS, 2).putInt(xcb.root())));
        Bounds box = new Bounds(0, 0, CursorImage.WIDTH, CursorImage.HEIGHT);
        int edge = Highlight.create(xcb, xcb.root(), box, CursorImage.EDGE);
        int fill = Highlight.create(xcb, edge, box, CursorImage.FILL);
        xcb.tell(List.of(
                shape(xcb, edge, OUTLINE_SHAPE, Set.of(CursorImage.EDGE, CursorImage.FILL)),
                shape(xcb, fill, OUTLINE_SHAPE, Set.of(CursorImage.FILL)),
                shape(xcb, edge, INPUT_SHAPE, Set.of()),
                Xcb.request(MAP_WINDOW, 0, 1).putInt(fill)));
        return new Sprite(own, edge);
    }

    /** Limits the window to the arrow's pixels of these colours. */
    private static ByteBuffer shape(Xcb xcb, int window, byte kind, Set<Integer> colours) {
        int[] pixels = IntStream.range(0, CursorImage.WIDTH * CursorImage.HEIGHT)
                .filter(pixel ->
                        colours.contains(CursorImage.colourAt(pixel % CursorImage.WIDTH, pixel / CursorImage.WIDTH)))
                .toArray();
        ByteBuffer request = Xcb.request(xcb.extension("SHAPE"), SHAPE_RECTANGLES, 3 + 2 * pixels.length)
                .put(5, kind)
                .putInt(8, window)
                .position(16);
        for (int pixel : pixels) {
            request.putShort((short) (pixel % CursorImage.WIDTH)).putShort((short) (pixel / CursorImage.WIDTH));
            request.putShort((short) 1).putShort((short) 1);
        }
        return request;
    }
}

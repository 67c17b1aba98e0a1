package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.CoreFoundation;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.support.Refusal;
import java.nio.charset.StandardCharsets;
import java.util.List;

/**
 * Posts Quartz events. A key's release is posted with its press, and modifiers are only flags on those two events, so
 * no key can stay down.
 */
public final class InputDevices {
    private static final int PRIVATE_STATE = -1;
    private static final int COMBINED_STATE = 0;
    private static final int HID_TAP = 0;
    private static final int LEFT_DOWN = 1;
    private static final int LEFT_UP = 2;
    private static final int RIGHT_DOWN = 3;
    private static final int RIGHT_UP = 4;
    private static final int MOVED = 5;
    private static final int LEFT_DRAGGED = 6;
    private static final int CLICK_STATE = 1;
    private static final int PIXELS = 0;
    private static final int MAX_UNITS = 4;

    private final MacSystem.Library graphics;
    private final CoreFoundation cf;
    private final CoreFoundation.Owned source;
    private boolean dragging;
    private int originX;
    private int originY;

    public InputDevices(MacSystem mac) {
        graphics = mac.graphics;
        cf = mac.cf;
        source = cf.own(graphics.word("CGEventSourceCreate", PRIVATE_STATE));
    }

    /** Asked of an event that is never posted, as the input-source functions trap off the main thread. */
    String typedBy(int code) {
        try (CoreFoundation.Owned event = event("CGEventCreateKeyboardEvent", source.ref, code, 1)) {
            long[] length = {0};
            byte[] units = new byte[MAX_UNITS * Character.BYTES];
            graphics.run("CGEventKeyboardGetUnicodeString", event.ref, (long) MAX_UNITS, length, units);
            return new String(
                    units, 0, (int) Math.min(length[0], MAX_UNITS) * Character.BYTES, StandardCharsets.UTF_16LE);
        }
    }

    /** To one process, so that no other app can receive it. The text, if any, replaces what the key would type. */
    void key(int pid, int code, long flags, String text) {
        try (CoreFoundation.Owned down = event("CGEventCreateKeyboardEvent", source.ref, code, 1);
                CoreFoundation.Owned up = event("CGEventCreateKeyboardEvent", source.ref, code, 0)) {
            for (CoreFoundation.Owned event : List.of(down, up)) {
                // Also when there are none: flags left from a chord would make a shortcut of the text.
                graphics.run("CGEventSetFlags", event.ref, flags);
                if (!text.isEmpty()) {
                    graphics.run(
                            "CGEventKeyboardSetUnicodeString",
                            event.ref,
                            (long) text.length(),
                            text.getBytes(StandardCharsets.UTF_16LE));
                }
                graphics.run("CGEventPostToPid", pid, event.ref);
            }
        }
    }

    void point(int x, int y, Operation kind, long flags) {
        boolean right = kind == Operation.RIGHT_CLICK;
        mouse(MOVED, x, y, 0, flags);
        for (int count = 1; count <= Gesture.clicks(kind); count++) {
            mouse(right ? RIGHT_DOWN : LEFT_DOWN, x, y, count, flags);
            mouse(right ? RIGHT_UP : LEFT_UP, x, y, count, flags);
        }
        if (flags != 0) {
            // The system takes the keys to be as the last event had them.
            mouse(MOVED, x, y, 0);
        }
    }

    void wheel(int x, int y, Direction direction, int pixels) {
        int up = direction == Direction.UP ? pixels : direction == Direction.DOWN ? -pixels : 0;
        int left = direction == Direction.LEFT ? pixels : direction == Direction.RIGHT ? -pixels : 0;
        mouse(MOVED, x, y, 0);
        try (CoreFoundation.Owned event = event("CGEventCreateScrollWheelEvent2", source.ref, PIXELS, 2, up, left, 0)) {
            graphics.run("CGEventSetLocation", event.ref, (double) x, (double) y);
            post(event, 0);
        }
    }

    synchronized void grab(int x, int y) {
        mouse(MOVED, x, y, 0);
        mouse(LEFT_DOWN, x, y, 1);
        dragging = true;
        originX = x;
        originY = y;
    }

    void dragTo(int x, int y) {
        mouse(LEFT_DRAGGED, x, y, 1);
    }

    synchronized void drop(int x, int y) {
        mouse(LEFT_UP, x, y, 1);
        dragging = false;
    }

    /** A drag that is cut short ends where it began, not on whatever lies halfway. */
    public synchronized void release() {
        if (dragging) {
            dragTo(originX, originY);
            drop(originX, originY);
        }
    }

    /** For a drag that another process began. Nothing takes a drop in the corner of the menu bar. */
    public void releaseAbandoned() {
        if (graphics.holds("CGEventSourceButtonState", COMBINED_STATE, 0)) {
            dragTo(0, 0);
            drop(0, 0);
        }
    }

    public void close() {
        source.close();
    }

    private void mouse(int type, int x, int y, long clicks) {
        mouse(type, x, y, clicks, 0);
    }

    private void mouse(int type, int x, int y, long clicks, long flags) {
        int button = type == RIGHT_DOWN || type == RIGHT_UP ? 1 : 0;
        try (CoreFoundation.Owned event =
                event("CGEventCreateMouseEvent", source.ref, type, (double) x, (double) y, button)) {
            graphics.run("CGEventSetIntegerValueField", event.ref, CLICK_STATE, clicks);
            post(event, flags);
        }
    }

    private void post(CoreFoundation.Owned event, long flags) {
        graphics.run("CGEventSetFlags", event.ref, flags);
        graphics.run("CGEventPost", HID_TAP, event.ref);
    }

    private CoreFoundation.Owned event(String creator, Object... arguments) {
        CoreFoundation.Owned event = cf.own(graphics.word(creator, arguments));
        if (event.isNull()) {
            throw new Refusal("macOS takes no input from this process. Run it in the logged-in user's session.");
        }
        return event;
    }
}

package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.core.Direction;
import io.github.jevcua.core.backend.support.Refusal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The X server's test keyboard and pointer. It knows what it holds down, so that any thread can let go of it. */
public final class InputDevices {
    public static final int LEFT = 1;
    public static final int RIGHT = 3;

    public static final Duration FRAME = Duration.ofMillis(20);
    private static final int DRAG_STEPS = 16;

    /** A destination learns what is on offer at one movement, and accepts it at a later one. */
    private static final int DRAG_REST = 4;

    private static final int FAKE_INPUT = 2;
    private static final int KEY_DOWN = 2;
    private static final int KEY_UP = 3;
    private static final int BUTTON_DOWN = 4;
    private static final int BUTTON_UP = 5;
    private static final int MOTION = 6;
    private static final int QUERY_POINTER = 38;
    private static final int LEFT_HELD = 1 << 8;

    private final Xcb xcb;
    private boolean dragging;
    private int lastX = -1;

    public InputDevices(Xcb xcb) {
        this.xcb = xcb;
    }

    /** The modifiers, buttons and keyboard group now in force, as in an X event's state. */
    public int state() {
        return xcb.ask(Xcb.request(QUERY_POINTER, 0, 1).putInt(xcb.root()))
                .map(reply -> Short.toUnsignedInt(reply.getShort(24)))
                .orElse(0);
    }

    /** Presses the keys in order and releases them in reverse, in one write: nothing can stop it half way. */
    void stroke(List<Integer> keycodes) {
        List<ByteBuffer> events = new ArrayList<>();
        for (int i = 0; i < keycodes.size(); i++) {
            events.add(i, event(KEY_DOWN, keycodes.get(i)));
            events.add(i + 1, event(KEY_UP, keycodes.get(i)));
        }
        xcb.tell(events);
    }

    /** Whether the pointer was last moved to this column. */
    public boolean isAt(int x) {
        return lastX == x;
    }

    public void move(int x, int y) {
        lastX = x;
        xcb.tell(List.of(
                event(MOTION, 0).putInt(12, xcb.root()).putShort(24, (short) x).putShort(26, (short) y)));
    }

    public void click(int button, int times) {
        click(button, times, List.of());
    }

    /** In one write, so that no key is left down. */
    void click(int button, int times, List<Integer> heldKeycodes) {
        List<ByteBuffer> events = new ArrayList<>();
        heldKeycodes.forEach(key -> events.add(event(KEY_DOWN, key)));
        for (int i = 0; i < times; i++) {
            events.add(event(BUTTON_DOWN, button));
            events.add(event(BUTTON_UP, button));
        }
        heldKeycodes.forEach(key -> events.add(event(KEY_UP, key)));
        xcb.tell(events);
    }

    /** Holds the button and moves in steps. {@code afterEach} must let a frame pass: apps start a drag, and accept a drop, only frames later. */
    public void drag(int fromX, int fromY, int toX, int toY, Runnable afterEach) {
        hold();
        try {
            for (int step = 1; step <= DRAG_STEPS + DRAG_REST; step++) {
                int done = Math.min(step, DRAG_STEPS);
                move(
                        fromX + (toX - fromX) * done / DRAG_STEPS + (step > DRAG_STEPS ? step % 2 : 0),
                        fromY + (toY - fromY) * done / DRAG_STEPS);
                afterEach.run();
            }
        } finally {
            release();
        }
    }

    public void wheel(Direction direction, int notches) {
        int button = switch (direction) {
            case UP -> 4;
            case DOWN -> 5;
            case LEFT -> 6;
            case RIGHT -> 7;
        };
        click(button, notches);
    }

    private synchronized void hold() {
        dragging = true;
        xcb.tell(List.of(event(BUTTON_DOWN, LEFT)));
    }

    public synchronized void release() {
        if (dragging) {
            dragging = false;
            xcb.tell(List.of(event(BUTTON_UP, LEFT)));
        }
    }

    /** A stroke is one write, so only a drag's button can outlive the process that pressed it. */
    public void releaseAbandoned() {
        if ((state() & LEFT_HELD) != 0) {
            xcb.tell(List.of(event(BUTTON_UP, LEFT)));
        }
    }

    private ByteBuffer event(int type, int detail) {
        int test = xcb.extension("XTEST");
        if (test == 0) {
            throw new Refusal("This X server lacks the XTEST extension, so it takes no input. Turn the extension on.");
        }
        return Xcb.request(test, FAKE_INPUT, 8).put((byte) type).put((byte) detail);
    }
}

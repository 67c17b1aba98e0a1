package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.backend.support.Refusal;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The X server's test keyboard and pointer. It knows what it holds down, so that any thread can let go of it. */
public final class InputDevices implements Pointer {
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

    @Override
    public boolean isAt(int x) {
        return lastX == x;
    }

    @Override
    public void move(int x, int y) {
        lastX = x;
        xcb.tell(List.of(
                event(MOTION, 0).putInt(12, xcb.root()).putShort(24, (short) x).putShort(26, (short) y)));
    }

    @Override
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

    @Override
    public void wheel(Direction direction, int notches) {
        int button = switch (direction) {
            case UP -> 4;
            case DOWN -> 5;
            case LEFT -> 6;
            case RIGHT -> 7;
        };
        click(button, notches);
    }

    @Override
    public synchronized void hold() {
        dragging = true;
        xcb.tell(List.of(event(BUTTON_DOWN, LEFT)));
    }

    @Override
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

package io.github.jevcua.atspi.internal.x11;

import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import io.github.jevcua.core.backend.support.Typing;
import io.github.jevcua.core.backend.support.Waits;
import java.time.Duration;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Input that names no control. It reaches one window, its dialogs and its pop-ups, or nothing. */
public final class GestureSender {
    private static final Duration RECHECK = Duration.ofMillis(15);
    private static final int KEYS_PER_CHECK = 16;
    private static final int LONGEST_TEXT = 10_000;
    private static final int NOTCHES = 3;

    private final Display display;
    private final InputDevices devices;
    private final int window;
    private final SendPermit permit;

    public GestureSender(Display display, InputDevices devices, int window, SendPermit permit) {
        this.display = display;
        this.devices = devices;
        this.window = window;
        this.permit = permit;
    }

    public Outcome send(Gesture gesture) {
        return attempt(() -> {
            if (gesture instanceof Gesture.Click click) {
                click(click);
            } else if (gesture instanceof Gesture.Point point) {
                pointAt(point.x(), point.y());
                try (Keyboard keyboard = new Keyboard(display.xcb(), devices, this::awaitTaken)) {
                    keyboard.clickHolding(point.kind(), point.modifiers());
                }
            } else if (gesture instanceof Gesture.Drag drag) {
                pointAt(drag.toX(), drag.toY());
                pointAt(drag.fromX(), drag.fromY());
                devices.drag(drag.fromX(), drag.fromY(), drag.toX(), drag.toY(), () -> {
                    permit.check();
                    awaitTaken();
                    Waits.poll(() -> false, Pointer.FRAME, permit.deadline().atMost(Pointer.FRAME));
                });
            } else if (gesture instanceof Gesture.Wheel wheel) {
                pointAt(wheel.x(), wheel.y());
                devices.wheel(wheel.direction(), NOTCHES);
            } else if (gesture instanceof Gesture.Keystrokes keys) {
                type(Typing.clean(keys.text()));
            }
        });
    }

    public Outcome press(Chord chord) {
        return attempt(() -> {
            activate();
            try (Keyboard keyboard = new Keyboard(display.xcb(), devices, this::awaitTaken)) {
                sendingKeys();
                keyboard.press(chord);
            }
        });
    }

    private Outcome attempt(Runnable input) {
        return permit.outcomeOf(() -> {
            input.run();
            awaitTaken();
        });
    }

    private void click(Gesture.Click click) {
        if (!Set.of(Operation.CLICK, Operation.DOUBLE_CLICK, Operation.RIGHT_CLICK)
                .contains(click.kind())) {
            throw new Refusal("A click is CLICK, DOUBLE_CLICK or RIGHT_CLICK.");
        }
        pointAt(click.x(), click.y());
        devices.click(
                click.kind() == Operation.RIGHT_CLICK ? Pointer.RIGHT : Pointer.LEFT,
                click.kind() == Operation.DOUBLE_CLICK ? 2 : 1);
    }

    private void pointAt(int x, int y) {
        // Not the frame, whose buttons would close the window.
        boolean inside = display.screen().contains(x, y)
                && Stream.concat(display.withDialogs(window).stream(), display.popUpsOf(window).stream())
                        .flatMap(own -> display.bounds(own).stream())
                        .anyMatch(bounds -> bounds.contains(x, y));
        if (!inside) {
            throw new Refusal("The point is outside the window. Look again, and choose one inside it.");
        }
        activate();
        if (!isUncovered(x, y)) {
            display.activate(window);
        }
        devices.move(x, y);
        if (!await(() -> isUncovered(x, y))) {
            throw new Refusal("Another window covers that point. Close or move it first.");
        }
        permit.willSend(Transport.POINTER);
    }

    private boolean isUncovered(int x, int y) {
        int top = display.outermostAt(x, y);
        return Stream.concat(display.withDialogs(window).stream(), display.popUpsOf(window).stream())
                .filter(own -> display.outermost(own) == top)
                .flatMap(own -> display.bounds(own).stream())
                .anyMatch(bounds -> bounds.contains(x, y));
    }

    private void type(String text) {
        if (text.length() > LONGEST_TEXT || text.contains("\t") || text.contains("\n")) {
            throw new Refusal("Keystrokes are at most " + LONGEST_TEXT
                    + " characters, with no tab or line break. Press those as keys.");
        }
        activate();
        try (Keyboard keyboard = new Keyboard(display.xcb(), devices, this::awaitTaken)) {
            for (String rest = text; !rest.isEmpty(); rest = keyboard.typeSome(rest, KEYS_PER_CHECK)) {
                sendingKeys();
            }
        }
    }

    private void activate() {
        if (!hasKeyboard()) {
            display.activate(window);
            // A window that takes no keys, such as xmessage's, never gets the focus.
            if (display.takesKeys(window) && !await(this::hasKeyboard)) {
                throw new Refusal("The window cannot be brought to the front. Close whatever holds the focus.");
            }
        }
    }

    private boolean hasKeyboard() {
        return display.family(window).contains(display.outermostFocused());
    }

    private void sendingKeys() {
        if (!hasKeyboard()) {
            throw new Refusal("Another window has the keyboard, so no more keys were sent.");
        }
        permit.willSend(Transport.KEYBOARD);
    }

    private boolean await(BooleanSupplier condition) {
        return Waits.poll(condition, RECHECK, permit.deadline().atMost(Display.RESPONSE));
    }

    private void awaitTaken() {
        display.awaitInputTaken(window, permit.deadline().atMost(Display.RESPONSE));
    }
}

package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.atspi.internal.x11.InputDevices;
import io.github.jevcua.atspi.internal.x11.Keyboard;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Pointer and keys for one attempt. Nothing is sent until it is known to reach the intended control. */
final class GuardedInput {
    private static final int KEYS_PER_CHECK = 16;

    private final ActionAttempt attempt;
    private final Optional<InputDevices> devices;

    GuardedInput(ActionAttempt attempt, Optional<InputDevices> devices) {
        this.attempt = attempt;
        this.devices = devices;
    }

    boolean isAvailable() {
        return devices.isPresent();
    }

    boolean canSendTo(Surface surface) {
        return isAvailable() && surface.window() != Display.NONE;
    }

    /** Whether the pointer can get to the control where it is. */
    boolean reaches(Control control) {
        return isAvailable()
                && control.visible().isPresent()
                && (control.inPopUp() || control.surface().window() != Display.NONE);
    }

    void click(Control control, int button, int times) {
        Control reached = aim().pointAt(control);
        attempt.permit.willSend(Transport.POINTER);
        devices().click(button, times);
        awaitTaken(reached.surface());
    }

    void point(Control control, Operation kind, Set<Modifier> modifiers) {
        Control reached = aim().pointAt(control);
        try (Keyboard keyboard = keyboard(reached.surface())) {
            attempt.permit.willSend(Transport.POINTER);
            keyboard.clickHolding(kind, modifiers);
            awaitTaken(reached.surface());
        }
    }

    /** A click that only moves the focus, and so does not count as having sent the command. */
    void clickToFocus(Control control) {
        Control reached = aim().pointAt(control);
        devices().click(InputDevices.LEFT, 1);
        awaitTaken(reached.surface());
    }

    void wheel(Control control, Direction direction, int notches) {
        Control reached = aim().pointAt(control);
        attempt.permit.willSend(Transport.POINTER);
        devices().wheel(direction, notches);
        awaitTaken(reached.surface());
    }

    void drag(Control source, Control destination) {
        Bounds to = aim().visiblePart(aim().pointAt(destination));
        Control held = aim().pointAt(source);
        if (!attempt.reread(destination).flatMap(Control::visible).equals(Optional.of(to))) {
            throw new Refusal("The two controls cannot be seen at the same time. Scroll until both are in view.");
        }
        Bounds from = aim().visiblePart(held);
        attempt.permit.willSend(Transport.POINTER);
        devices().drag(from.centerX(), from.centerY(), to.centerX(), to.centerY(), () -> {
            attempt.permit.check();
            awaitTaken(held.surface());
            attempt.await(() -> false, InputDevices.FRAME);
        });
        awaitTaken(held.surface());
    }

    void press(Surface surface, Chord chord) {
        try (Keyboard keyboard = keyboard(surface)) {
            requireKeyboard(surface);
            attempt.permit.willSend(Transport.KEYBOARD);
            keyboard.press(chord);
            awaitTaken(surface);
        }
    }

    /** Stops as soon as the keys would go elsewhere. */
    void type(Surface surface, String text, BooleanSupplier stillFocused) {
        try (Keyboard keyboard = keyboard(surface)) {
            for (String rest = text; !rest.isEmpty(); rest = keyboard.typeSome(rest, KEYS_PER_CHECK)) {
                requireKeyboard(surface);
                if (!stillFocused.getAsBoolean()) {
                    throw new Refusal("The focus left the field, so typing stopped. Look at what it holds now.");
                }
                attempt.permit.willSend(Transport.KEYBOARD);
            }
        }
    }

    /** Makes the window the active one, and waits until the app knows. */
    void activate(Surface surface) {
        int window = windowOf(surface);
        if (!hasKeyboard(window)) {
            display().activate(window);
            if (!attempt.await(() -> hasKeyboard(window))) {
                throw new Refusal("The window cannot be brought to the front. Close whatever holds the focus.");
            }
            awaitTaken(surface);
        }
    }

    void requireAvailable() {
        if (!isAvailable()) {
            throw new Refusal("This needs pointer or key input, which Wayland lets no program send."
                    + " Use a control that has its own action, or an X11 session.");
        }
    }

    private void requireKeyboard(Surface surface) {
        if (!hasKeyboard(windowOf(surface))) {
            throw new Refusal("Another window took the keyboard, so no more keys were sent.");
        }
    }

    private boolean hasKeyboard(int window) {
        int focused = display().outermostFocused();
        return focused == display().outermost(window)
                || (display().isPopUp(focused)
                        && display().pid(focused) == attempt.reader().app().pid());
    }

    private PointerPositioner aim() {
        return new PointerPositioner(attempt, this, display(), devices());
    }

    private Keyboard keyboard(Surface surface) {
        return new Keyboard(display().xcb(), devices(), () -> awaitTaken(surface));
    }

    private void awaitTaken(Surface surface) {
        Surface window = surface.popUp() ? attempt.reader().latest().front() : surface;
        display().awaitInputTaken(window.window(), attempt.deadline().atMost(Display.RESPONSE));
    }

    int windowOf(Surface surface) {
        requireAvailable();
        if (surface.window() == Display.NONE) {
            throw new Refusal("The window is not on this X display, so no input can be sent to it.");
        }
        return surface.window();
    }

    private Display display() {
        requireAvailable();
        return attempt.reader().display().orElseThrow();
    }

    private InputDevices devices() {
        requireAvailable();
        return devices.orElseThrow();
    }
}

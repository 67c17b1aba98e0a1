package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.device.Keys;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.atspi.internal.x11.InputDevices;
import io.github.jevcua.atspi.internal.x11.Keyboard;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.backend.support.Refusal;

/** Input through the X server, which knows where each window is and which has the keyboard. */
public final class X11Seat implements Seat {
    private final ActionAttempt attempt;
    private final Display display;
    private final InputDevices devices;

    public X11Seat(ActionAttempt attempt, Display display, InputDevices devices) {
        this.attempt = attempt;
        this.display = display;
        this.devices = devices;
    }

    @Override
    public void prepare() {
        // X11 asks no one's consent.
    }

    @Override
    public boolean offersInput(Surface surface) {
        return true;
    }

    @Override
    public boolean canSendTo(Surface surface) {
        return surface.window() != Display.NONE;
    }

    @Override
    public boolean knowsPlaceOf(Control control) {
        return true;
    }

    @Override
    public boolean typesAnyCharacter() {
        return true;
    }

    @Override
    public boolean mayDrop(Key key) {
        return false;
    }

    @Override
    public void requireKeys() {
        // An X server always has a keyboard.
    }

    @Override
    public boolean hasKeyboard(Surface surface) {
        int window = windowOf(surface);
        int focused = display.outermostFocused();
        return focused == display.outermost(window) || isOwnPopUp(focused);
    }

    @Override
    public boolean isKeyboardInDoubt(Surface surface) {
        return false;
    }

    @Override
    public void raise(Surface surface) {
        display.activate(windowOf(surface));
    }

    @Override
    public Bounds screen() {
        return display.screen();
    }

    @Override
    public boolean isUncovered(Control control, int x, int y) {
        int top = display.outermostAt(x, y);
        return control.inPopUp() ? isOwnPopUp(top) : top == display.outermost(windowOf(control.surface()));
    }

    @Override
    public Keys keys(Surface surface) {
        return new Keyboard(display.xcb(), devices, () -> awaitTaken(surface));
    }

    @Override
    public Pointer pointer() {
        return devices;
    }

    @Override
    public void awaitTaken(Surface surface) {
        Surface window = surface.popUp() ? attempt.reader().latest().front() : surface;
        display.awaitInputTaken(window.window(), attempt.deadline().atMost(Display.RESPONSE));
    }

    private boolean isOwnPopUp(int window) {
        return display.isPopUp(window)
                && display.pid(window) == attempt.reader().app().pid();
    }

    private static int windowOf(Surface surface) {
        if (surface.window() == Display.NONE) {
            throw new Refusal("The window is not on this X display, so no input can be sent to it.");
        }
        return surface.window();
    }
}

package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.device.Keys;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** Pointer and keys for one attempt. Nothing is sent until it is known to reach the intended control. */
final class GuardedInput {
    private static final int KEYS_PER_CHECK = 16;

    private final ActionAttempt attempt;
    private final Seat seat;

    GuardedInput(ActionAttempt attempt, Seat seat) {
        this.attempt = attempt;
        this.seat = seat;
    }

    Seat seat() {
        return seat;
    }

    boolean canSendTo(Surface surface) {
        return seat.canSendTo(surface);
    }

    /** Whether the pointer can get to the control where it is. */
    boolean reaches(Control control) {
        return control.visible().isPresent()
                && seat.knowsPlaceOf(control)
                && (control.inPopUp() || seat.canSendTo(control.surface()));
    }

    void click(Control control, int button, int times) {
        Control reached = aim().pointAt(control);
        attempt.permit.willSend(Transport.POINTER);
        seat.pointer().click(button, times);
        seat.awaitTaken(reached.surface());
    }

    void point(Control control, Operation kind, Set<Modifier> modifiers) {
        Control reached = aim().pointAt(control);
        try (Keys keyboard = seat.keys(reached.surface())) {
            attempt.permit.willSend(Transport.POINTER);
            keyboard.clickHolding(kind, modifiers);
            seat.awaitTaken(reached.surface());
        }
    }

    /** A click that only moves the focus, and so does not count as having sent the command. */
    void clickToFocus(Control control) {
        Control reached = aim().pointAt(control);
        seat.pointer().click(Pointer.LEFT, 1);
        seat.awaitTaken(reached.surface());
    }

    void wheel(Control control, Direction direction, int notches) {
        Control reached = aim().pointAt(control);
        attempt.permit.willSend(Transport.POINTER);
        seat.pointer().wheel(direction, notches);
        seat.awaitTaken(reached.surface());
    }

    void drag(Control source, Control destination) {
        Bounds to = aim().visiblePart(aim().pointAt(destination));
        Control held = aim().pointAt(source);
        if (!attempt.reread(destination).flatMap(Control::visible).equals(Optional.of(to))) {
            throw new Refusal("The two controls cannot be seen at the same time. Scroll until both are in view.");
        }
        Bounds from = aim().visiblePart(held);
        attempt.permit.willSend(Transport.POINTER);
        seat.pointer().drag(from.centerX(), from.centerY(), to.centerX(), to.centerY(), () -> {
            attempt.permit.check();
            seat.awaitTaken(held.surface());
            attempt.await(() -> false, Pointer.FRAME);
        });
        seat.awaitTaken(held.surface());
    }

    void press(Surface surface, Chord chord) {
        requireKeyboard(surface);
        send(surface, chord);
    }

    /** For a key that only moves the focus, and whose effect the caller looks for. It does not count as sending the command. */
    void move(Surface surface, Chord key) {
        if (!seat.hasKeyboard(surface)) {
            throw keyboardTaken();
        }
        boolean hadSent = attempt.permit.hasSent();
        send(surface, key);
        if (!hadSent) {
            attempt.permit.undone();
        }
    }

    private void send(Surface surface, Chord chord) {
        try (Keys keyboard = seat.keys(surface)) {
            attempt.permit.willSend(Transport.KEYBOARD);
            ChangeCounter changes = attempt.reader().app().changes().revision();
            long before = changes.count();
            keyboard.press(chord);
            seat.awaitTaken(surface);
            if (changes.count() == before && seat.mayDrop(chord.key())) {
                throw new Refusal(
                        "The app showed no sign of the key. Wayland drops it while a keyboard layout with no Latin"
                                + " letters is in use. Switch the layout, or use a menu.");
            }
        }
    }

    /** Stops as soon as the keys would go elsewhere. */
    void type(Surface surface, String text, BooleanSupplier stillFocused) {
        try (Keys keyboard = seat.keys(surface)) {
            for (String rest = text; !rest.isEmpty(); rest = keyboard.typeSome(rest, KEYS_PER_CHECK)) {
                requireKeyboard(surface);
                if (!stillFocused.getAsBoolean()) {
                    throw new Refusal("The focus left the field, so typing stopped. Look at what it holds now.");
                }
                attempt.permit.willSend(Transport.KEYBOARD);
            }
        }
    }

    /** Makes the window the active one, and waits until the app knows. False if it was already. */
    boolean activate(Surface surface) {
        seat.requireKeys();
        if (seat.hasKeyboard(surface)) {
            return false;
        }
        seat.raise(surface);
        if (!attempt.await(() -> seat.hasKeyboard(surface))) {
            throw new Refusal(
                    "The window cannot be brought to the front. Click it, or close whatever holds the focus.");
        }
        seat.awaitTaken(surface);
        return true;
    }

    private void requireKeyboard(Surface surface) {
        seat.requireKeys();
        if (!seat.hasKeyboard(surface)
                || (seat.isKeyboardInDoubt(surface)
                        && !new MenuKeyCheck(attempt, arrow -> move(surface, Chord.of(arrow))).passes())) {
            throw keyboardTaken();
        }
    }

    private static Refusal keyboardTaken() {
        return new Refusal("Another window took the keyboard, so no more keys were sent.");
    }

    private PointerPositioner aim() {
        return new PointerPositioner(attempt, this, seat);
    }
}

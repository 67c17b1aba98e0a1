package io.github.jevcua.atspi;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.internal.Geometry;
import io.github.jevcua.core.internal.Refusal;
import java.time.Duration;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Pointer and keys for one attempt. Nothing is sent until it is known to reach the intended control. */
final class Input {
    private static final Duration UNCOVER = Duration.ofSeconds(1);
    private static final int KEYS_PER_CHECK = 16;
    private static final int MAX_REVEAL_STEPS = 200;
    private static final int DRAG_STEPS = 16;
    private static final Duration FRAME = Duration.ofMillis(20);
    private static final int NUDGE = 4;

    private final Attempt attempt;
    private final Optional<Devices> devices;

    Input(Attempt attempt, Optional<Devices> devices) {
        this.attempt = attempt;
        this.devices = devices;
    }

    boolean isAvailable() {
        return devices.isPresent();
    }

    /** Whether the pointer can get to the control where it is. */
    boolean reaches(Control control) {
        return isAvailable()
                && control.visible().isPresent()
                && (control.inPopUp() || control.surface().window() != Display.NONE);
    }

    void click(Control control, int button, int times) {
        Control reached = pointAt(control);
        attempt.sending(Transport.POINTER);
        devices().click(button, times);
        awaitTaken(reached.surface());
    }

    /** A click that only moves the focus, and so does not count as having sent the command. */
    void clickToFocus(Control control) {
        Control reached = pointAt(control);
        devices().click(Devices.LEFT, 1);
        awaitTaken(reached.surface());
    }

    void wheel(Control control, Direction direction, int notches) {
        Control reached = pointAt(control);
        attempt.sending(Transport.POINTER);
        devices().wheel(direction, notches);
        awaitTaken(reached.surface());
    }

    void drag(Control source, Control destination) {
        Bounds to = visiblePart(pointAt(destination));
        Control held = pointAt(source);
        if (!attempt.reread(destination).flatMap(Control::visible).equals(Optional.of(to))) {
            throw new Refusal("The two controls cannot be seen at the same time. Scroll until both are in view.");
        }
        Bounds from = visiblePart(held);
        attempt.sending(Transport.POINTER);
        devices().hold();
        try {
            for (int step = 1; step <= DRAG_STEPS; step++) {
                attempt.checkRunning();
                devices()
                        .move(
                                from.centerX() + (to.centerX() - from.centerX()) * step / DRAG_STEPS,
                                from.centerY() + (to.centerY() - from.centerY()) * step / DRAG_STEPS);
                awaitTaken(held.surface());
                // A drag is a movement in time: apps start one, and accept a drop, only frames later.
                attempt.await(() -> false, FRAME);
            }
        } finally {
            devices().release();
        }
        awaitTaken(held.surface());
    }

    void press(Surface surface, Chord chord) {
        try (Keyboard keyboard = keyboard(surface)) {
            requireKeyboard(surface);
            attempt.sending(Transport.KEYBOARD);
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
                attempt.sending(Transport.KEYBOARD);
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

    /** Brings the control into view, and moves the pointer to it. */
    private Control pointAt(Control wanted) {
        if (!wanted.inPopUp()) {
            activate(wanted.surface());
        }
        Control control = reveal(wanted);
        Bounds area = visiblePart(control);
        // Two clicks on one spot would make a double click.
        int x = area.centerX()
                + (area.width() > 4 * NUDGE && devices().isAt(area.centerX() + NUDGE)
                        ? -NUDGE
                        : area.width() > 4 * NUDGE ? NUDGE : 0);
        int y = area.centerY();
        if (!isUncovered(control, x, y) && !control.inPopUp()) {
            display().activate(windowOf(control.surface()));
        }
        devices().move(x, y);
        if (!attempt.await(() -> isUncovered(control, x, y), UNCOVER) || isOverlaid(control, x, y)) {
            throw new Refusal("Something covers " + control.element().label() + ". Close or move it first.");
        }
        return control;
    }

    private Control reveal(Control wanted) {
        Control control = again(wanted);
        if (control.visible().isEmpty() && control.node().toolkit == Toolkit.CHROMIUM) {
            attempt.invoke(control.node(), Atspi.SCROLL_INTO_VIEW);
            attempt.awaitThat(control, element -> !element.is(State.OFFSCREEN));
            control = again(wanted);
        }
        for (int step = 0; step < MAX_REVEAL_STEPS && control.visible().isEmpty() && wheelToward(control); step++) {
            control = again(wanted);
        }
        return control;
    }

    /** Says whether the control moved. */
    private boolean wheelToward(Control hidden) {
        Bounds target = hidden.element().bounds();
        Optional<Control> neighbour = hidden.node()
                .above(up -> up.below().anyMatch(this::isRestingPlace))
                .flatMap(up -> up.below().filter(this::isRestingPlace).findFirst())
                .flatMap(node -> attempt.scene().latest().find(node.id));
        if (target == null || neighbour.isEmpty()) {
            return false;
        }
        Bounds from = visiblePart(pointAt(neighbour.get()));
        devices().wheel(target.y() > from.y() ? Direction.DOWN : Direction.UP, 1);
        return attempt.await(() -> !target.equals(again(hidden).element().bounds()), UNCOVER);
    }

    /** The wheel would change the value of a slider or combo box under the pointer. */
    private boolean isRestingPlace(Node node) {
        return (node.kind.isItem() || node.kind == Kind.LABEL || node.kind.isPressable())
                && attempt.scene()
                        .latest()
                        .find(node.id)
                        .flatMap(Control::visible)
                        .isPresent();
    }

    private Control again(Control control) {
        return attempt.reread(control)
                .filter(now -> now.element().role() == control.element().role()
                        && now.element().name().equals(control.element().name()))
                .orElseThrow(() -> new Refusal(control.element().label() + " changed before it could be reached."));
    }

    private Bounds visiblePart(Control control) {
        return control.visible()
                .flatMap(area -> Geometry.overlap(area, display().screen()))
                .orElseThrow(() -> new Refusal(control.element().label() + " is not on screen. Bring it into view."));
    }

    private boolean isUncovered(Control control, int x, int y) {
        int top = display().outermostAt(x, y);
        return control.inPopUp()
                ? display().isPopUp(top)
                        && display().pid(top) == attempt.scene().app().pid()
                : top == display().outermost(windowOf(control.surface()));
    }

    /** Whether the app itself says that another of its controls lies at the point. */
    private boolean isOverlaid(Control control, int x, int y) {
        if (control.inPopUp()) {
            return false;
        }
        Node target = control.node();
        Placement placement = control.surface().placement();
        Call probe = Atspi.at(placement.toolkitX(x), placement.toolkitY(y), target.toolkit);
        return attempt.ask(control.surface().node().ref, probe, Message::ref)
                .flatMap(attempt.scene().tree()::find)
                .filter(hit -> !hit.equals(target)
                        && hit.above(target::equals).isEmpty()
                        && target.above(hit::equals).isEmpty())
                .flatMap(hit -> attempt.scene().latest().find(hit.id))
                .filter(hit -> hit.element().can(Operation.CLICK))
                .flatMap(Control::visible)
                .filter(area -> area.contains(x, y))
                .isPresent();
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
                        && display().pid(focused) == attempt.scene().app().pid());
    }

    private Keyboard keyboard(Surface surface) {
        return new Keyboard(display().xcb(), devices(), () -> awaitTaken(surface));
    }

    private void awaitTaken(Surface surface) {
        Surface window = surface.popUp() ? attempt.scene().latest().front() : surface;
        display().awaitInputTaken(window.window(), attempt.deadline().atMost(Attempt.RESPONSE));
    }

    private int windowOf(Surface surface) {
        requireAvailable();
        if (surface.window() == Display.NONE) {
            throw new Refusal("The window is not on this X display, so no input can be sent to it.");
        }
        return surface.window();
    }

    private Display display() {
        requireAvailable();
        return attempt.scene().display().orElseThrow();
    }

    private Devices devices() {
        requireAvailable();
        return devices.orElseThrow();
    }
}

package io.github.jevcua.ax.internal.input;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.tree.Control;
import io.github.jevcua.ax.internal.tree.NodeMapping;
import io.github.jevcua.ax.internal.tree.WindowFamily;
import io.github.jevcua.ax.internal.tree.WindowReader;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import java.time.Duration;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/** Keys and pointer, sent only after checking what they would reach. */
public final class GuardedInput {
    private static final int MAX_DEPTH = 100;
    private static final int DRAG_STEPS = 10;
    private static final Duration DRAG_STEP = Duration.ofMillis(25);

    private final ActionAttempt attempt;
    private final AxApi ax;
    private final WindowReader reader;
    private final InputDevices devices;
    private final MacSystem mac;

    public GuardedInput(ActionAttempt attempt, InputDevices devices, MacSystem mac) {
        this.attempt = attempt;
        this.devices = devices;
        this.mac = mac;

        ax = attempt.ax;
        reader = attempt.reader;
    }

    /** Brings the window, or whichever of its dialogs takes the keys, to the front. Returns that window. */
    UiElement activate() {
        WindowFamily family = WindowFamily.read(ax, reader.application());
        UiElement window = family.ownedBy(reader.window).stream()
                .filter(owned -> owned.is(Attribute.MODAL) || family.app().refersTo(Attribute.FOCUSED_WINDOW, owned.ui))
                .map(owned -> owned.ui)
                .reduce(reader.window, (back, front) -> front);
        activate(window);
        return window;
    }

    void activate(Control control) {
        control.window().ifPresentOrElse(window -> activate(window.ui), this::activate);
    }

    void activate(UiElement window) {
        if (isActive(window)) {
            return;
        }
        if (ax.read(window, Attribute.MINIMIZED).is(Attribute.MINIMIZED)) {
            attempt.prepare(window, Attribute.MINIMIZED, false);
        }
        attempt.prepare(window, Attribute.MAIN, true);
        attempt.act(Transport.NONE, window, "AXRaise");
        attempt.prepare(reader.application(), Attribute.FRONTMOST, true);
        if (!attempt.await(() -> isActive(window))) {
            throw new Refusal("The window does not come to the front. Close whatever keeps it back.");
        }
    }

    void focus(Control control) {
        activate(control);
        if (hasFocus(control)) {
            return;
        }
        if (!attempt.prepare(control.ui(), Attribute.FOCUSED, true)) {
            click(control, Operation.CLICK);
        }
        if (!attempt.await(() -> hasFocus(control))) {
            throw new Refusal(control.element().label() + " does not take the focus.");
        }
    }

    boolean hasFocus(Control control) {
        return focused()
                .filter(ui -> lineage(ui).anyMatch(control.ui()::equals))
                .isPresent();
    }

    /** Fails now, rather than after the window has been disturbed. */
    void requirePressable(Chord chord) {
        KeyCodes.flags(chord.modifiers());
        KeyCodes.code(chord.key(), devices::typedBy);
    }

    void press(Transport transport, Chord chord) {
        long flags = KeyCodes.flags(chord.modifiers());
        int code = KeyCodes.code(chord.key(), devices::typedBy);
        int pid = recipient();
        send(transport, () -> devices.key(pid, code, flags, ""));
    }

    /** Asking the app before each character also keeps the keys from outrunning it. */
    void type(String text, Chord lineBreak, Chord tab, BooleanSupplier stillThere) {
        int pid = recipient();
        text.codePoints().forEach(character -> {
            if (!stillThere.getAsBoolean()) {
                throw new Refusal("The focus moved, so typing stopped.");
            } else if (character == '\n' || character == '\t') {
                press(Transport.KEYBOARD, character == '\n' ? lineBreak : tab);
            } else {
                send(Transport.KEYBOARD, () -> devices.key(pid, 0, 0, Character.toString(character)));
            }
        });
    }

    void click(Control control, Operation kind) {
        point(control, kind, Set.of());
    }

    void point(Control control, Operation kind, Set<Modifier> modifiers) {
        long flags = KeyCodes.flags(modifiers);
        Bounds spot = aim(control, true);
        send(Transport.POINTER, () -> devices.point(spot.centerX(), spot.centerY(), kind, flags));
    }

    void point(int x, int y, Operation kind, Set<Modifier> modifiers) {
        long flags = KeyCodes.flags(modifiers);
        requireOurs(x, y);
        send(Transport.POINTER, () -> devices.point(x, y, kind, flags));
    }

    void wheel(int x, int y, Direction direction, int pixels) {
        requireOurs(x, y);
        send(Transport.POINTER, () -> devices.wheel(x, y, direction, pixels));
    }

    void drag(Control from, Control to) {
        Bounds end = aim(to, false);
        Bounds start = aim(from, true);
        drag(new Gesture.Drag(start.centerX(), start.centerY(), end.centerX(), end.centerY()));
    }

    void drag(Gesture.Drag drag) {
        requireOurs(drag.fromX(), drag.fromY());
        requireOurs(drag.toX(), drag.toY());
        send(Transport.POINTER, () -> devices.grab(drag.fromX(), drag.fromY()));
        for (int step = 1; step <= DRAG_STEPS; step++) {
            int x = drag.xAt(step, DRAG_STEPS);
            int y = drag.yAt(step, DRAG_STEPS);
            send(Transport.POINTER, () -> devices.dragTo(x, y));
            attempt.permit.pause(DRAG_STEP);
        }
        send(Transport.POINTER, () -> devices.drop(drag.toX(), drag.toY()));
    }

    /** The visible part of the control, once its middle is known to be uncovered. */
    Bounds aim(Control control, boolean exact) {
        activate(control);
        if (control.visible().isEmpty()) {
            attempt.act(Transport.NONE, control.ui(), "AXScrollToVisible");
        }
        String label = control.element().label();
        Bounds spot = attempt.look()
                .find(control.element().id())
                .filter(now -> control.element().meansTheSameAs(now.element()))
                .flatMap(Control::visible)
                .orElseThrow(() -> new Refusal(label + " is not on screen. Scroll to it first."));
        for (Iterator<UiElement> up = under(spot.centerX(), spot.centerY()).iterator(); up.hasNext(); ) {
            UiElement hit = up.next();
            if (hit.equals(control.ui())) {
                return spot;
            }
            // A button within a row is not the row.
            if (exact
                    && reader.remembered(hit.id)
                            .map(Control::element)
                            .filter(other -> NodeMapping.isPressable(other.role()) && other.role() != Role.TEXT_FIELD)
                            .isPresent()) {
                break;
            }
        }
        throw new Refusal("Something else covers " + label + ". Move or close it.");
    }

    /** A sheet may be the focused window, in place of the one that it hangs from. */
    boolean isActive(UiElement window) {
        Node app = ax.read(reader.application(), Attribute.FRONTMOST, Attribute.FOCUSED_WINDOW);
        return app.is(Attribute.FRONTMOST)
                && app.element(Attribute.FOCUSED_WINDOW)
                        .filter(key -> lineage(key).anyMatch(window::equals))
                        .isPresent();
    }

    private void requireOurs(int x, int y) {
        Set<UiElement> ours = new HashSet<>(reader.watch.openMenus(ax.registry));
        ours.add(reader.window);
        WindowFamily.read(ax, reader.application()).ownedBy(reader.window).forEach(owned -> ours.add(owned.ui));
        if (under(x, y).noneMatch(ours::contains)) {
            throw new Refusal("That point is outside the window, or another window covers it.");
        }
    }

    private Stream<UiElement> under(int x, int y) {
        return ax.at(x, y).map(this::lineage).orElseGet(Stream::empty);
    }

    /** The element and its ancestors, each asked for only when it is needed. */
    private Stream<UiElement> lineage(UiElement ui) {
        return Stream.iterate(
                        Optional.of(ui),
                        Optional::isPresent,
                        below -> below.flatMap(
                                child -> ax.read(child, Attribute.PARENT).element(Attribute.PARENT)))
                .limit(MAX_DEPTH)
                .map(Optional::orElseThrow);
    }

    private Optional<UiElement> focused() {
        return ax.read(reader.application(), Attribute.FOCUSED_ELEMENT).element(Attribute.FOCUSED_ELEMENT);
    }

    /** An Open or Save panel runs in a process of its own. Safari's pages do too, but take their keys from Safari. */
    private int recipient() {
        return focused()
                .map(ax::pid)
                .filter(pid -> mac.executable(pid)
                        .filter(path -> path.toString().contains("openAndSavePanelService"))
                        .isPresent())
                .orElse(reader.pid);
    }

    private void send(Transport transport, Runnable events) {
        attempt.permit.send(transport, () -> {
            events.run();
            return true;
        });
    }
}

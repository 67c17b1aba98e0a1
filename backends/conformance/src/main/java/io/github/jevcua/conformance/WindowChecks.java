package io.github.jevcua.conformance;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Monitor;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** The checks of what is done to a window as a whole, or by position in it. */
final class WindowChecks {
    private final FormDriver form;
    private final DesktopBackend backend;

    private WindowChecks(FormDriver form) {
        this.form = form;
        backend = form.backend();
    }

    static List<Check> on(FormDriver form) {
        WindowChecks checks = new WindowChecks(form);
        return List.of(
                new Check("lists the monitor that shows the window", checks::monitors),
                new Check("moves and resizes the window", checks::place),
                new Check("clicks by position through a highlight", checks::click),
                new Check("types where the focus is", checks::type, Capability.TYPING, Capability.KEYS),
                new Check("hovers by position", checks::hover, Capability.HOVER),
                new Check("drags by position", checks::drag, Capability.DRAGGING),
                new Check("refuses a point outside the window", checks::outside),
                new Check("maximises, minimises, restores and focuses the window", checks::states),
                new Check("closes the window", checks::close));
    }

    private void monitors() {
        List<Monitor> monitors = backend.monitors(FormDriver.soon());
        Bounds window = outline();
        FormDriver.expect(monitors.stream().filter(Monitor::primary).count() == 1, "Not one is primary: " + monitors);
        FormDriver.expect(
                monitors.stream().anyMatch(monitor -> monitor.bounds().contains(window.centerX(), window.centerY())),
                window + " is on none of " + monitors);
    }

    private void place() {
        Bounds before = outline();
        Bounds wanted = new Bounds(60, 40, before.width() + 30, before.height());
        arrange(new Arrangement.Move(wanted.x(), wanted.y()));
        awaitOutline("the new place", now -> now.x() == wanted.x() && now.y() == wanted.y());
        arrange(new Arrangement.Resize(wanted.width(), wanted.height()));
        awaitOutline(wanted.toString(), wanted::equals);
    }

    private void states() {
        Bounds before = outline();
        arrange(new Arrangement.Maximize());
        awaitOutline("a wider window", now -> now.width() > before.width());
        arrange(new Arrangement.Restore());
        awaitOutline("the former width", now -> now.width() == before.width());
        arrange(new Arrangement.Minimize());
        awaitFront(false);
        FormDriver.expect(!form.observe().closed(), "A minimised window counts as closed");
        arrange(new Arrangement.Restore());
        arrange(new Arrangement.Focus());
        awaitFront(true);
    }

    private void click() {
        Bounds button = boundsOf(form.find("Count", Role.BUTTON));
        // The frame's upper side then lies across the point.
        Bounds below = new Bounds(button.x(), button.centerY() + 1, button.width(), button.height());
        form.expectConfirmed(backend.highlight(form.window(), below, FormDriver.soon()));
        awaitFront(true);
        form.expectOneMore("count", () -> clickOn(button));
    }

    private void type() {
        form.perform(new Command.Type(form.find("Name", Role.TEXT_FIELD), "", false));
        clickOn(boundsOf(form.find("Name", Role.TEXT_FIELD)));
        send(new Gesture.Keystrokes("Zoë 7"));
        form.awaitReport("name", "Zoë 7");
    }

    private void hover() {
        for (String button : List.of("Relabel", "Count")) {
            Bounds area = boundsOf(form.find(button, Role.BUTTON));
            send(new Gesture.Point(area.centerX(), area.centerY(), Operation.HOVER, Set.of()));
            form.awaitReport("hovered", button);
        }
    }

    private void drag() {
        Bounds from = boundsOf(form.find("Count", Role.BUTTON));
        Bounds to = boundsOf(form.find("Relabel", Role.BUTTON));
        Gesture drag = new Gesture.Drag(from.centerX(), from.centerY(), to.centerX(), to.centerY());
        form.expectOneMore("dropped", () -> send(drag));
    }

    private void outside() {
        Bounds window = outline();
        Gesture beside = new Gesture.Click(window.right() + 40, window.centerY(), Operation.CLICK);
        Effect effect =
                backend.gesture(form.window(), beside, FormDriver.soon()).effect();
        FormDriver.expect(effect == Effect.NOT_SENT, "It was " + effect);
    }

    private void close() {
        arrange(new Arrangement.Close());
        form.await("the window to close", () -> Optional.of(form.observe()).filter(Snapshot::closed));
    }

    private void clickOn(Bounds area) {
        send(new Gesture.Click(area.centerX(), area.centerY(), Operation.CLICK));
    }

    private void send(Gesture gesture) {
        form.expectConfirmed(backend.gesture(form.window(), gesture, FormDriver.soon()));
    }

    private void arrange(Arrangement arrangement) {
        form.expectConfirmed(backend.arrange(form.window(), arrangement, FormDriver.soon()));
    }

    private void awaitOutline(String what, Predicate<Bounds> wanted) {
        form.await(what, () -> Optional.of(outline()).filter(wanted));
    }

    private void awaitFront(boolean front) {
        form.await(
                "the window to be listed with front=" + front,
                () -> backend.windows(FormDriver.soon()).stream()
                        .filter(listed -> listed.id().equals(form.window().id()) && listed.front() == front)
                        .findFirst());
    }

    private Bounds outline() {
        return boundsOf(backend.observeAfresh(form.window(), FormDriver.soon())
                .elements()
                .get(0));
    }

    private static Bounds boundsOf(Element element) {
        return Objects.requireNonNull(element.bounds(), () -> element.label() + " has no bounds");
    }
}

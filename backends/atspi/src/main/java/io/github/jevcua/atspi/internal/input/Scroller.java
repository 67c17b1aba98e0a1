package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.Scrollables;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Scrolls by a little less than a page. */
final class Scroller {
    private static final double PAGE = 0.8;

    /** What one notch of the wheel moves in Qt: three lines. */
    private static final int LINES_PER_NOTCH = 3;

    private static final int LINE = 20;

    private final ActionAttempt attempt;
    private final GuardedInput input;

    Scroller(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    void scroll(Control control, Direction direction) {
        Node node = control.node();
        boolean vertical = direction == Direction.UP || direction == Direction.DOWN;
        int sign = direction == Direction.DOWN || direction == Direction.RIGHT ? 1 : -1;
        Optional<Node> bar = Scrollables.bar(node, vertical);
        Node moved = bar.orElse(node);
        String own = bar.isPresent()
                ? (sign > 0 ? "incrementblock" : "decrementblock")
                : "scroll" + direction.name().toLowerCase(Locale.ROOT);
        Optional<MethodCall> action = attempt.action(moved, List.of(own));
        if (action.isPresent()) {
            attempt.perform(moved, action.get());
            awaitMovement(control);
        } else if (bar.isPresent() && node.toolkit != Toolkit.QT) {
            slide(moved, sign * PAGE * (vertical ? moved.bounds.height() : moved.bounds.width()));
        } else {
            input.wheel(control, direction, notches(node, vertical));
        }
    }

    /** GTK's scroll bars count in pixels. GTK 4 keeps the number in a child of the bar. */
    private void slide(Node bar, double pixels) {
        Node range = bar.gauge == null && !bar.children.isEmpty() ? bar.children.get(0) : bar;
        double now = attempt.ask(range.ref, AtspiCalls.NUMBER, BusMessage::real)
                .orElseThrow(() -> new Refusal("The scroll bar has gone. Look again."));
        attempt.perform(range, AtspiCalls.setNumber(Math.max(0, now + pixels)));
    }

    /** Chromium scrolls in another process, and does not announce it. */
    private void awaitMovement(Control control) {
        if (control.node().toolkit == Toolkit.CHROMIUM) {
            List<Element> before = attempt.reader().latest().snapshot().elements();
            attempt.await(() -> !attempt.lookAfresh().snapshot().elements().equals(before), Duration.ofSeconds(1));
        }
    }

    private static int notches(Node node, boolean vertical) {
        List<Integer> sizes = node.ownChildren()
                .filter(child -> child.kind.isItem() && Geometry.isPlaced(child.bounds))
                .map(child -> vertical ? child.bounds.height() : child.bounds.width())
                .toList();
        int line = sizes.isEmpty() ? LINE : Collections.max(sizes);
        return Math.max(
                1, (int) (PAGE * (vertical ? node.bounds.height() : node.bounds.width()) / (LINES_PER_NOTCH * line)));
    }
}

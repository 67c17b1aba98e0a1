package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.BusMessage;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.CoordinateMapping;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.backend.support.Refusal;
import java.time.Duration;
import java.util.Optional;

/** Gets the pointer onto a control: scrolls it into view, and checks that nothing else lies under the point. */
final class PointerPositioner {
    private static final Duration UNCOVER = Duration.ofSeconds(1);
    private static final int MAX_REVEAL_STEPS = 200;
    private static final int NUDGE = 4;

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Seat seat;

    PointerPositioner(ActionAttempt attempt, GuardedInput input, Seat seat) {
        this.attempt = attempt;
        this.input = input;
        this.seat = seat;
    }

    /** Brings the control into view, and moves the pointer to it. */
    Control pointAt(Control wanted) {
        seat.requireKeys();
        if (!seat.knowsPlaceOf(wanted)) {
            throw new Refusal(
                    "Wayland does not say where " + wanted.element().label() + " is, so the pointer was not used."
                            + " Use keys or a menu. The pointer works only in a window that fills the only monitor.");
        }
        boolean raised = !wanted.inPopUp() && input.activate(wanted.surface());
        Control control = reveal(raised || !attempt.isLastRead(wanted) ? again(wanted) : wanted);
        Bounds area = visiblePart(control);
        int x = besideLastClick(area);
        int y = area.centerY();
        if (!seat.isUncovered(control, x, y) && !control.inPopUp()) {
            seat.raise(control.surface());
        }
        seat.pointer().move(x, y);
        if (!attempt.await(() -> seat.isUncovered(control, x, y), UNCOVER) || isOverlaid(control, x, y)) {
            throw new Refusal("Something covers " + control.element().label() + ". Close or move it first.");
        }
        return control;
    }

    /** Two clicks on one spot would make a double click. */
    private int besideLastClick(Bounds area) {
        int nudge = area.width() > 4 * NUDGE ? NUDGE : 0;
        return area.centerX() + (seat.pointer().isAt(area.centerX() + nudge) ? -nudge : nudge);
    }

    /** @param wanted as it is now */
    private Control reveal(Control wanted) {
        Control control = wanted;
        if (control.visible().isEmpty() && control.node().toolkit == Toolkit.CHROMIUM) {
            attempt.invoke(control.node(), AtspiCalls.SCROLL_INTO_VIEW);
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
                .above(up -> up.below().anyMatch(this::isSafeUnderWheel))
                .flatMap(up -> up.below().filter(this::isSafeUnderWheel).findFirst())
                .flatMap(node -> attempt.reader().latest().find(node.id));
        if (target == null || neighbour.isEmpty()) {
            return false;
        }
        Bounds from = visiblePart(pointAt(neighbour.get()));
        seat.pointer().wheel(target.y() > from.y() ? Direction.DOWN : Direction.UP, 1);
        return attempt.await(() -> !target.equals(again(hidden).element().bounds()), UNCOVER);
    }

    /** The wheel would change the value of a slider or combo box under the pointer. */
    private boolean isSafeUnderWheel(Node node) {
        return (node.kind.isItem() || node.kind == NodeKind.LABEL || node.kind.isPressable())
                && attempt.reader()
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

    Bounds visiblePart(Control control) {
        return control.visible()
                .flatMap(area -> Geometry.overlap(area, seat.screen()))
                .orElseThrow(() -> new Refusal(control.element().label() + " is not on screen. Bring it into view."));
    }

    /** Whether the app itself says that another of its controls lies at the point. */
    private boolean isOverlaid(Control control, int x, int y) {
        if (control.inPopUp()) {
            return false;
        }
        Node target = control.node();
        CoordinateMapping placement = control.surface().placement();
        MethodCall probe = AtspiCalls.at(placement.toolkitX(x), placement.toolkitY(y), target.toolkit);
        return attempt.ask(control.surface().node().ref, probe, BusMessage::ref)
                .flatMap(attempt.reader().tree()::find)
                .filter(hit -> !hit.equals(target)
                        && hit.above(target::equals).isEmpty()
                        && target.above(hit::equals).isEmpty())
                .flatMap(hit -> attempt.reader().latest().find(hit.id))
                .filter(hit -> hit.element().can(Operation.CLICK))
                .flatMap(Control::visible)
                .filter(area -> area.contains(x, y))
                .isPresent();
    }
}

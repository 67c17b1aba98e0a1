package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Finds out whether an open menu has the keyboard, where the desktop cannot say. Only arrows are risked: the highlight must
 * follow them, and it ends where it was.
 */
final class MenuKeyCheck {
    private static final Duration STEP = Duration.ofMillis(500);

    private final ActionAttempt attempt;
    private final Consumer<Key> arrows;

    MenuKeyCheck(ActionAttempt attempt, Consumer<Key> arrows) {
        this.attempt = attempt;
        this.arrows = arrows;
    }

    boolean passes() {
        List<Control> before = highlighted();
        boolean wentDown = moves(Key.ARROW_DOWN);
        if (!wentDown) {
            // There may be no other entry to go to. With none highlighted, Up goes to the last.
            clearHighlight();
        }
        boolean wentUp = moves(Key.ARROW_UP);
        if (wentDown && !wentUp) {
            clearHighlight();
            wentUp = moves(Key.ARROW_UP);
        }
        if (!wentUp) {
            return false;
        }
        if (before.isEmpty()) {
            clearHighlight();
        }
        return attempt.await(() -> isAt(before), STEP);
    }

    private boolean moves(Key arrow) {
        List<Control> before = highlighted();
        arrows.accept(arrow);
        return attempt.await(() -> !isAt(before), STEP);
    }

    private void clearHighlight() {
        highlighted().stream()
                .flatMap(entry -> Stream.ofNullable(entry.node().parent))
                .reduce((outer, inner) -> inner)
                .ifPresent(menu -> attempt.invoke(menu, AtspiCalls.DESELECT_CHILDREN));
    }

    private boolean isAt(List<Control> entries) {
        return ids(highlighted()).equals(ids(entries));
    }

    private List<Control> highlighted() {
        return attempt.lookAfresh().controls().values().stream()
                .filter(control -> control.inPopUp() && control.visible().isPresent())
                .filter(control ->
                        control.element().is(State.FOCUSED) || control.element().is(State.SELECTED))
                .filter(control -> control.element().can(Operation.CLICK))
                .toList();
    }

    private static List<ElementId> ids(List<Control> entries) {
        return entries.stream().map(entry -> entry.element().id()).toList();
    }
}

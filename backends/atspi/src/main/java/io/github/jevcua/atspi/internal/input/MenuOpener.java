package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.WindowReading;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Opens the menus that hold an item, as a person does before choosing it. */
final class MenuOpener {
    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Clicker clicker;

    MenuOpener(ActionAttempt attempt, GuardedInput input, Clicker clicker) {
        this.attempt = attempt;
        this.input = input;
        this.clicker = clicker;
    }

    /** Whether it is in a closed menu that can be opened, and its own action is not safe. */
    boolean isNeeded(Control item) {
        return item.element().role() == Role.MENU_ITEM
                && item.visible().isEmpty()
                && Clicker.runsInsideTheCall(item.node())
                && input.canSendTo(item.surface())
                && attempt.reader().latest().snapshot().ancestors(item.element()).stream()
                        .anyMatch(menu -> menu.role() == Role.MENU && menu.can(Operation.CLICK));
    }

    /** The item as its open menu shows it; empty if the menu no longer has it. */
    Optional<Control> reveal(Control item) {
        List<Element> path = new ArrayList<>(attempt.reader().latest().snapshot().ancestors(item.element()).stream()
                .filter(up -> up.role() == Role.MENU)
                .toList());
        Collections.reverse(path);
        path.add(item.element());
        Optional<Control> reached = attempt.reader().latest().find(path.get(0).id());
        for (Element next : path.subList(1, path.size())) {
            reached = reached.flatMap(menu -> open(menu, next));
        }
        return reached;
    }

    private Optional<Control> open(Control menu, Element wanted) {
        if (!menu.element().is(State.EXPANDED)) {
            clicker.click(menu);
        }
        boolean opened = attempt.awaitThat(menu, now -> now.is(State.EXPANDED));
        attempt.permit.undone();
        if (!opened) {
            throw new Refusal(menu.element().label() + " did not open. It may be disabled.");
        }
        attempt.await(
                () -> attempt.reread(menu)
                        .flatMap(now -> within(now, wanted))
                        .flatMap(Control::visible)
                        .isPresent(),
                Clicker.FOCUS_MOVE);
        return within(menu, wanted);
    }

    /** A menu may make its items anew as it opens. */
    private Optional<Control> within(Control menu, Element wanted) {
        WindowReading view = attempt.reader().latest();
        List<Element> namesakes = view.snapshot().children(menu.element()).stream()
                .filter(child -> child.role() == wanted.role() && child.name().equals(wanted.name()))
                .toList();
        return view.find(namesakes.size() == 1 ? namesakes.get(0).id() : wanted.id());
    }
}

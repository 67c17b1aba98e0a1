package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.device.Pointer;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.NodeKind;
import io.github.jevcua.atspi.internal.tree.NodeText;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.backend.FieldCommit;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Clicks by the control's own action where that safely does what a click does, and by pointer otherwise. */
final class Clicker {
    private static final List<String> PRESS = List.of(
            "click",
            "press",
            "toggle",
            "check",
            "uncheck",
            "jump",
            "open",
            "select",
            "showmenu",
            "activate",
            "dodefault");
    private static final List<String> PRESS_ITEM = List.of("click", "select", "press", "dodefault");

    /** GTK 4 shows a press for a quarter of a second before it acts, and drops another press meanwhile. */
    private static final Duration GTK4_ANIMATION = Duration.ofMillis(300);

    static final Duration FOCUS_MOVE = Duration.ofMillis(500);

    private final ActionAttempt attempt;
    private final GuardedInput input;
    private final Seat seat;
    private final KeyNavigator keys;

    Clicker(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
        seat = input.seat();
        keys = new KeyNavigator(attempt, input);
    }

    void click(Control control) {
        Node node = control.node();
        if (control.element().role() == Role.TEXT_FIELD) {
            focus(control);
            attempt.permit.willSend(Transport.NATIVE);
        } else if (takesSpace(control)) {
            pressSpace(control);
        } else if (isInOpenMenu(control) && control.visible().isPresent() && needsKeys(control)) {
            keys.pick(control);
        } else if (prefersPointer(control) || !clickNatively(control)) {
            if (node.is(StateFlag.FOCUSABLE)
                    && (node.kind.isPressable() || node.kind == NodeKind.COMBO_BOX)
                    && needsKeys(control)) {
                pressSpace(control);
                return;
            }
            input.click(control, Pointer.LEFT, 1);
            if (node.toolkit == Toolkit.QT
                    && node.kind.isItem()
                    && node.is(StateFlag.EXPANDABLE)
                    && !attempt.hasNow(node, StateFlag.EXPANDED)) {
                input.press(control.surface(), Chord.of(Key.ARROW_RIGHT));
            }
        } else if (node.toolkit == Toolkit.QT && node.kind.isPressable()) {
            // Qt holds the button down for a moment before it acts, and merges another press into that one.
            attempt.await(() -> !attempt.hasNow(node, StateFlag.PRESSED));
        } else if (node.toolkit == Toolkit.GTK4 && control.element().role() != Role.TAB && !node.kind.isItem()) {
            attempt.await(attempt.reader().app()::isGone, GTK4_ANIMATION);
        } else if (NodeText.isTickCell(node)
                && !attempt.await(() -> attempt.reread(control)
                        .filter(now -> control.element().meansTheSameAs(now.element()))
                        .isEmpty())) {
            throw new Refusal(control.element().label() + " did not change. The app may not let it.");
        }
    }

    void doubleClick(Control control) {
        Node node = control.node();
        Optional<MethodCall> open = node.toolkit == Toolkit.ATK
                        && !prefersPointer(control)
                        && (node.is(StateFlag.EXPANDABLE) || !input.reaches(control))
                ? attempt.action(node, List.of(node.is(StateFlag.EXPANDABLE) ? "expand or contract" : "activate"))
                : Optional.empty();
        if (open.isPresent()) {
            attempt.invoke(node, AtspiCalls.GRAB_FOCUS);
            attempt.perform(node, open.get());
        } else {
            input.click(control, Pointer.LEFT, 2);
        }
    }

    /** Chooses an entry of an open menu or list. */
    void pick(Control entry) {
        if (seat.knowsPlaceOf(entry)) {
            input.click(entry, Pointer.LEFT, 1);
        } else {
            keys.pick(entry);
        }
    }

    void rightClick(Control control) {
        if (control.node().is(StateFlag.FOCUSABLE) && needsKeys(control)) {
            focus(control);
            keys.openContextMenu(control);
        } else {
            input.click(control, Pointer.RIGHT, 1);
        }
    }

    /** For an edit that needs no keys, and so can do without a focus that is out of reach. */
    void offerFocus(Control control) {
        if (!seat.offersInput(control.surface())) {
            attempt.invoke(control.node(), AtspiCalls.GRAB_FOCUS);
        } else if (control.node().toolkit == Toolkit.GTK4 && needsKeys(control)) {
            keys.tabTo(control);
        } else {
            focus(control);
        }
    }

    /** Gives the control the keyboard, without operating it. */
    void focus(Control control) {
        Node node = control.node();
        if (seat.offersInput(control.surface()) && !control.surface().popUp()) {
            input.activate(control.surface());
        }
        if (attempt.hasNow(node, StateFlag.FOCUSED)) {
            return;
        }
        if (node.toolkit == Toolkit.GTK4 || !attempt.invoke(node, AtspiCalls.GRAB_FOCUS)) {
            if (needsKeys(control)) {
                if (!keys.tabTo(control)) {
                    throw new Refusal("Wayland does not say where "
                            + control.element().label() + " is, and Tab cannot safely reach it."
                            + " Use its hotkey, or make the window fill the screen.");
                }
            } else {
                input.clickToFocus(control);
            }
        }
        if (!attempt.await(() -> attempt.hasNow(node, StateFlag.FOCUSED))) {
            throw new Refusal(control.element().label() + " does not take the focus. Close whatever blocks it.");
        }
    }

    private void pressSpace(Control control) {
        focus(control);
        input.press(control.surface(), Chord.of(Key.SPACE));
    }

    private boolean needsKeys(Control control) {
        return !seat.knowsPlaceOf(control) && seat.offersInput(control.surface());
    }

    /** An item's action leaves its open menu up, holding the keyboard. */
    private static boolean isInOpenMenu(Control control) {
        return control.inPopUp() && control.node().kind.isMenuEntry() && control.node().toolkit != Toolkit.CHROMIUM;
    }

    private boolean prefersPointer(Control control) {
        Node node = control.node();
        if (!input.reaches(control)) {
            return false;
        }
        // The action of a tick box that shares a cell reports success and does nothing.
        if (NodeText.isTickCell(node) && node.cell == null) {
            return true;
        }
        if (isInOpenMenu(control)) {
            return true;
        }
        // Qt's action on an item flips its selection, and does not make it current as a click does.
        return (node.toolkit == Toolkit.GTK4 && node.kind != NodeKind.TAB)
                || (node.toolkit == Toolkit.QT && node.kind.isItem())
                || runsInsideTheCall(node)
                || attempt.reader().app().actionsCanBlockReads(attempt.deadline());
    }

    /**
     * GTK 3 runs a press inside the call that asks for it. If that opens a dialog, and the caller then hangs up, the app
     * deadlocks for good.
     */
    static boolean runsInsideTheCall(Node node) {
        return node.toolkit == Toolkit.ATK && node.kind.isPressable() && !node.within(NodeKind.WEB_PAGE);
    }

    /** A control that the pointer cannot reach is pressed from the keyboard. */
    private boolean takesSpace(Control control) {
        Node node = control.node();
        return runsInsideTheCall(node)
                && !node.kind.isMenuEntry()
                && node.is(StateFlag.FOCUSABLE)
                && input.canSendTo(control.surface())
                && !input.reaches(control);
    }

    /** A click takes the focus from a field, which may only then hand its text to the app. An action does not. */
    private void takeFocusFromField(Control control) {
        Node node = control.node();
        if (node.is(StateFlag.FOCUSABLE)
                && FieldCommit.leavesField(
                        control.element(), attempt.reader().latest().snapshot())
                && attempt.invoke(node, AtspiCalls.GRAB_FOCUS)) {
            attempt.await(() -> attempt.hasNow(node, StateFlag.FOCUSED), FOCUS_MOVE);
            if (attempt.reread(control)
                    .filter(now -> control.element().meansTheSameAs(now.element()))
                    .isEmpty()) {
                throw new Refusal(control.element().label() + " changed when the field was left. Look again.");
            }
        }
    }

    private boolean clickNatively(Control control) {
        Node node = control.node();
        boolean item = node.kind.isItem() && !NodeText.isTickCell(node);
        if (item && node.toolkit != Toolkit.CHROMIUM) {
            return selectItem(control);
        }
        if (node.kind.isMenuEntry()
                && seat.offersInput(control.surface())
                && control.element().role() == Role.MENU
                && !control.inPopUp()) {
            input.activate(control.surface());
        }
        Optional<MethodCall> action =
                attempt.action(node, NodeText.isTickCell(node) ? List.of("toggle") : item ? PRESS_ITEM : PRESS);
        if (action.isEmpty()) {
            return node.kind == NodeKind.TAB && selectInParent(node);
        }

        takeFocusFromField(control);
        attempt.perform(node, action.get());
        return true;
    }

    private boolean selectItem(Control control) {
        Node node = control.node();
        if (node.toolkit == Toolkit.ATK && node.cell != null) {
            attempt.perform(node, AtspiCalls.GRAB_FOCUS);
            if (node.is(StateFlag.EXPANDABLE) && !node.is(StateFlag.EXPANDED)) {
                attempt.action(node, List.of("expand or contract")).ifPresent(expand -> attempt.perform(node, expand));
            }
            return true;
        }
        // A click on a list's row also activates it, which selecting does not.
        if (seat.knowsPlaceOf(control) && control.element().bounds() != null) {
            return false;
        }
        Optional<MethodCall> toggle =
                attempt.action(node, List.of("toggle")).filter(call -> !node.is(StateFlag.SELECTED));
        toggle.ifPresent(call -> attempt.perform(node, call));
        return toggle.isPresent() || selectInParent(node);
    }

    private boolean selectInParent(Node node) {
        Node parent = node.parent;
        if (parent == null || !node.is(StateFlag.SELECTABLE) || node.toolkit == Toolkit.QT) {
            return false;
        }
        attempt.perform(parent, AtspiCalls.selectChild(parent.children.indexOf(node)));
        return true;
    }
}

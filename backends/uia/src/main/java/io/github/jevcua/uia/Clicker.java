package io.github.jevcua.uia;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.support.Commits;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.List;
import java.util.Optional;

/** Clicks and focuses controls, by their own patterns where they have one. */
final class Clicker {
    private final Attempt attempt;
    private final Input input;

    Clicker(Attempt attempt, Input input) {
        this.attempt = attempt;
        this.input = input;
    }

    /** The pattern that does what one click would; empty if only the pointer does. */
    static Optional<Ability> way(Node node, Role role) {
        List<Ability> order;
        if (Traits.isItem(role) || role == Role.TAB || role == Role.OPTION) {
            // An item's Invoke opens it, as a double click would.
            order = List.of(Ability.SELECTION_ITEM, Ability.INVOKE, Ability.TOGGLE, Ability.EXPAND_COLLAPSE);
        } else if (role == Role.MENU || role == Role.COMBO_BOX) {
            order = List.of(Ability.EXPAND_COLLAPSE, Ability.INVOKE);
        } else {
            order = List.of(Ability.INVOKE, Ability.TOGGLE, Ability.SELECTION_ITEM, Ability.EXPAND_COLLAPSE);
        }
        return order.stream()
                .filter(ability -> ability == Ability.EXPAND_COLLAPSE ? Traits.isExpandable(node) : node.can(ability))
                .findFirst();
    }

    void click(Control control) {
        Role role = control.element().role();
        if (role == Role.TEXT_FIELD) {
            focus(control);
            return;
        }
        Optional<Ability> way = way(control.node(), role);
        if (way.isEmpty()) {
            input.click(control, Operation.CLICK);
        } else if (!prefersPointer(control, way.get()) || !triedPointer(control)) {
            if (role == Role.MENU || role == Role.COMBO_BOX) {
                // A menu of a window in the background closes at once.
                input.activate(control.frame());
            }
            // A click takes the focus from a field, which may only then hand its text to the app. A pattern does not.
            if (control.node().is(Property.IS_KEYBOARD_FOCUSABLE)
                    && Commits.leavesField(
                            control.element(), attempt.scene.latest().snapshot())) {
                tryFocus(realised(control));
                attempt.reread(control);
            }
            use(realised(control).node(), way.get());
        }
    }

    void doubleClick(Control control) {
        if (control.node().can(Ability.INVOKE)
                && control.node().can(Ability.SELECTION_ITEM)
                && !control.node().isChromium()) {
            use(realised(control).node(), Ability.INVOKE);
        } else {
            input.click(control, Operation.DOUBLE_CLICK);
        }
    }

    /** Returns the window that now takes the keys for it. */
    Frame focus(Control control) {
        Frame frame = input.activate(control.frame());
        if (!hasFocus(control)) {
            attempt.ticket.check();
            int result = attempt.reread(control).node().element().attempt(Slot.IUIAutomationElement_SetFocus);
            if (result < 0) {
                input.click(control, Operation.CLICK);
            }
            if (!attempt.await(() -> hasFocus(control))) {
                throw new Refusal(control.element().label() + " does not take the focus.");
            }
        }
        return frame;
    }

    /** Moves the focus without a click, and says whether it went. */
    boolean tryFocus(Control control) {
        attempt.ticket.check();
        return control.node().element().attempt(Slot.IUIAutomationElement_SetFocus) >= 0
                && attempt.await(() -> hasFocus(control));
    }

    /** A combo box or spin button passes the focus on to the edit box inside it. */
    boolean hasFocus(Control control) {
        return attempt.scene.latest().find(control.element().id()).stream()
                .flatMap(now -> now.node().subtree().filter(node -> node.equals(now.node()) || Traits.isField(node)))
                .anyMatch(attempt.desk.automation::hasFocus);
    }

    /**
     * Windows Forms answers nothing more while an Invoke waits on its dialog, and a classic combo box does not tell its
     * app of an option that was selected by pattern.
     */
    private static boolean prefersPointer(Control control, Ability way) {
        Node node = control.node();
        boolean classicOption = control.element().role() == Role.OPTION
                && (node.isWindowsForms() || node.text(Property.FRAMEWORK_ID).equals("Win32"));
        return control.visible().isPresent() && (classicOption || (way == Ability.INVOKE && node.isWindowsForms()));
    }

    private boolean triedPointer(Control control) {
        Bounds spot;
        try {
            spot = input.aim(control);
        } catch (Refusal unreachable) {
            return false;
        }
        input.click(spot.centerX(), spot.centerY(), Operation.CLICK);
        return true;
    }

    /** A virtualised item is only a placeholder until it is asked for. */
    private Control realised(Control control) {
        Control now = attempt.scene
                .latest()
                .find(control.element().id())
                .orElseThrow(() -> new Refusal(control.element().label() + " has gone."));
        if (now.visible().isEmpty() && now.node().can(Ability.VIRTUALIZED_ITEM)) {
            attempt.prepare(
                    now.node().element(), Ability.VIRTUALIZED_ITEM, Slot.IUIAutomationVirtualizedItemPattern_Realize);
            now = attempt.reread(now);
        }
        if (!control.element().meansTheSameAs(now.element())) {
            throw new Refusal(control.element().label() + " has changed. Look again.");
        }
        return now;
    }

    private void use(Node node, Ability way) {
        attempt.act(
                node,
                way,
                switch (way) {
                    case INVOKE -> Slot.IUIAutomationInvokePattern_Invoke;
                    case TOGGLE -> Slot.IUIAutomationTogglePattern_Toggle;
                    case SELECTION_ITEM -> Slot.IUIAutomationSelectionItemPattern_Select;
                    default ->
                        Traits.isExpanded(node)
                                ? Slot.IUIAutomationExpandCollapsePattern_Collapse
                                : Slot.IUIAutomationExpandCollapsePattern_Expand;
                });
    }
}

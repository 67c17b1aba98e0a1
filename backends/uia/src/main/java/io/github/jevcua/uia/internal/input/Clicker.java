package io.github.jevcua.uia.internal.input;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.backend.FieldCommit;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.tree.Control;
import io.github.jevcua.uia.internal.tree.Node;
import io.github.jevcua.uia.internal.tree.NodeMapping;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Clicks and focuses controls, by their own patterns where they have one. */
public final class Clicker {
    private final ActionAttempt attempt;
    private final GuardedInput input;

    Clicker(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    /** The pattern that does what one click would; empty if only the pointer does. */
    public static Optional<ControlPattern> way(Node node, Role role) {
        List<ControlPattern> order;
        if (Roles.ITEMS.contains(role) || role == Role.TAB || role == Role.OPTION) {
            // An item's Invoke opens it, as a double click would.
            order = List.of(
                    ControlPattern.SELECTION_ITEM,
                    ControlPattern.INVOKE,
                    ControlPattern.TOGGLE,
                    ControlPattern.EXPAND_COLLAPSE);
        } else if (role == Role.MENU || role == Role.COMBO_BOX) {
            order = List.of(ControlPattern.EXPAND_COLLAPSE, ControlPattern.INVOKE);
        } else {
            order = List.of(
                    ControlPattern.INVOKE,
                    ControlPattern.TOGGLE,
                    ControlPattern.SELECTION_ITEM,
                    ControlPattern.EXPAND_COLLAPSE);
        }
        return order.stream()
                .filter(pattern ->
                        pattern == ControlPattern.EXPAND_COLLAPSE ? NodeMapping.isExpandable(node) : node.can(pattern))
                .findFirst();
    }

    void click(Control control) {
        Role role = control.element().role();
        if (role == Role.TEXT_FIELD) {
            focus(control);
            return;
        }
        Optional<ControlPattern> way = way(control.node(), role);
        if (way.isEmpty()) {
            input.click(control, Operation.CLICK);
        } else if (!prefersPointer(control, way.get()) || !triedPointer(control)) {
            if (role == Role.MENU || role == Role.COMBO_BOX) {
                // A menu of a window in the background closes at once.
                input.activate(control.frame());
            }
            // A click takes the focus from a field, which may only then hand its text to the app. A pattern does not.
            if (control.node().is(Property.IS_KEYBOARD_FOCUSABLE)
                    && FieldCommit.leavesField(
                            control.element(), attempt.reader.latest().snapshot())) {
                tryFocus(realised(control));
                attempt.reread(control);
            }
            use(realised(control).node(), way.get());
        }
    }

    void doubleClick(Control control) {
        if (control.node().can(ControlPattern.INVOKE)
                && control.node().can(ControlPattern.SELECTION_ITEM)
                && !control.node().isChromium()) {
            use(realised(control).node(), ControlPattern.INVOKE);
        } else {
            input.click(control, Operation.DOUBLE_CLICK);
        }
    }

    /** Returns the window that now takes the keys for it. */
    FrameWindow focus(Control control) {
        FrameWindow frame = input.activate(control.frame());
        if (!hasFocus(control)) {
            attempt.permit.check();
            int result = attempt.reread(control).node().element().attempt(ComMethod.IUIAutomationElement_SetFocus);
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
        attempt.permit.check();
        return control.node().element().attempt(ComMethod.IUIAutomationElement_SetFocus) >= 0
                && attempt.await(() -> hasFocus(control));
    }

    /** A combo box or spin button passes the focus on to the edit box inside it. */
    boolean hasFocus(Control control) {
        return attempt.reader.latest().find(control.element().id()).stream()
                .flatMap(now ->
                        now.node().subtree().filter(node -> node.equals(now.node()) || NodeMapping.isField(node)))
                .anyMatch(attempt.automation::hasFocus);
    }

    /**
     * Windows Forms answers nothing more while an Invoke waits on its dialog, and a classic combo box does not tell its
     * app of an option that was selected by pattern.
     */
    private static boolean prefersPointer(Control control, ControlPattern way) {
        Node node = control.node();
        boolean classicOption = control.element().role() == Role.OPTION
                && (node.isWindowsForms() || node.text(Property.FRAMEWORK_ID).equals("Win32"));
        return control.visible().isPresent()
                && (classicOption || (way == ControlPattern.INVOKE && node.isWindowsForms()));
    }

    private boolean triedPointer(Control control) {
        Bounds spot;
        try {
            spot = input.aim(control);
        } catch (Refusal unreachable) {
            return false;
        }
        input.point(spot.centerX(), spot.centerY(), Operation.CLICK, Set.of());
        return true;
    }

    /** A virtualised item is only a placeholder until it is asked for. */
    private Control realised(Control control) {
        Control now = attempt.reader
                .latest()
                .find(control.element().id())
                .orElseThrow(() -> new Refusal(control.element().label() + " has gone."));
        if (now.visible().isEmpty() && now.node().can(ControlPattern.VIRTUALIZED_ITEM)) {
            attempt.prepare(
                    now.node().element(),
                    ControlPattern.VIRTUALIZED_ITEM,
                    ComMethod.IUIAutomationVirtualizedItemPattern_Realize);
            now = attempt.reread(now);
        }
        if (!control.element().meansTheSameAs(now.element())) {
            throw new Refusal(control.element().label() + " has changed. Look again.");
        }
        return now;
    }

    private void use(Node node, ControlPattern way) {
        attempt.act(
                node,
                way,
                switch (way) {
                    case INVOKE -> ComMethod.IUIAutomationInvokePattern_Invoke;
                    case TOGGLE -> ComMethod.IUIAutomationTogglePattern_Toggle;
                    case SELECTION_ITEM -> ComMethod.IUIAutomationSelectionItemPattern_Select;
                    default ->
                        NodeMapping.isExpanded(node)
                                ? ComMethod.IUIAutomationExpandCollapsePattern_Collapse
                                : ComMethod.IUIAutomationExpandCollapsePattern_Expand;
                });
    }
}

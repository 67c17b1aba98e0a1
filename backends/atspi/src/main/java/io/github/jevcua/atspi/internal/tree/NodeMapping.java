package io.github.jevcua.atspi.internal.tree;

import static io.github.jevcua.core.internal.backend.ElementRules.addIf;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Canvases;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;

/** An object's role, states and operations in the core's vocabulary. */
final class NodeMapping {
    private NodeMapping() {}

    static Role role(Node node) {
        if (NodeText.isTickCell(node)) {
            return Role.CHECKBOX;
        }
        if (isCanvas(node)) {
            return Role.OTHER;
        }
        if (MenuShapes.standsInForComboBox(node)) {
            return Role.COMBO_BOX;
        }
        if (NodeText.isEditableParagraph(node) || NodeText.isReadout(node)) {
            return Role.TEXT_FIELD;
        }
        if ((node.kind.isMenuEntry() || node.kind.isItem()) && node.within(NodeKind.COMBO_BOX)) {
            return Role.OPTION;
        }
        if (node.kind == NodeKind.MENU_ITEM && (submenu(node).isPresent() || opensUnseenMenu(node))) {
            return Role.MENU;
        }
        if (node.kind == NodeKind.DIALOG && node.toolkit == Toolkit.ATK && !node.within(NodeKind.WEB_PAGE)) {
            return Role.GROUP; // The file chooser inside a file dialog.
        }
        if (node.kind == NodeKind.CELL && node.cell != null && node.cell.column() == 0 && node.within(NodeKind.TREE)) {
            return Role.TREE_ITEM;
        }
        return node.kind == NodeKind.SECTION && node.actions.contains("click") ? Role.BUTTON : node.kind.role();
    }

    /** Of an object inside a window: Qt calls a docked panel a window, and a form inside it a dialog. */
    static boolean isDocked(Node node) {
        return node.toolkit == Toolkit.QT
                && (node.kind.role() == Role.DIALOG || node.kind.role() == Role.WINDOW)
                && !node.is(StateFlag.MODAL)
                && !NodeText.isReadout(node)
                && !node.within(NodeKind.WEB_PAGE);
    }

    /** A part that takes keys and draws its own content, such as a grid or an icon view. */
    static boolean isCanvas(Node node) {
        return (node.kind == NodeKind.OTHER || node.kind == NodeKind.PANEL)
                && node.toolkit != Toolkit.CHROMIUM
                && node.is(StateFlag.FOCUSABLE)
                && node.children.isEmpty()
                && Canvases.isLarge(node.bounds);
    }

    static Set<State> states(Node node, Role role) {
        Set<State> states = EnumSet.noneOf(State.class);
        boolean checkable =
                node.is(StateFlag.CHECKABLE) || node.kind == NodeKind.CHECK_MENU_ITEM || Roles.TICKABLE.contains(role);
        // Qt says "focused" of the current tab, wherever the focus is.
        boolean qtTab = node.toolkit == Toolkit.QT && role == Role.TAB;
        // Early GTK 4 calls a toggle button a button.
        boolean staysPressed = role == Role.TOGGLE_BUTTON || (role == Role.BUTTON && node.toolkit == Toolkit.GTK4);
        addIf(states, State.DISABLED, !node.isEnabled() && node.kind != NodeKind.PANEL);
        addIf(states, State.FOCUSED, node.is(StateFlag.FOCUSED) && !qtTab);
        addIf(states, State.SELECTED, node.is(StateFlag.SELECTED) || (qtTab && node.is(StateFlag.FOCUSED)));
        addIf(states, State.CHECKABLE, checkable);
        addIf(
                states,
                State.CHECKED,
                (node.is(StateFlag.CHECKED) && role != Role.COMBO_BOX) || (staysPressed && node.is(StateFlag.PRESSED)));
        addIf(states, State.MIXED, checkable && node.is(StateFlag.INDETERMINATE));
        addIf(states, State.EXPANDABLE, node.is(StateFlag.EXPANDABLE) || role == Role.MENU || role == Role.COMBO_BOX);
        addIf(states, State.EXPANDED, node.is(StateFlag.EXPANDED));
        addIf(states, State.MULTILINE, role == Role.TEXT_FIELD && node.is(StateFlag.MULTI_LINE));
        addIf(states, State.PASSWORD, NodeText.isSecret(node));
        addIf(states, State.DEFAULT, node.is(StateFlag.IS_DEFAULT));
        addIf(states, State.MODAL, role == Role.DIALOG && node.is(StateFlag.MODAL));
        return states;
    }

    /** @param pointer whether the pointer reaches any control; if not, a context menu is opened by its key */
    static Set<Operation> operations(Node node, Role role, boolean inClosedMenu, boolean pointer) {
        Set<Operation> operations = EnumSet.noneOf(Operation.class);
        if (!node.isEnabled()
                || (inClosedMenu
                        && node.above(up -> up.kind == NodeKind.MENU && !up.isEnabled())
                                .isPresent())) {
            return operations;
        }
        boolean item = node.kind.isItem() && role != Role.OPTION && role != Role.CHECKBOX;
        boolean text = role == Role.TEXT_FIELD;
        boolean writable = !node.is(StateFlag.READ_ONLY)
                && (role == Role.SPIN_BUTTON
                        || (node.is(StateFlag.EDITABLE) && (text || role == Role.COMBO_BOX || node.isSheetCell())));
        boolean clickable = Roles.CLICKABLE.contains(role)
                || switch (role) {
                    case COLUMN_HEADER -> true;
                    case MENU -> !inClosedMenu && node.parent != null;
                    case IMAGE -> node.actions.contains("click");
                    default ->
                        (item && (node.is(StateFlag.SELECTABLE) || node.is(StateFlag.FOCUSABLE)))
                                || (text && node.is(StateFlag.FOCUSABLE));
                };
        boolean inMenu = Roles.MENU_ENTRIES.contains(role);
        addIf(operations, Operation.CLICK, clickable);
        addIf(operations, Operation.DOUBLE_CLICK, item && clickable);
        addIf(
                operations,
                Operation.RIGHT_CLICK,
                (pointer || node.is(StateFlag.FOCUSABLE))
                        && !inMenu
                        && (clickable || role == Role.DOCUMENT || node.kind.isCollection()));
        addIf(operations, Operation.TYPE_TEXT, writable);
        addIf(operations, Operation.APPEND_TEXT, writable && role != Role.SPIN_BUTTON && !NodeText.isSecret(node));
        addIf(
                operations,
                Operation.SET_VALUE,
                role == Role.COMBO_BOX || (node.gauge != null && (role == Role.SLIDER || role == Role.SPIN_BUTTON)));
        addIf(operations, Operation.SCROLL, Scrollables.isScrollable(node));
        addIf(operations, Operation.DRAG_TO, pointer && item && clickable && !node.isSheetCell());
        return operations;
    }

    /** Qt and Chromium put a pop-up object between a menu's title and its items. */
    static Optional<Node> submenu(Node node) {
        return node.ownChildren().filter(child -> child.kind == NodeKind.MENU).findFirst();
    }

    private static boolean opensUnseenMenu(Node node) {
        return node.is(StateFlag.HAS_POPUP)
                || (node.parent != null && node.parent.kind == NodeKind.MENU_BAR && node.toolkit == Toolkit.GTK4);
    }
}

package io.github.jevcua.uia.internal.tree;

import static io.github.jevcua.core.internal.backend.ElementRules.addIf;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Win;
import java.util.EnumSet;
import java.util.Set;

/** A node's role, states and operations in the core's vocabulary. */
public final class NodeMapping {
    /** An edit box this tall, before scaling, has room for three lines. UI Automation has no property for it. */
    private static final int MULTILINE_HEIGHT = 60;

    private static final Set<String> FILE_VIEWS = Set.of("UIItemsView", "SHELLDLL_DefView", "NamespaceTreeControl");

    /** These are often named only by a label beside them. */
    private static final Set<Role> FORM_INPUTS = Roles.with(Roles.TICKS, Role.COMBO_BOX, Role.SLIDER, Role.SPIN_BUTTON);

    private NodeMapping() {}

    static Role role(Node node) {
        Role usual = node.type().role;
        String aria = node.text(Property.ARIA_ROLE);
        if (isField(node)) {
            return Role.TEXT_FIELD;
        }
        if (node.is(Property.IS_DIALOG) || node.is(Property.WINDOW_IS_MODAL) || aria.endsWith("dialog")) {
            return Role.DIALOG;
        }
        return switch (usual) {
            case BUTTON -> {
                boolean isSwitch =
                        aria.equals("switch") || node.text(Property.CLASS_NAME).equals("ToggleSwitch");
                yield !node.can(ControlPattern.TOGGLE) ? usual : isSwitch ? Role.SWITCH : Role.TOGGLE_BUTTON;
            }
            case LIST_ITEM -> node.within(ControlType.COMBO_BOX) ? Role.OPTION : usual;
            case MENU_ITEM -> isExpandable(node) ? Role.MENU : usual;
            case ROW -> node.is(Property.IS_GRID_ITEM_PATTERN_AVAILABLE) && !holdsCells(node) ? Role.CELL : usual;
            case TEXT, GROUP -> plainRole(node, aria);
            default -> usual;
        };
    }

    /** An edit box, or a document that holds text rather than a page. */
    public static boolean isField(Node node) {
        if (node.type() != ControlType.DOCUMENT) {
            return node.type() == ControlType.EDIT;
        }
        if (node.can(ControlPattern.VALUE)) {
            return node.hasWritableValue()
                    || (node.children.stream().allMatch(child -> child.type() == ControlType.SCROLL_BAR)
                            && !node.isChromium());
        }
        return node.can(ControlPattern.TEXT) && node.is(Property.IS_KEYBOARD_FOCUSABLE) && !node.isChromium();
    }

    public static boolean isExpanded(Node node) {
        return isExpandable(node)
                && node.integer(Property.EXPAND_COLLAPSE_EXPAND_COLLAPSE_STATE) != Win.ExpandCollapseState_Collapsed;
    }

    public static boolean isExpandable(Node node) {
        return node.can(ControlPattern.EXPAND_COLLAPSE)
                && node.integer(Property.EXPAND_COLLAPSE_EXPAND_COLLAPSE_STATE) != Win.ExpandCollapseState_LeafNode;
    }

    public static boolean scrolls(Node node) {
        return node.is(Property.SCROLL_VERTICALLY_SCROLLABLE) || node.is(Property.SCROLL_HORIZONTALLY_SCROLLABLE);
    }

    static Set<State> states(Node node, Role role, double scale) {
        Set<State> states = EnumSet.noneOf(State.class);
        int toggle = node.integer(Property.TOGGLE_TOGGLE_STATE);
        boolean selected = node.is(Property.SELECTION_ITEM_IS_SELECTED);
        boolean chosen = selected && (role == Role.RADIO || role == Role.MENU_ITEM);
        boolean checked = chosen
                || (node.can(ControlPattern.TOGGLE)
                        ? toggle == Win.ToggleState_On
                        : node.hasLegacyState(Win.STATE_SYSTEM_CHECKED));
        addIf(states, State.DISABLED, !node.is(Property.IS_ENABLED));
        addIf(states, State.FOCUSED, node.is(Property.HAS_KEYBOARD_FOCUS));
        addIf(states, State.SELECTED, selected && !chosen);
        addIf(states, State.CHECKABLE, checked || node.can(ControlPattern.TOGGLE) || Roles.TICKABLE.contains(role));
        addIf(states, State.CHECKED, checked);
        addIf(states, State.MIXED, toggle == Win.ToggleState_Indeterminate);
        addIf(states, State.EXPANDABLE, isExpandable(node));
        addIf(states, State.EXPANDED, isExpanded(node));
        addIf(states, State.MULTILINE, role == Role.TEXT_FIELD && isMultiline(node, scale));
        addIf(states, State.PASSWORD, node.isPassword());
        addIf(states, State.DEFAULT, role == Role.BUTTON && node.hasLegacyState(Win.STATE_SYSTEM_DEFAULT));
        addIf(states, State.MODAL, role == Role.DIALOG && isModal(node));
        addIf(states, State.ACCEPTS_DROP, node.is(Property.IS_DROP_TARGET_PATTERN_AVAILABLE));
        addIf(states, State.FILE_ITEM, isFileItem(node, role));
        return states;
    }

    /** @param anonymous whether it has no name, text, id or help, so that nobody could say what a click on it does */
    static Set<Operation> operations(Node node, Role role, boolean anonymous) {
        Set<Operation> operations = EnumSet.noneOf(Operation.class);
        if (!node.is(Property.IS_ENABLED)) {
            return operations;
        }
        boolean clickable = isClickable(node, role) && (!anonymous || FORM_INPUTS.contains(role));
        boolean item = clickable && Roles.ITEMS.contains(role);
        boolean collection = Roles.COLLECTIONS.contains(role) || role == Role.DOCUMENT;
        boolean writable = takesText(node, role);
        boolean ranged = node.can(ControlPattern.RANGE_VALUE)
                ? !node.is(Property.RANGE_VALUE_IS_READ_ONLY)
                : node.hasWritableValue();
        addIf(operations, Operation.CLICK, clickable);
        addIf(operations, Operation.DOUBLE_CLICK, item);
        addIf(operations, Operation.DRAG_TO, item && role != Role.CELL);
        addIf(
                operations,
                Operation.RIGHT_CLICK,
                (clickable || (collection && !anonymous)) && !Roles.MENU_ENTRIES.contains(role));
        addIf(operations, Operation.TYPE_TEXT, writable);
        addIf(operations, Operation.APPEND_TEXT, writable && role == Role.TEXT_FIELD && !node.isPassword());
        addIf(
                operations,
                Operation.SET_VALUE,
                role == Role.COMBO_BOX || (ranged && (role == Role.SLIDER || role == Role.SPIN_BUTTON)));
        addIf(
                operations,
                Operation.SCROLL,
                role != Role.COMBO_BOX
                        && (scrolls(node) || (role == Role.DOCUMENT && !node.can(ControlPattern.SCROLL))));
        return operations;
    }

    private static Role plainRole(Node node, String aria) {
        if (aria.equals("heading")) {
            return Role.HEADING;
        }
        if (aria.equals("alert")) {
            return Role.ALERT;
        }
        if (node.is(Property.IS_GRID_ITEM_PATTERN_AVAILABLE) && node.type() != ControlType.GROUP) {
            return Role.CELL;
        }
        if (node.type() == ControlType.TEXT) {
            return Role.TEXT;
        }
        if (node.can(ControlPattern.TOGGLE)) {
            return Role.TOGGLE_BUTTON;
        }
        if (scrolls(node)) {
            return Role.SCROLL_AREA;
        }
        return node.can(ControlPattern.INVOKE) && node.type() != ControlType.WINDOW ? Role.BUTTON : Role.GROUP;
    }

    private static boolean holdsCells(Node node) {
        return node.children.stream().anyMatch(child -> child.is(Property.IS_GRID_ITEM_PATTERN_AVAILABLE));
    }

    private static boolean isClickable(Node node, Role role) {
        return Roles.CLICKABLE.contains(role)
                || switch (role) {
                    case LIST_ITEM, TREE_ITEM, ROW -> true;
                    case MENU -> node.type() == ControlType.MENU_ITEM;
                    case TEXT_FIELD -> node.is(Property.IS_KEYBOARD_FOCUSABLE);
                    case CELL, IMAGE, COLUMN_HEADER, GROUP ->
                        node.can(ControlPattern.INVOKE)
                                || node.can(ControlPattern.SELECTION_ITEM)
                                || isExpandable(node);
                    default -> false;
                };
    }

    private static boolean takesText(Node node, Role role) {
        return switch (role) {
            case TEXT_FIELD ->
                node.can(ControlPattern.VALUE) ? node.hasWritableValue() : node.is(Property.IS_KEYBOARD_FOCUSABLE);
            // A drop-down list also calls its value writable.
            case COMBO_BOX ->
                node.hasWritableValue()
                        && (node.can(ControlPattern.TEXT)
                                || node.children.stream().anyMatch(NodeMapping::isField));
            case CELL, SPIN_BUTTON -> node.hasWritableValue();
            default -> false;
        };
    }

    private static boolean isMultiline(Node node, double scale) {
        if (node.isChromium()) {
            return node.text(Property.ARIA_PROPERTIES).contains("multiline=true");
        }
        return node.type() == ControlType.DOCUMENT
                || NodeText.content(node).contains("\n")
                || node.bounds()
                        .filter(box -> box.height() >= MULTILINE_HEIGHT * scale)
                        .isPresent();
    }

    /** XAML calls the pop-up of a tooltip modal too, so one with nothing to operate does not count. */
    private static boolean isModal(Node dialog) {
        return (dialog.is(Property.WINDOW_IS_MODAL)
                        || dialog.text(Property.ARIA_PROPERTIES).contains("modal=true"))
                && dialog.subtree().skip(1).anyMatch(part -> isClickable(part, part.type().role));
    }

    /** In Explorer and in file dialogs, an item and each of its columns. */
    private static boolean isFileItem(Node node, Role role) {
        return (Roles.ITEMS.contains(role) || role == Role.TEXT_FIELD)
                && node.ancestors()
                        .anyMatch(view -> FILE_VIEWS.contains(view.text(Property.CLASS_NAME))
                                || (view.type() == ControlType.TREE && isExplorer(view)));
    }

    private static boolean isExplorer(Node node) {
        return node.ancestors()
                .anyMatch(above -> above.text(Property.CLASS_NAME).equals("CabinetWClass"));
    }
}

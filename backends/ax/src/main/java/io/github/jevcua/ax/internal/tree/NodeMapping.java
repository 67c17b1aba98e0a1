package io.github.jevcua.ax.internal.tree;

import static io.github.jevcua.ax.internal.ffi.Attribute.CHILDREN;
import static io.github.jevcua.ax.internal.ffi.Attribute.DEFAULT_BUTTON;
import static io.github.jevcua.ax.internal.ffi.Attribute.DESCRIPTION;
import static io.github.jevcua.ax.internal.ffi.Attribute.DISCLOSING;
import static io.github.jevcua.ax.internal.ffi.Attribute.EXPANDED;
import static io.github.jevcua.ax.internal.ffi.Attribute.IDENTIFIER;
import static io.github.jevcua.ax.internal.ffi.Attribute.MARK;
import static io.github.jevcua.ax.internal.ffi.Attribute.MODAL;
import static io.github.jevcua.ax.internal.ffi.Attribute.SELECTED;
import static io.github.jevcua.ax.internal.ffi.Attribute.SUBROLE;
import static io.github.jevcua.ax.internal.ffi.Attribute.TABS;
import static io.github.jevcua.ax.internal.ffi.Attribute.TITLE;
import static io.github.jevcua.ax.internal.ffi.Attribute.VALUE;
import static io.github.jevcua.core.internal.backend.ElementRules.addIf;

import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.EnumSet;
import java.util.Objects;
import java.util.Set;

/** What a node is, what is true of it and what can be done to it, in the core's vocabulary. */
public final class NodeMapping {
    private static final Set<Role> PRESSABLE =
            Roles.with(Roles.CLICKABLE, Role.MENU, Role.COLUMN_HEADER, Role.TEXT_FIELD);
    private static final Set<String> OTHER_APPS = Set.of("hideOtherApplications:", "unhideAllApplications:");

    private NodeMapping() {}

    public static Role role(Node node) {
        return switch (node.role()) {
            case "AXWindow", "AXSheet", "AXPopover", "AXDrawer" -> Role.DIALOG;
            case "AXButton" ->
                node.isA("AXSortButton") ? Role.COLUMN_HEADER : node.isA("AXToggle") ? Role.TOGGLE_BUTTON : Role.BUTTON;
            case "AXMenuButton", "AXDisclosureTriangle", "AXColorWell" -> Role.BUTTON;
            case "AXCheckBox" ->
                node.isA("AXSwitch") ? Role.SWITCH : node.isA("AXToggle") ? Role.TOGGLE_BUTTON : Role.CHECKBOX;
            case "AXRadioButton" -> isTab(node) ? Role.TAB : Role.RADIO;
            case "AXTextField", "AXTextArea", "AXSecureTextField" -> node.isIn("AXRow") ? Role.CELL : Role.TEXT_FIELD;
            case "AXStaticText" -> isItem(node) ? itemRole(node) : Role.TEXT;
            case "AXImage" -> isItem(node) ? itemRole(node) : Role.IMAGE;
            case "AXPopUpButton", "AXComboBox" -> Role.COMBO_BOX;
            case "AXSlider" -> Role.SLIDER;
            case "AXIncrementor" -> Role.SPIN_BUTTON;
            case "AXProgressIndicator", "AXBusyIndicator", "AXLevelIndicator" -> Role.PROGRESS_BAR;
            case "AXLink" -> Role.LINK;
            case "AXHeading" -> Role.HEADING;
            case "AXWebArea" -> Role.DOCUMENT;
            case "AXScrollArea" -> Role.SCROLL_AREA;
            case "AXToolbar" -> Role.TOOLBAR;
            case "AXTabGroup" -> Role.TAB_LIST;
            case "AXTable" -> Role.TABLE;
            case "AXOutline", "AXBrowser" -> Role.TREE;
            case "AXList", "AXGrid" -> Role.LIST;
            case "AXRow" -> node.isA("AXOutlineRow") ? Role.TREE_ITEM : Role.ROW;
            case "AXCell" -> Role.CELL;
            case "AXMenuBar" -> Role.MENU_BAR;
            case "AXMenu", "AXMenuBarItem" -> Role.MENU;
            case "AXMenuItem" ->
                !node.children.isEmpty() && node.children.get(0).isA("AXMenu")
                        ? Role.MENU
                        : node.isWithin("AXPopUpButton", "AXComboBox") ? Role.OPTION : Role.MENU_ITEM;
            case "AXGroup", "AXRadioGroup", "AXSplitGroup", "AXLayoutArea" -> groupRole(node);
            default -> Role.OTHER;
        };
    }

    static Set<State> states(Node node, Role role) {
        Set<State> states = EnumSet.noneOf(State.class);
        boolean triangle = node.isA("AXDisclosureTriangle");
        boolean marked = role == Role.MENU_ITEM && !node.text(MARK).isBlank();
        boolean mixed = marked ? node.text(MARK).equals("-") : Roles.TICKABLE.contains(role) && node.number(VALUE) == 2;
        boolean menu = Roles.MENU_ENTRIES.contains(role);
        addIf(states, State.DISABLED, node.isDisabled() && (PRESSABLE.contains(role) || isNumeric(role)));
        // In a menu, "selected" only means under the pointer.
        addIf(
                states,
                State.SELECTED,
                menu
                        ? role == Role.OPTION && !node.text(MARK).isBlank()
                        : node.is(SELECTED)
                                || (role == Role.TAB && node.is(VALUE))
                                || (role == Role.CELL && node.parent != null && node.parent.is(SELECTED)));
        addIf(states, State.CHECKABLE, Roles.TICKABLE.contains(role) || marked);
        addIf(states, State.CHECKED, !mixed && (marked || (Roles.TICKABLE.contains(role) && node.is(VALUE))));
        addIf(states, State.MIXED, mixed);
        addIf(
                states,
                State.EXPANDED,
                node.is(EXPANDED)
                        || node.is(DISCLOSING)
                        || (triangle && node.is(VALUE))
                        || node.children.stream().anyMatch(Node::isOpenMenu));
        addIf(
                states,
                State.EXPANDABLE,
                triangle
                        || role == Role.COMBO_BOX
                        || node.isA("AXMenuButton")
                        || (role == Role.MENU && !node.isA("AXMenu"))
                        || states.contains(State.EXPANDED));
        addIf(states, State.MULTILINE, node.isA("AXTextArea"));
        addIf(states, State.PASSWORD, node.isSecure());
        addIf(
                states,
                State.DEFAULT,
                role == Role.BUTTON && node.ancestors().anyMatch(above -> above.refersTo(DEFAULT_BUTTON, node.ui)));
        addIf(
                states,
                State.MODAL,
                node.isA("AXSheet")
                        || node.is(MODAL)
                        || node.isOpenMenu()
                        || (node.isA("AXMenuBarItem") && states.contains(State.EXPANDED)));
        return states;
    }

    static Set<Operation> operations(Node node, Role role, boolean onScreen) {
        Set<Operation> can = EnumSet.noneOf(Operation.class);
        Set<String> actions = Objects.requireNonNullElse(node.ui.actions, Set.of());
        // A web page's plain lists and tables only lay text out.
        boolean item = Roles.ITEMS.contains(role) && !node.isIn("AXContentList", "AXDescriptionList");
        boolean editable = Boolean.TRUE.equals(node.ui.editable);
        boolean pressable = PRESSABLE.contains(role) && !node.isA("AXMenu") && (role != Role.TEXT_FIELD || editable);
        addIf(can, Operation.CLICK, pressable || item || actions.contains("AXPress"));
        addIf(can, Operation.DOUBLE_CLICK, (item && onScreen) || actions.contains("AXOpen"));
        addIf(
                can,
                Operation.RIGHT_CLICK,
                (onScreen && (item || editable || role == Role.LINK)) || actions.contains("AXShowMenu"));
        addIf(can, Operation.TYPE_TEXT, editable);
        addIf(can, Operation.APPEND_TEXT, editable && !node.isSecure());
        addIf(
                can,
                Operation.SET_VALUE,
                isNumeric(role) || node.isA("AXPopUpButton") || (role == Role.COMBO_BOX && editable));
        addIf(
                can,
                Operation.SCROLL,
                onScreen && (role == Role.SCROLL_AREA || (role == Role.DOCUMENT && !node.isIn("AXScrollArea"))));
        addIf(can, Operation.DRAG_TO, item && onScreen);
        return can;
    }

    public static boolean isPressable(Role role) {
        return PRESSABLE.contains(role);
    }

    static boolean isField(Node node) {
        return node.isA("AXTextField", "AXTextArea", "AXComboBox", "AXSecureTextField");
    }

    static boolean isTitleBarButton(Node node) {
        return node.isA("AXCloseButton", "AXMinimizeButton", "AXZoomButton", "AXFullScreenButton")
                && node.isIn("AXWindow");
    }

    static boolean isLeaf(Node node) {
        return node.isSecure() || node.isA("AXSlider", "AXIncrementor") || isTitleBarButton(node);
    }

    /** A column repeats the cells of the rows. */
    static boolean isNoise(Node node) {
        return node.isA("AXScrollBar", "AXColumn", "AXSplitter", "AXGrowArea", "AXRuler", "AXHelpTag");
    }

    /** A named picture or group may be a custom control. */
    static boolean mayHideActions(Node node) {
        return node.isA("AXGroup", "AXImage", "AXUnknown")
                && !(node.text(TITLE).isEmpty() && node.text(DESCRIPTION).isEmpty());
    }

    /**
     * The Apple menu can shut the Mac down, and a service runs another app. Services has a title in each language, so
     * every submenu of the application menu is taken for it.
     */
    static boolean reachesBeyondApp(Node node) {
        if (node.isA("AXMenuBarItem")) {
            return node.place == 0;
        }
        if (!node.isA("AXMenuItem")) {
            return false;
        }
        boolean inAppMenu = node.ancestors().anyMatch(above -> above.isA("AXMenuBarItem") && above.place == 1);
        return OTHER_APPS.contains(node.text(IDENTIFIER))
                || (!node.elements(CHILDREN).isEmpty()
                        && (inAppMenu || node.text(TITLE).equals("Services")));
    }

    private static boolean isNumeric(Role role) {
        return role == Role.SLIDER || role == Role.SPIN_BUTTON;
    }

    /** A tab group's children include the radio buttons of its page. */
    private static boolean isTab(Node node) {
        return node.isA("AXTabButton")
                || (node.parent != null && node.parent.elements(TABS).contains(node.ui));
    }

    private static boolean isItem(Node node) {
        return node.isIn("AXList", "AXGrid", "AXRow");
    }

    private static Role itemRole(Node node) {
        return node.isIn("AXRow") ? Role.CELL : Role.LIST_ITEM;
    }

    private static Role groupRole(Node node) {
        return switch (node.text(SUBROLE)) {
            case "AXApplicationAlert" -> Role.ALERT;
            case "AXApplicationStatus" -> Role.STATUS;
            case "AXApplicationDialog", "AXApplicationAlertDialog" -> Role.DIALOG;
            default -> isItem(node) ? itemRole(node) : Role.GROUP;
        };
    }
}

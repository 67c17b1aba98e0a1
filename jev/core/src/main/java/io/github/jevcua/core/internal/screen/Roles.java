package io.github.jevcua.core.internal.screen;

import io.github.jevcua.core.Role;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The classes of role. A narrower or wider set starts from one of these. */
public final class Roles {
    /** Inputs that are on or off. */
    public static final Set<Role> TICKS = Set.of(Role.CHECKBOX, Role.RADIO, Role.SWITCH);

    /** All that is on or off by its role alone. */
    public static final Set<Role> TICKABLE = Set.of(Role.CHECKBOX, Role.RADIO, Role.SWITCH, Role.TOGGLE_BUTTON);

    /** Inputs that hold a text. */
    public static final Set<Role> FIELDS = Set.of(Role.TEXT_FIELD, Role.SPIN_BUTTON, Role.COMBO_BOX);

    /** All that a form is filled in with. */
    public static final Set<Role> INPUTS = Set.of(
            Role.TEXT_FIELD, Role.SPIN_BUTTON, Role.COMBO_BOX, Role.SLIDER, Role.CHECKBOX, Role.RADIO, Role.SWITCH);

    /** Controls that do something when they are pressed. */
    public static final Set<Role> COMMANDS = Set.of(Role.BUTTON, Role.MENU_ITEM, Role.LINK);

    /** Controls that take a click when enabled, whatever else the platform says of them. */
    public static final Set<Role> CLICKABLE = Set.of(
            Role.BUTTON,
            Role.TOGGLE_BUTTON,
            Role.CHECKBOX,
            Role.RADIO,
            Role.SWITCH,
            Role.LINK,
            Role.MENU_ITEM,
            Role.OPTION,
            Role.TAB,
            Role.COMBO_BOX);

    /** Menus, their items, and the options of a combo box. */
    public static final Set<Role> MENU_ENTRIES = Set.of(Role.MENU, Role.MENU_ITEM, Role.OPTION);

    /** What holds rows or items. */
    public static final Set<Role> COLLECTIONS = Set.of(Role.LIST, Role.TABLE, Role.TREE);

    /** One record of a table or list. */
    public static final Set<Role> ROWS = Set.of(Role.ROW, Role.LIST_ITEM);

    /** What can be selected in a collection. */
    public static final Set<Role> ITEMS = Set.of(Role.ROW, Role.LIST_ITEM, Role.TREE_ITEM, Role.CELL);

    /** What can be selected in a collection or a combo box. */
    public static final Set<Role> CHOICES = Set.of(Role.ROW, Role.LIST_ITEM, Role.TREE_ITEM, Role.CELL, Role.OPTION);

    /** What has a place in the grid of a table. */
    public static final Set<Role> CELLS = Set.of(Role.CELL, Role.COLUMN_HEADER, Role.ROW_HEADER);

    /** Where an app says something. */
    public static final Set<Role> MESSAGES = Set.of(Role.TEXT, Role.HEADING, Role.STATUS, Role.ALERT);

    /** What is worth showing only if it has a name, a value or an action. */
    public static final Set<Role> DECORATION =
            Set.of(Role.GROUP, Role.TEXT, Role.IMAGE, Role.OTHER, Role.HEADING, Role.SCROLL_AREA);

    /** The style of a group that is docked beside a window's main pane. */
    public static final String DOCKED = "docked";

    private Roles() {}

    public static Set<Role> with(Set<Role> roles, Role... more) {
        Set<Role> all = EnumSet.copyOf(roles);
        Collections.addAll(all, more);
        return all;
    }
}

package io.github.jevcua.uia.internal.com;

import io.github.jevcua.core.Role;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Collectors;

/** UI Automation's control types, each with the role that it has unless its place or patterns say otherwise. */
public enum ControlType {
    BUTTON(50000, Role.BUTTON),
    CALENDAR(50001, Role.GROUP),
    CHECK_BOX(50002, Role.CHECKBOX),
    COMBO_BOX(50003, Role.COMBO_BOX),
    EDIT(50004, Role.TEXT_FIELD),
    HYPERLINK(50005, Role.LINK),
    IMAGE(50006, Role.IMAGE),
    LIST_ITEM(50007, Role.LIST_ITEM),
    LIST(50008, Role.LIST),
    MENU(50009, Role.MENU),
    MENU_BAR(50010, Role.MENU_BAR),
    MENU_ITEM(50011, Role.MENU_ITEM),
    PROGRESS_BAR(50012, Role.PROGRESS_BAR),
    RADIO_BUTTON(50013, Role.RADIO),
    SCROLL_BAR(50014, Role.SCROLL_BAR),
    SLIDER(50015, Role.SLIDER),
    SPINNER(50016, Role.SPIN_BUTTON),
    STATUS_BAR(50017, Role.STATUS),
    TAB(50018, Role.TAB_LIST),
    TAB_ITEM(50019, Role.TAB),
    TEXT(50020, Role.TEXT),
    TOOL_BAR(50021, Role.TOOLBAR),
    TOOL_TIP(50022, Role.OTHER),
    TREE(50023, Role.TREE),
    TREE_ITEM(50024, Role.TREE_ITEM),
    CUSTOM(50025, Role.GROUP),
    GROUP(50026, Role.GROUP),
    THUMB(50027, Role.OTHER),
    DATA_GRID(50028, Role.TABLE),
    DATA_ITEM(50029, Role.ROW),
    DOCUMENT(50030, Role.DOCUMENT),
    SPLIT_BUTTON(50031, Role.BUTTON),
    WINDOW(50032, Role.GROUP),
    PANE(50033, Role.GROUP),
    HEADER(50034, Role.GROUP),
    HEADER_ITEM(50035, Role.COLUMN_HEADER),
    TABLE(50036, Role.TABLE),
    TITLE_BAR(50037, Role.GROUP),
    SEPARATOR(50038, Role.OTHER),
    SEMANTIC_ZOOM(50039, Role.GROUP),
    APP_BAR(50040, Role.TOOLBAR);

    private static final Map<Integer, ControlType> BY_ID =
            Arrays.stream(values()).collect(Collectors.toMap(type -> type.id, type -> type));

    public final int id;
    public final Role role;

    ControlType(int id, Role role) {
        this.id = id;
        this.role = role;
    }

    public static ControlType of(int id) {
        return BY_ID.getOrDefault(id, CUSTOM);
    }
}

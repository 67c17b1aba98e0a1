package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.core.Role;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** AT-SPI's roles, grouped by how they are treated, each with its numbers and its usual {@link Role}. */
public enum NodeKind {
    FRAME(Role.WINDOW, 23),
    /** A bare window: the holder of a pop-up, mostly. */
    WINDOW(Role.WINDOW, 69),
    DIALOG(Role.DIALOG, 9, 16, 19, 22),
    ALERT(Role.ALERT, 2, 101, 102),
    PANEL(Role.GROUP, 20, 24, 28, 30, 39, 53, 71, 72, 78, 84, 86, 87, 89, 99, 109, 110, 121),
    SECTION(Role.GROUP, 85),
    ROOT_PANE(Role.GROUP, 46),
    VIEWPORT(Role.GROUP, 68),
    SCROLL_PANE(Role.SCROLL_AREA, 49),
    SCROLL_BAR(Role.SCROLL_BAR, 48),
    TOOLBAR(Role.TOOLBAR, 63),
    MENU_BAR(Role.MENU_BAR, 34),
    MENU(Role.MENU, 33, 41),
    MENU_ITEM(Role.MENU_ITEM, 35),
    CHECK_MENU_ITEM(Role.MENU_ITEM, 8, 45),
    BUTTON(Role.BUTTON, 43, 129),
    TOGGLE_BUTTON(Role.TOGGLE_BUTTON, 62),
    CHECKBOX(Role.CHECKBOX, 7),
    RADIO(Role.RADIO, 44),
    SWITCH(Role.SWITCH, 130),
    LINK(Role.LINK, 88),
    FIELD(Role.TEXT_FIELD, 60, 61, 77, 79),
    PASSWORD(Role.TEXT_FIELD, 40),
    PARAGRAPH(Role.TEXT, 73),
    COMBO_BOX(Role.COMBO_BOX, 11),
    SLIDER(Role.SLIDER, 15, 51),
    SPIN_BUTTON(Role.SPIN_BUTTON, 52),
    PROGRESS_BAR(Role.PROGRESS_BAR, 42, 103),
    TAB_LIST(Role.TAB_LIST, 38),
    TAB(Role.TAB, 37),
    LIST(Role.LIST, 31, 98),
    LIST_ITEM(Role.LIST_ITEM, 32),
    TREE(Role.TREE, 65, 66),
    TREE_ITEM(Role.TREE_ITEM, 91),
    TABLE(Role.TABLE, 55),
    ROW(Role.ROW, 90),
    CELL(Role.CELL, 56),
    COLUMN_HEADER(Role.COLUMN_HEADER, 10, 57),
    ROW_HEADER(Role.ROW_HEADER, 47, 58),
    DOCUMENT(Role.DOCUMENT, 25, 82, 93, 94, 96),
    SPREADSHEET(Role.DOCUMENT, 92),
    WEB_PAGE(Role.DOCUMENT, 95),
    HEADING(Role.HEADING, 83),
    LABEL(Role.TEXT, 1, 29, 81, 116),
    IMAGE(Role.IMAGE, 3, 26, 27),
    STATUS(Role.STATUS, 54),
    /** Separators, tool tips and tear-off strips. */
    DECORATION(Role.OTHER, 50, 59, 64),
    OTHER(Role.OTHER);

    private static final Map<Integer, NodeKind> BY_NUMBER = new HashMap<>();

    static {
        for (NodeKind kind : values()) {
            kind.numbers.forEach(number -> BY_NUMBER.put(number, kind));
        }
    }

    private final Role role;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<Integer> numbers;

    NodeKind(Role role, Integer... numbers) {
        this.role = role;
        this.numbers = List.of(numbers);
    }

    static NodeKind of(int number) {
        return BY_NUMBER.getOrDefault(number, OTHER);
    }

    Role role() {
        return role;
    }

    boolean isCollection() {
        return this == LIST || this == TREE || this == TABLE;
    }

    public boolean isItem() {
        return this == LIST_ITEM || this == TREE_ITEM || this == CELL || this == ROW;
    }

    public boolean isMenuEntry() {
        return this == MENU || this == MENU_ITEM || this == CHECK_MENU_ITEM;
    }

    /** A control whose label is another object. */
    boolean isLabelled() {
        return switch (this) {
            case FIELD, PASSWORD, COMBO_BOX, SLIDER, SPIN_BUTTON, PROGRESS_BAR, LIST, TREE, TABLE -> true;
            default -> false;
        };
    }

    /** A control that one click operates, and whose content is only its label. */
    public boolean isPressable() {
        return switch (this) {
            case BUTTON, TOGGLE_BUTTON, CHECKBOX, RADIO, SWITCH, LINK, MENU_ITEM, CHECK_MENU_ITEM -> true;
            default -> false;
        };
    }
}

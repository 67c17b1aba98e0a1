package io.github.jevcua.core;

/** What a control is, in one vocabulary for every platform, close to ARIA's. */
public enum Role {
    WINDOW,
    DIALOG,
    GROUP,
    SCROLL_AREA,
    TOOLBAR,
    MENU_BAR,
    /** A menu's title or pop-up, or an item that opens a submenu. Its items are its descendants. */
    MENU,
    /** Check and radio items are menu items with {@link State#CHECKABLE}. */
    MENU_ITEM,
    BUTTON,
    TOGGLE_BUTTON,
    CHECKBOX,
    RADIO,
    SWITCH,
    LINK,
    /** A single-line or, with {@link State#MULTILINE}, multi-line text control. It may be read-only. */
    TEXT_FIELD,
    /** Its value is the chosen option's text. Its options are {@link #OPTION} descendants. */
    COMBO_BOX,
    OPTION,
    SLIDER,
    SPIN_BUTTON,
    PROGRESS_BAR,
    SCROLL_BAR,
    TAB_LIST,
    TAB,
    LIST,
    LIST_ITEM,
    TREE,
    TREE_ITEM,
    TABLE,
    ROW,
    CELL,
    COLUMN_HEADER,
    ROW_HEADER,
    /** A web page or other rich document. */
    DOCUMENT,
    HEADING,
    /** A label or other static text, which is its name. */
    TEXT,
    IMAGE,
    STATUS,
    ALERT,
    OTHER
}

package io.github.jevcua.ax.internal.ffi;

/** The accessibility attributes that are read or set. */
public enum Attribute {
    ROLE("AXRole"),
    SUBROLE("AXSubrole"),
    TITLE("AXTitle"),
    LABEL("AXLabel"),
    DESCRIPTION("AXDescription"),
    HELP("AXHelp"),
    PLACEHOLDER("AXPlaceholderValue"),
    TITLE_ELEMENT("AXTitleUIElement"),
    IDENTIFIER("AXIdentifier"),
    URL("AXURL"),
    ENABLED("AXEnabled"),
    FOCUSED("AXFocused"),
    SELECTED("AXSelected"),
    EXPANDED("AXExpanded"),
    DISCLOSING("AXDisclosing"),
    POSITION("AXPosition"),
    SIZE("AXSize"),
    MINIMUM("AXMinValue"),
    MAXIMUM("AXMaxValue"),
    MARK("AXMenuItemMarkChar"),
    COMMAND_KEY("AXMenuItemCmdChar"),
    COMMAND_MODIFIERS("AXMenuItemCmdModifiers"),
    INDEX("AXIndex"),
    TABS("AXTabs"),
    MODAL("AXModal"),
    MINIMIZED("AXMinimized"),
    DEFAULT_BUTTON("AXDefaultButton"),
    VALUE("AXValue"),
    CHILDREN("AXChildren"),
    HEADER("AXHeader"),
    VISIBLE_ROWS("AXVisibleRows"),
    VISIBLE_CHILDREN("AXVisibleChildren"),
    PARENT("AXParent"),
    DOCUMENT("AXDocument"),
    MAIN("AXMain"),
    CLOSE_BUTTON("AXCloseButton"),
    WINDOWS("AXWindows"),
    MAIN_WINDOW("AXMainWindow"),
    FOCUSED_WINDOW("AXFocusedWindow"),
    FOCUSED_ELEMENT("AXFocusedUIElement"),
    FRONTMOST("AXFrontmost"),
    MENU_BAR("AXMenuBar"),
    MANUAL_ACCESSIBILITY("AXManualAccessibility"),
    SELECTED_ROWS("AXSelectedRows"),
    SELECTED_CHILDREN("AXSelectedChildren"),
    SELECTED_RANGE("AXSelectedTextRange"),
    VERTICAL_BAR("AXVerticalScrollBar"),
    HORIZONTAL_BAR("AXHorizontalScrollBar");

    final String key;

    Attribute(String key) {
        this.key = key;
    }
}

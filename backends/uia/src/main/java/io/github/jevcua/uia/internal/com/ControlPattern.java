package io.github.jevcua.uia.internal.com;

/** The control patterns in use: what a control can do. Each is named after its pattern. */
public enum ControlPattern {
    INVOKE(10000, Property.IS_INVOKE_PATTERN_AVAILABLE, Guid.IID_IUIAutomationInvokePattern),
    SELECTION(10001, Property.IS_SELECTION_PATTERN_AVAILABLE, Guid.IID_IUIAutomationSelectionPattern),
    VALUE(10002, Property.IS_VALUE_PATTERN_AVAILABLE, Guid.IID_IUIAutomationValuePattern),
    RANGE_VALUE(10003, Property.IS_RANGE_VALUE_PATTERN_AVAILABLE, Guid.IID_IUIAutomationRangeValuePattern),
    SCROLL(10004, Property.IS_SCROLL_PATTERN_AVAILABLE, Guid.IID_IUIAutomationScrollPattern),
    EXPAND_COLLAPSE(10005, Property.IS_EXPAND_COLLAPSE_PATTERN_AVAILABLE, Guid.IID_IUIAutomationExpandCollapsePattern),
    SELECTION_ITEM(10010, Property.IS_SELECTION_ITEM_PATTERN_AVAILABLE, Guid.IID_IUIAutomationSelectionItemPattern),
    TEXT(10014, Property.IS_TEXT_PATTERN_AVAILABLE, Guid.IID_IUIAutomationTextPattern),
    TOGGLE(10015, Property.IS_TOGGLE_PATTERN_AVAILABLE, Guid.IID_IUIAutomationTogglePattern),
    SCROLL_ITEM(10017, Property.IS_SCROLL_ITEM_PATTERN_AVAILABLE, Guid.IID_IUIAutomationScrollItemPattern),
    ITEM_CONTAINER(10019, Property.IS_ITEM_CONTAINER_PATTERN_AVAILABLE, Guid.IID_IUIAutomationItemContainerPattern),
    VIRTUALIZED_ITEM(
            10020, Property.IS_VIRTUALIZED_ITEM_PATTERN_AVAILABLE, Guid.IID_IUIAutomationVirtualizedItemPattern);

    public final int id;
    public final Property available;
    public final Guid iid;

    ControlPattern(int id, Property available, Guid iid) {
        this.id = id;
        this.available = available;
        this.iid = iid;
    }
}

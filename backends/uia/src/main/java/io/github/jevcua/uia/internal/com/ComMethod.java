package io.github.jevcua.uia.internal.com;

/** The COM methods in use, each named {@code Interface_Method} as in the SDK, with its place in the method table. */
public enum ComMethod {
    IUnknown_QueryInterface(0),
    IUnknown_Release(2),
    IUIAutomation_ElementFromHandle(6),
    IUIAutomation_ElementFromHandleBuildCache(10),
    IUIAutomation_ElementFromPointBuildCache(11),
    IUIAutomation_CreateCacheRequest(20),
    IUIAutomation_AddAutomationEventHandler(32),
    IUIAutomation_RemoveAutomationEventHandler(33),
    IUIAutomation_AddPropertyChangedEventHandlerNativeArray(34),
    IUIAutomation_RemovePropertyChangedEventHandler(36),
    IUIAutomation_AddStructureChangedEventHandler(37),
    IUIAutomation_RemoveStructureChangedEventHandler(38),
    IUIAutomation_RemoveAllEventHandlers(41),
    IUIAutomation2_put_ConnectionTimeout(61),
    IUIAutomation2_put_TransactionTimeout(63),
    IUIAutomationCacheRequest_AddProperty(3),
    IUIAutomationCacheRequest_put_TreeScope(7),
    IUIAutomationElement_SetFocus(3),
    IUIAutomationElement_BuildUpdatedCache(9),
    IUIAutomationElement_GetCurrentPropertyValue(10),
    IUIAutomationElement_GetCachedPropertyValue(12),
    IUIAutomationElement_GetCurrentPatternAs(14),
    IUIAutomationElement_GetCachedChildren(19),
    IUIAutomationElementArray_get_Length(3),
    IUIAutomationElementArray_GetElement(4),
    IUIAutomationInvokePattern_Invoke(3),
    IUIAutomationTogglePattern_Toggle(3),
    IUIAutomationSelectionPattern_GetCurrentSelection(3),
    IUIAutomationSelectionItemPattern_Select(3),
    IUIAutomationExpandCollapsePattern_Expand(3),
    IUIAutomationExpandCollapsePattern_Collapse(4),
    IUIAutomationValuePattern_SetValue(3),
    IUIAutomationRangeValuePattern_SetValue(3),
    IUIAutomationScrollPattern_SetScrollPercent(4),
    IUIAutomationScrollItemPattern_ScrollIntoView(3),
    IUIAutomationItemContainerPattern_FindItemByProperty(3),
    IUIAutomationVirtualizedItemPattern_Realize(3),
    IUIAutomationTextPattern_GetSelection(5),
    IUIAutomationTextPattern_get_DocumentRange(7),
    IUIAutomationTextRangeArray_get_Length(3),
    IUIAutomationTextRangeArray_GetElement(4),
    IUIAutomationTextRange_Compare(4),
    IUIAutomationTextRange_FindText(8),
    IUIAutomationTextRange_GetText(12),
    IUIAutomationTextRange_MoveEndpointByRange(15),
    IUIAutomationTextRange_Select(16),
    IShellItem_BindToHandler(3),
    IShellItem_GetDisplayName(5),
    IShellItem2_GetString(17),
    IEnumShellItems_Next(3),
    IPropertyStore_GetValue(5);

    public final int index;

    ComMethod(int index) {
        this.index = index;
    }
}

/* The Windows SDK as Wine declares it, callable from a JVM on Linux. Compile with -fshort-wchar. */
#define ms_abi sysv_abi
#define visibility(hidden) visibility("default")
#define _FORCENAMELESSUNION
#define COBJMACROS
#define CONST_VTABLE
#define INITGUID
#include <windows.h>
#include <initguid.h>
#include <uiautomation.h>
#include <dwmapi.h>
#include <knownfolders.h>
#include <oleacc.h>
#include <propsys.h>
#include <shellapi.h>
#include <shellscalingapi.h>
#include <shlobj.h>
#include <shlwapi.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

/* What follows is missing from Wine 8, and is declared after Microsoft's SDK. Newer versions bring their own. */
#ifndef PW_RENDERFULLCONTENT
#define PW_RENDERFULLCONTENT 2
#endif
#define ASSOCSTR_APPID 21

#ifndef __IUIAutomationInvokePattern_INTERFACE_DEFINED__
#define TreeScope_Subtree TreeScope_SubTree
enum ToggleState { ToggleState_Off, ToggleState_On, ToggleState_Indeterminate };
enum ExpandCollapseState {
    ExpandCollapseState_Collapsed, ExpandCollapseState_Expanded, ExpandCollapseState_PartiallyExpanded,
    ExpandCollapseState_LeafNode
};
enum TextPatternRangeEndpoint { TextPatternRangeEndpoint_Start, TextPatternRangeEndpoint_End };

#define METHODS(name, ...) typedef struct { const void *QueryInterface, *AddRef, *Release, __VA_ARGS__; } name##Vtbl
METHODS(IUIAutomationInvokePattern, *Invoke);
METHODS(IUIAutomationTogglePattern, *Toggle);
METHODS(IUIAutomationSelectionPattern, *GetCurrentSelection);
METHODS(IUIAutomationSelectionItemPattern, *Select, *AddToSelection, *RemoveFromSelection);
METHODS(IUIAutomationExpandCollapsePattern, *Expand, *Collapse);
METHODS(IUIAutomationRangeValuePattern, *SetValue);
METHODS(IUIAutomationScrollPattern, *Scroll, *SetScrollPercent);
METHODS(IUIAutomationScrollItemPattern, *ScrollIntoView);
METHODS(IUIAutomationItemContainerPattern, *FindItemByProperty);
METHODS(IUIAutomationVirtualizedItemPattern, *Realize);
METHODS(IUIAutomationTextPattern, *RangeFromPoint, *RangeFromChild, *GetSelection, *GetVisibleRanges,
        *get_DocumentRange);
METHODS(IUIAutomationTextRangeArray, *get_Length, *GetElement);
METHODS(IUIAutomationTextRange, *Clone, *Compare, *CompareEndpoints, *ExpandToEnclosingUnit, *FindAttribute, *FindText,
        *GetAttributeValue, *GetBoundingRectangles, *GetEnclosingElement, *GetText, *Move, *MoveEndpointByUnit,
        *MoveEndpointByRange, *Select);

DEFINE_GUID(IID_IUIAutomationInvokePattern, 0xfb377fbe, 0x8ea6, 0x46d5, 0x9c,0x73,0x64,0x99,0x64,0x2d,0x30,0x59);
DEFINE_GUID(IID_IUIAutomationExpandCollapsePattern, 0x619be086, 0x1f4e, 0x4ee4, 0xba,0xfa,0x21,0x01,0x28,0x73,0x87,0x30);
DEFINE_GUID(IID_IUIAutomationRangeValuePattern, 0x59213f4f, 0x7346, 0x49e5, 0xb1,0x20,0x80,0x55,0x59,0x87,0xa1,0x48);
DEFINE_GUID(IID_IUIAutomationScrollPattern, 0x88f4d42a, 0xe881, 0x459d, 0xa7,0x7c,0x73,0xbb,0xbb,0x7e,0x02,0xdc);
DEFINE_GUID(IID_IUIAutomationScrollItemPattern, 0xb488300f, 0xd015, 0x4f19, 0x9c,0x29,0xbb,0x59,0x5e,0x36,0x45,0xef);
DEFINE_GUID(IID_IUIAutomationSelectionPattern, 0x5ed5202e, 0xb2ac, 0x47a6, 0xb6,0x38,0x4b,0x0b,0xf1,0x40,0xd7,0x8e);
DEFINE_GUID(IID_IUIAutomationSelectionItemPattern, 0xa8efa66a, 0x0fda, 0x421a, 0x91,0x94,0x38,0x02,0x1f,0x35,0x78,0xea);
DEFINE_GUID(IID_IUIAutomationTogglePattern, 0x94cf8058, 0x9b8d, 0x4ab9, 0x8b,0xfd,0x4c,0xd0,0xa3,0x3c,0x8c,0x70);
DEFINE_GUID(IID_IUIAutomationTextPattern, 0x32eba289, 0x3583, 0x42c9, 0x9c,0x59,0x3b,0x6d,0x9a,0x1e,0x9b,0x6a);
DEFINE_GUID(IID_IUIAutomationItemContainerPattern, 0xc690fdb2, 0x27a8, 0x423c, 0x81,0x2d,0x42,0x97,0x73,0xc9,0x08,0x4e);
DEFINE_GUID(IID_IUIAutomationVirtualizedItemPattern, 0x6ba3d7a6, 0x04cf, 0x4f11, 0x87,0x93,0xa8,0xd1,0xcd,0xe9,0x96,0x9f);
#endif

package io.github.jevcua.uia.internal.com;

import com.sun.jna.Pointer;
import io.github.jevcua.core.backend.support.ChangeCounter;
import java.util.List;

/** The change events of one window. A window that refuses some of them is still read, only less promptly. */
public final class Subscription implements AutoCloseable {
    private static final List<Integer> EVENTS = List.of(
            Win.UIA_MenuOpenedEventId,
            Win.UIA_MenuClosedEventId,
            Win.UIA_AsyncContentLoadedEventId,
            Win.UIA_SelectionItem_ElementSelectedEventId,
            Win.UIA_Text_TextChangedEventId,
            Win.UIA_Window_WindowOpenedEventId,
            Win.UIA_LiveRegionChangedEventId);
    /** The rectangle is not among them: mere movement is no change. */
    private static final List<Property> PROPERTIES = List.of(
            Property.NAME,
            Property.IS_ENABLED,
            Property.HAS_KEYBOARD_FOCUS,
            Property.IS_OFFSCREEN,
            Property.VALUE_VALUE,
            Property.RANGE_VALUE_VALUE,
            Property.TOGGLE_TOGGLE_STATE,
            Property.SELECTION_ITEM_IS_SELECTED,
            Property.EXPAND_COLLAPSE_EXPAND_COLLAPSE_STATE,
            Property.SCROLL_HORIZONTAL_SCROLL_PERCENT,
            Property.SCROLL_VERTICAL_SCROLL_PERCENT);

    private final ComObject client;
    private final ComObject root;
    private final EventHandler listener;

    public Subscription(ComObject client, long window, ChangeCounter changes) {
        this.client = client;
        root = client.get(ComMethod.IUIAutomation_ElementFromHandle, window);
        listener = new EventHandler(changes);
        Pointer handler = listener.address();
        int scope = Win.TreeScope_Subtree;
        int[] ids = PROPERTIES.stream().mapToInt(property -> property.id).toArray();
        client.attempt(ComMethod.IUIAutomation_AddStructureChangedEventHandler, root, scope, null, handler);
        client.attempt(
                ComMethod.IUIAutomation_AddPropertyChangedEventHandlerNativeArray,
                root,
                scope,
                null,
                handler,
                ids,
                ids.length);
        EVENTS.forEach(event ->
                client.attempt(ComMethod.IUIAutomation_AddAutomationEventHandler, event, root, scope, null, handler));
    }

    @Override
    public void close() {
        Pointer handler = listener.address();
        client.attempt(ComMethod.IUIAutomation_RemoveStructureChangedEventHandler, root, handler);
        client.attempt(ComMethod.IUIAutomation_RemovePropertyChangedEventHandler, root, handler);
        EVENTS.forEach(
                event -> client.attempt(ComMethod.IUIAutomation_RemoveAutomationEventHandler, event, root, handler));
        root.close();
        listener.close();
    }
}

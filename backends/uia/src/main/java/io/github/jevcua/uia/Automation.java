package io.github.jevcua.uia;

import com.sun.jna.Pointer;
import com.sun.jna.ptr.IntByReference;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The UI Automation client, which reads elements into {@link Node}s. It serves one thread. */
final class Automation implements AutoCloseable {
    private static final int CONNECTION_TIMEOUT_MILLIS = 2_000;
    private static final int TRANSACTION_TIMEOUT_MILLIS = 5_000;
    private static final int MAX_NODES = 20_000;
    private static final int MAX_DEPTH = 100;
    /** How many values that no cache can hold are fetched in one read. */
    private static final int MAX_UNCACHED = 32;

    private static final List<Property> PROPERTIES = List.of(Property.values());

    private final Variants variants;
    private final Com client;
    private final Com subtree;
    private final Com single;

    Automation(Win32 system) {
        variants = new Variants(system);
        client = Com.required(
                "Starting UI Automation",
                result -> system.ole.integer(
                        "CoCreateInstance",
                        Guid.CLSID_CUIAutomation8,
                        null,
                        Win.CLSCTX_INPROC_SERVER,
                        Guid.IID_IUIAutomation2,
                        result));
        client.call(Slot.IUIAutomation2_put_ConnectionTimeout, CONNECTION_TIMEOUT_MILLIS);
        client.call(Slot.IUIAutomation2_put_TransactionTimeout, TRANSACTION_TIMEOUT_MILLIS);
        subtree = request(Win.TreeScope_Subtree);
        single = request(Win.TreeScope_Element);
    }

    Com client() {
        return client;
    }

    Variants variants() {
        return variants;
    }

    static Com pattern(Com element, Ability ability) {
        return element.get(Slot.IUIAutomationElement_GetCurrentPatternAs, ability.id, ability.iid);
    }

    /** A window's whole tree, in one request. */
    Node read(long window) {
        return tree(client.get(Slot.IUIAutomation_ElementFromHandleBuildCache, window, subtree));
    }

    Node reread(Com element) {
        return tree(element.get(Slot.IUIAutomationElement_BuildUpdatedCache, subtree));
    }

    /** What a click there would reach, with no children. */
    Node at(int x, int y) {
        return node(client.get(Slot.IUIAutomation_ElementFromPointBuildCache, Win32.point(x, y), single));
    }

    boolean hasFocus(Node node) {
        return current(node.element(), Property.HAS_KEYBOARD_FOCUS) instanceof Boolean focused && focused;
    }

    /** The item of that name, even if its list has not yet made a control for it. */
    Optional<Com> findItem(Node container, String name) {
        try (Com items = pattern(container.element(), Ability.ITEM_CONTAINER)) {
            return variants.withString(name, string -> {
                Structs.VARIANT value = new Structs.VARIANT();
                value.vt = Win.VT_BSTR;
                value.llVal = Pointer.nativeValue(string);
                return items.find(
                        Slot.IUIAutomationItemContainerPattern_FindItemByProperty, null, Property.NAME.id, value);
            });
        }
    }

    void moveCaretToEnd(Node field) {
        try (Com text = pattern(field.element(), Ability.TEXT);
                Com range = text.get(Slot.IUIAutomationTextPattern_get_DocumentRange)) {
            range.call(
                    Slot.IUIAutomationTextRange_MoveEndpointByRange,
                    Win.TextPatternRangeEndpoint_Start,
                    range,
                    Win.TextPatternRangeEndpoint_End);
            range.call(Slot.IUIAutomationTextRange_Select);
        }
    }

    @Override
    public void close() {
        client.attempt(Slot.IUIAutomation_RemoveAllEventHandlers);
        single.close();
        subtree.close();
        client.close();
    }

    /** Its filter is left as it comes: the control view. */
    private Com request(int scope) {
        Com request = client.get(Slot.IUIAutomation_CreateCacheRequest);
        request.call(Slot.IUIAutomationCacheRequest_put_TreeScope, scope);
        // An older Windows refuses the newest properties, which then read as absent.
        PROPERTIES.forEach(property -> request.attempt(Slot.IUIAutomationCacheRequest_AddProperty, property.id));
        return request;
    }

    private Node tree(Com element) {
        Node root = node(element);
        try {
            descend(root, 1, MAX_NODES);
            root.subtree()
                    .filter(Automation::hasUncachedValue)
                    .limit(MAX_UNCACHED)
                    .forEach(this::fetchValue);
            return root;
        } catch (RuntimeException e) {
            root.close();
            throw e;
        }
    }

    /** Returns how many more nodes may be read. */
    private int descend(Node parent, int depth, int allowance) {
        // What lies inside a password field could spell it out.
        if (parent.isPassword()) {
            return allowance;
        }
        try (Com children = parent.element()
                .find(Slot.IUIAutomationElement_GetCachedChildren)
                .orElse(null)) {
            if (children == null) {
                return allowance;
            }
            int count = length(children);
            int left = allowance;
            for (int i = 0; i < count && left > 0 && depth < MAX_DEPTH; i++) {
                Node child = node(children.get(Slot.IUIAutomationElementArray_GetElement, i));
                parent.add(child);
                left = descend(child, depth + 1, left - 1);
            }
            parent.cut = parent.children.size() < count;
            return left;
        }
    }

    private Node node(Com element) {
        Node node = new Node(element);
        for (Property property : PROPERTIES) {
            boolean secret = property == Property.VALUE_VALUE && node.isPassword();
            if (!secret && (property.onlyIf == null || node.is(property.onlyIf))) {
                node.set(
                        property,
                        variants.read(value ->
                                element.attempt(Slot.IUIAutomationElement_GetCachedPropertyValue, property.id, value)));
            }
        }
        return node;
    }

    private static boolean hasUncachedValue(Node node) {
        if (node.isPassword() || node.can(Ability.VALUE)) {
            return false;
        }
        return node.type() == ControlType.COMBO_BOX
                ? node.can(Ability.SELECTION) && Wording.chosenOption(node).isEmpty()
                : node.can(Ability.TEXT) && Traits.isField(node);
    }

    private void fetchValue(Node node) {
        try {
            node.set(Property.VALUE_VALUE, node.type() == ControlType.COMBO_BOX ? selection(node) : document(node));
        } catch (ComFailure expected) {
            // It went away after the tree was read; the next reading will show that.
        }
    }

    private String document(Node node) {
        try (Com text = pattern(node.element(), Ability.TEXT);
                Com range = text.get(Slot.IUIAutomationTextPattern_get_DocumentRange)) {
            return variants.readString(
                    result -> range.call(Slot.IUIAutomationTextRange_GetText, Variants.MAX_TEXT + 1, result));
        }
    }

    private @Nullable Object selection(Node combo) {
        try (Com selection = pattern(combo.element(), Ability.SELECTION);
                Com items = selection.get(Slot.IUIAutomationSelectionPattern_GetCurrentSelection);
                Com first = length(items) == 0 ? null : items.get(Slot.IUIAutomationElementArray_GetElement, 0)) {
            return first == null ? "" : current(first, Property.NAME);
        }
    }

    private @Nullable Object current(Com element, Property property) {
        return variants.read(
                value -> element.attempt(Slot.IUIAutomationElement_GetCurrentPropertyValue, property.id, value));
    }

    private static int length(Com array) {
        IntByReference length = new IntByReference();
        array.call(Slot.IUIAutomationElementArray_get_Length, length);
        return length.getValue();
    }
}

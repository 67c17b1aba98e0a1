package io.github.jevcua.uia.internal.tree;

import com.sun.jna.Pointer;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.uia.internal.com.ComFailure;
import io.github.jevcua.uia.internal.com.ComMethod;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Guid;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Structs;
import io.github.jevcua.uia.internal.com.Variants;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.com.Win32;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The UI Automation client, which reads elements into {@link Node}s. It serves one thread. */
public final class AutomationClient implements AutoCloseable {
    private static final int CONNECTION_TIMEOUT_MILLIS = 2_000;
    private static final int TRANSACTION_TIMEOUT_MILLIS = 5_000;
    private static final int MAX_NODES = 20_000;
    private static final int MAX_DEPTH = 100;
    private static final Duration BY_LEVELS = Duration.ofSeconds(3);
    /** How many values that no cache can hold are fetched in one read. */
    private static final int MAX_UNCACHED = 32;

    private static final List<Property> PROPERTIES = List.of(Property.values());

    private final Variants variants;
    private final ComObject client;
    private final ComObject subtree;
    private final ComObject single;
    private final ComObject level;

    /** The windows whose whole tree did not come in time. */
    private final Set<Long> slowWindows = new HashSet<>();

    public AutomationClient(Win32 system) {
        variants = new Variants(system);
        client = ComObject.required(
                "Starting UI Automation",
                result -> system.ole.integer(
                        "CoCreateInstance",
                        Guid.CLSID_CUIAutomation8,
                        null,
                        Win.CLSCTX_INPROC_SERVER,
                        Guid.IID_IUIAutomation2,
                        result));
        client.call(ComMethod.IUIAutomation2_put_ConnectionTimeout, CONNECTION_TIMEOUT_MILLIS);
        client.call(ComMethod.IUIAutomation2_put_TransactionTimeout, TRANSACTION_TIMEOUT_MILLIS);
        subtree = request(Win.TreeScope_Subtree);
        single = request(Win.TreeScope_Element);
        level = request(Win.TreeScope_Element | Win.TreeScope_Children);
    }

    ComObject client() {
        return client;
    }

    public Variants variants() {
        return variants;
    }

    public static ComObject pattern(ComObject element, ControlPattern pattern) {
        return element.get(ComMethod.IUIAutomationElement_GetCurrentPatternAs, pattern.id, pattern.iid);
    }

    /** A window's whole tree, in one request. Some providers never finish that, and are asked level by level. */
    Node read(long window) {
        if (!slowWindows.contains(window)) {
            try {
                return tree(client.get(ComMethod.IUIAutomation_ElementFromHandleBuildCache, window, subtree), null);
            } catch (ComFailure e) {
                if (!e.isTimeout()) {
                    throw e;
                }
            }
        }
        ComObject root = client.get(ComMethod.IUIAutomation_ElementFromHandleBuildCache, window, single);
        slowWindows.add(window);
        return tree(root, Deadline.after(BY_LEVELS));
    }

    Node reread(ComObject element) {
        return tree(element.get(ComMethod.IUIAutomationElement_BuildUpdatedCache, subtree), null);
    }

    /** What a click there would reach, with no children. */
    public Node at(int x, int y) {
        return node(client.get(ComMethod.IUIAutomation_ElementFromPointBuildCache, Win32.point(x, y), single));
    }

    public boolean hasFocus(Node node) {
        return current(node.element(), Property.HAS_KEYBOARD_FOCUS) instanceof Boolean focused && focused;
    }

    /** The item of that name, even if its list has not yet made a control for it. */
    public Optional<ComObject> findItem(Node container, String name) {
        try (ComObject items = pattern(container.element(), ControlPattern.ITEM_CONTAINER)) {
            return variants.withString(name, string -> {
                Structs.VARIANT value = new Structs.VARIANT();
                value.vt = Win.VT_BSTR;
                value.llVal = Pointer.nativeValue(string);
                return items.find(
                        ComMethod.IUIAutomationItemContainerPattern_FindItemByProperty, null, Property.NAME.id, value);
            });
        }
    }

    @Override
    public void close() {
        client.attempt(ComMethod.IUIAutomation_RemoveAllEventHandlers);
        level.close();
        single.close();
        subtree.close();
        client.close();
    }

    /** Its filter is left as it comes: the control view. */
    private ComObject request(int scope) {
        ComObject request = client.get(ComMethod.IUIAutomation_CreateCacheRequest);
        request.call(ComMethod.IUIAutomationCacheRequest_put_TreeScope, scope);
        // An older Windows refuses the newest properties, which then read as absent.
        PROPERTIES.forEach(property -> request.attempt(ComMethod.IUIAutomationCacheRequest_AddProperty, property.id));
        return request;
    }

    /** @param byLevels how long each level may be asked for by itself; null if the element came with its subtree */
    private Node tree(ComObject element, @Nullable Deadline byLevels) {
        Node root = node(element);
        try {
            descend(root, 1, MAX_NODES, byLevels);
            root.subtree()
                    .filter(AutomationClient::hasUncachedValue)
                    .limit(MAX_UNCACHED)
                    .forEach(this::fetchValue);
            return root;
        } catch (RuntimeException e) {
            root.close();
            throw e;
        }
    }

    /** Returns how many more nodes may be read. */
    private int descend(Node parent, int depth, int allowance, @Nullable Deadline byLevels) {
        // What lies inside a password field could spell it out.
        if (parent.isPassword()) {
            return allowance;
        }
        try (ComObject children = children(parent, byLevels).orElse(null)) {
            if (children == null) {
                return allowance;
            }
            int count = length(children);
            int left = allowance;
            for (int i = 0; i < count && left > 0 && depth < MAX_DEPTH; i++) {
                Node child = node(children.get(ComMethod.IUIAutomationElementArray_GetElement, i));
                parent.add(child);
                left = descend(child, depth + 1, left - 1, byLevels);
            }
            parent.cut = parent.children.size() < count;
            return left;
        }
    }

    private Optional<ComObject> children(Node parent, @Nullable Deadline byLevels) {
        if (byLevels == null) {
            return parent.element().find(ComMethod.IUIAutomationElement_GetCachedChildren);
        }
        if (!byLevels.expired()) {
            try (ComObject fresh = parent.element().get(ComMethod.IUIAutomationElement_BuildUpdatedCache, level)) {
                return fresh.find(ComMethod.IUIAutomationElement_GetCachedChildren);
            } catch (ComFailure e) {
                if (!e.isTimeout() || parent.parent == null) {
                    throw e;
                }
            }
        }
        parent.cut = true;
        return Optional.empty();
    }

    private Node node(ComObject element) {
        Node node = new Node(element);
        for (Property property : PROPERTIES) {
            boolean secret = property == Property.VALUE_VALUE && node.isPassword();
            if (!secret && (property.onlyIf == null || node.is(property.onlyIf))) {
                node.set(
                        property,
                        variants.read(value -> element.attempt(
                                ComMethod.IUIAutomationElement_GetCachedPropertyValue, property.id, value)));
            }
        }
        return node;
    }

    private static boolean hasUncachedValue(Node node) {
        if (node.isPassword() || node.can(ControlPattern.VALUE)) {
            return false;
        }
        return node.type() == ControlType.COMBO_BOX
                ? node.can(ControlPattern.SELECTION)
                        && NodeText.chosenOption(node).isEmpty()
                : node.can(ControlPattern.TEXT) && NodeMapping.isField(node);
    }

    private void fetchValue(Node node) {
        try {
            node.set(Property.VALUE_VALUE, node.type() == ControlType.COMBO_BOX ? selection(node) : document(node));
        } catch (ComFailure expected) {
            // It went away after the tree was read; the next reading will show that.
        }
    }

    private String document(Node node) {
        try (ComObject text = pattern(node.element(), ControlPattern.TEXT);
                ComObject range = text.get(ComMethod.IUIAutomationTextPattern_get_DocumentRange)) {
            return variants.readString(
                    result -> range.call(ComMethod.IUIAutomationTextRange_GetText, Variants.MAX_TEXT + 1, result));
        }
    }

    private @Nullable Object selection(Node combo) {
        try (ComObject selection = pattern(combo.element(), ControlPattern.SELECTION);
                ComObject items = selection.get(ComMethod.IUIAutomationSelectionPattern_GetCurrentSelection);
                ComObject first =
                        length(items) == 0 ? null : items.get(ComMethod.IUIAutomationElementArray_GetElement, 0)) {
            return first == null ? "" : current(first, Property.NAME);
        }
    }

    private @Nullable Object current(ComObject element, Property property) {
        return variants.read(
                value -> element.attempt(ComMethod.IUIAutomationElement_GetCurrentPropertyValue, property.id, value));
    }

    private static int length(ComObject array) {
        return array.integer(ComMethod.IUIAutomationElementArray_get_Length);
    }
}

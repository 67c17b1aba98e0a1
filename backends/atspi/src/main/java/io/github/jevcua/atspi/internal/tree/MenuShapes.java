package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.AppConnection;
import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.CallBatch;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The shapes that toolkits give to menus and to the lists of combo boxes. */
public final class MenuShapes {
    private MenuShapes() {}

    /**
     * Those of the objects that are menus which no tree lists: Qt's context menus, and GTK's that hang off a button.
     * The event by which they appeared is the only trace of them.
     */
    static List<ObjectRef> unlisted(Set<ObjectRef> appeared, AppConnection app, Deadline deadline) {
        List<ObjectRef> menus = new ArrayList<>();
        CallBatch batch = new CallBatch(app.reader(deadline));
        for (ObjectRef candidate : appeared) {
            batch.ask(candidate, AtspiCalls.ROLE, role -> {
                if (NodeKind.of(role.integer()) == NodeKind.MENU) {
                    menus.add(candidate);
                    batch.ask(
                            candidate,
                            AtspiCalls.PARENT,
                            parent -> batch.ask(parent.ref(), AtspiCalls.ROLE, parentRole -> {
                                NodeKind holder = NodeKind.of(parentRole.integer());
                                if (holder.isMenuEntry()
                                        || EnumSet.of(NodeKind.MENU_BAR, NodeKind.COMBO_BOX, NodeKind.WINDOW)
                                                .contains(holder)) {
                                    menus.remove(candidate);
                                }
                            }));
                }
            });
        }
        app.finish(batch, deadline);
        return menus;
    }

    /** GTK 3 has no object for a menu's pop-up: the items are the title's children. */
    static boolean holdsItemsItself(Node node) {
        return node.kind == NodeKind.MENU
                && node.toolkit == Toolkit.ATK
                && node.parent != null
                && (node.parent.kind == NodeKind.MENU_BAR || node.parent.kind == NodeKind.MENU);
    }

    /**
     * The hidden combo box for which this button or field stands in. LibreOffice draws its combo boxes that way: the hidden
     * one has the label, the options appear in a pop-up, and nothing tells which is chosen.
     */
    static Optional<Node> hiddenComboBox(Node node) {
        Node box = node.parent;
        if (box == null
                || node.toolkit != Toolkit.ATK
                || box.children.size() != 3
                || (node.kind != NodeKind.TOGGLE_BUTTON && node.kind != NodeKind.FIELD)) {
            return Optional.empty();
        }
        return box.children.stream()
                .filter(other -> other.kind == NodeKind.COMBO_BOX && !other.is(StateFlag.VISIBLE))
                .findFirst();
    }

    public static boolean standsInForComboBox(Node node) {
        return node.kind == NodeKind.TOGGLE_BUTTON && hiddenComboBox(node).isPresent();
    }

    /** Whether it is drawn in a window of its own. */
    static boolean isPopUp(Node node) {
        Node parent = node.parent;
        if (parent == null || holdsItemsItself(node)) {
            return false;
        }
        if (parent.kind == NodeKind.COMBO_BOX) {
            return node.kind == NodeKind.MENU || node.kind == NodeKind.LIST || CoordinateFixes.isPopover(node);
        }
        return (node.kind == NodeKind.MENU && !node.within(NodeKind.WEB_PAGE)) || CoordinateFixes.isPopover(node);
    }

    /** Whether it only holds the items of the menu or combo box above it, or is that combo box's face. */
    static boolean isWrapper(Node node, Node parent) {
        if (node.within(NodeKind.COMBO_BOX)) {
            return node.kind != NodeKind.MENU_ITEM
                    && node.kind != NodeKind.CHECK_MENU_ITEM
                    && !node.kind.isItem()
                    && (node.kind != NodeKind.FIELD || !node.is(StateFlag.EDITABLE));
        }
        return node.kind == NodeKind.MENU
                && (parent.kind == NodeKind.MENU_ITEM || (parent.parent == null && parent.kind == NodeKind.WINDOW));
    }

    /** Of a pop-up, or of the title or combo box that opens one. */
    static boolean isOpen(Node node) {
        if (standsInForComboBox(node)) {
            return node.is(StateFlag.CHECKED);
        }
        // Firefox says that a closed select's list is showing.
        if (node.parent != null
                && node.parent.kind == NodeKind.COMBO_BOX
                && node.toolkit == Toolkit.ATK
                && node.within(NodeKind.WEB_PAGE)) {
            return isOpen(node.parent);
        }
        if (node.kind == NodeKind.COMBO_BOX && (node.toolkit == Toolkit.CHROMIUM || node.within(NodeKind.WEB_PAGE))) {
            return node.is(StateFlag.EXPANDED) && !node.is(StateFlag.EDITABLE);
        }
        if (holdsItemsItself(node)) {
            return node.ownChildren().anyMatch(item -> item.is(StateFlag.SHOWING));
        }
        if (node.kind == NodeKind.COMBO_BOX || node.kind == NodeKind.MENU_ITEM) {
            return node.ownChildren().anyMatch(child -> isPopUp(child) && isOpen(child));
        }
        return Geometry.isPlaced(node.bounds) && (node.is(StateFlag.SHOWING) || node.toolkit == Toolkit.GTK4);
    }
}

package io.github.jevcua.atspi;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The shapes that toolkits give to menus and to the lists of combo boxes. */
final class Menus {
    private Menus() {}

    /**
     * Those of the objects that are menus which no tree lists: Qt's context menus, and GTK's that hang off a button.
     * The event by which they appeared is the only trace of them.
     */
    static List<Ref> unlisted(Set<Ref> appeared, App app, Deadline deadline) {
        List<Ref> menus = new ArrayList<>();
        Batch batch = new Batch(app.reader(deadline));
        for (Ref candidate : appeared) {
            batch.ask(candidate, Atspi.ROLE, role -> {
                if (Kind.of(role.integer()) == Kind.MENU) {
                    menus.add(candidate);
                    batch.ask(
                            candidate,
                            Atspi.PARENT,
                            parent -> batch.ask(parent.ref(), Atspi.ROLE, parentRole -> {
                                Kind holder = Kind.of(parentRole.integer());
                                if (holder.isMenuEntry()
                                        || EnumSet.of(Kind.MENU_BAR, Kind.COMBO_BOX, Kind.WINDOW)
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
        return node.kind == Kind.MENU
                && node.toolkit == Toolkit.ATK
                && node.parent != null
                && (node.parent.kind == Kind.MENU_BAR || node.parent.kind == Kind.MENU);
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
                || (node.kind != Kind.TOGGLE_BUTTON && node.kind != Kind.FIELD)) {
            return Optional.empty();
        }
        return box.children.stream()
                .filter(other -> other.kind == Kind.COMBO_BOX && !other.is(Flag.VISIBLE))
                .findFirst();
    }

    static boolean standsInForComboBox(Node node) {
        return node.kind == Kind.TOGGLE_BUTTON && hiddenComboBox(node).isPresent();
    }

    /** Whether it is drawn in a window of its own. */
    static boolean isPopUp(Node node) {
        Node parent = node.parent;
        if (parent == null || holdsItemsItself(node)) {
            return false;
        }
        if (parent.kind == Kind.COMBO_BOX) {
            return node.kind == Kind.MENU || node.kind == Kind.LIST || Corrections.isPopover(node);
        }
        return (node.kind == Kind.MENU && !node.within(Kind.WEB_PAGE)) || Corrections.isPopover(node);
    }

    /** Whether it only holds the items of the menu or combo box above it, or is that combo box's face. */
    static boolean isWrapper(Node node, Node parent) {
        if (node.within(Kind.COMBO_BOX)) {
            return node.kind != Kind.MENU_ITEM
                    && node.kind != Kind.CHECK_MENU_ITEM
                    && !node.kind.isItem()
                    && (node.kind != Kind.FIELD || !node.is(Flag.EDITABLE));
        }
        return node.kind == Kind.MENU
                && (parent.kind == Kind.MENU_ITEM || (parent.parent == null && parent.kind == Kind.WINDOW));
    }

    /** Of a pop-up, or of the title or combo box that opens one. */
    static boolean isOpen(Node node) {
        if (standsInForComboBox(node)) {
            return node.is(Flag.CHECKED);
        }
        if (node.kind == Kind.COMBO_BOX && node.toolkit == Toolkit.CHROMIUM) {
            return node.is(Flag.EXPANDED) && !node.is(Flag.EDITABLE);
        }
        if (holdsItemsItself(node)) {
            return node.ownChildren().anyMatch(item -> item.is(Flag.SHOWING));
        }
        if (node.kind == Kind.COMBO_BOX || node.kind == Kind.MENU_ITEM) {
            return node.ownChildren().anyMatch(child -> isPopUp(child) && isOpen(child));
        }
        return Geometry.isPlaced(node.bounds) && (node.is(Flag.SHOWING) || node.toolkit == Toolkit.GTK4);
    }
}

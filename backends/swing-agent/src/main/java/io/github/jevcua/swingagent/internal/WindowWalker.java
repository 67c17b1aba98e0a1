package io.github.jevcua.swingagent.internal;

import io.github.jevcua.swingagent.internal.Node.Kind;
import io.github.jevcua.swingagent.internal.Node.Trait;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.Frame;
import java.awt.Window;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.Box;
import javax.swing.CellRendererPane;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPopupMenu;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.JSeparator;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JToolBar;
import javax.swing.JToolTip;
import javax.swing.JTree;
import javax.swing.JViewport;
import javax.swing.plaf.basic.ComboPopup;
import javax.swing.table.JTableHeader;
import org.jspecify.annotations.Nullable;

/** Walks a window, its dialogs and its pop-ups, and leaves out what only lays them out. */
final class WindowWalker {
    private static final int MAX_DEPTH = 200;

    private final Reading reading;
    private final ChangeWatcher changes;
    private final ControlReader controls;
    private final ItemReader items;
    private final List<JPopupMenu> contextMenus = new ArrayList<>();

    WindowWalker(Reading reading, ChangeWatcher changes) {
        this.reading = reading;
        this.changes = changes;
        controls = new ControlReader(reading);
        items = new ItemReader(reading);
    }

    void walk(Window principal) {
        Window front = WindowFamily.front(principal);
        List<Window> family = WindowFamily.of(principal);
        // The host takes the last modal dialog for the front one.
        family.subList(1, family.size()).sort(Comparator.comparing(window -> !WindowFamily.isBlocked(window)));
        for (Window window : family) {
            reading.enter(window, window == front);
            changes.watch(window);
            Kind kind = window instanceof Dialog ? Kind.DIALOG : window instanceof Frame ? Kind.WINDOW : Kind.GROUP;
            Node root = reading.add(window, "", kind).mark(Trait.MODAL, WindowFamily.isModal(window));
            root.bounds = Part.outline(window);
            addChildren(window, root.id, 0);
            List<Node> nodes = reading.answer.nodes;
            if (kind == Kind.GROUP && nodes.get(nodes.size() - 1) == root) {
                nodes.remove(nodes.size() - 1);
            }
            for (JPopupMenu menu : new ArrayList<>(contextMenus)) {
                // A list of suggestions leaves the focus in its field, and blocks nothing.
                boolean ofItems = menu.getSubElements().length > 0;
                Node popUp =
                        reading.add(menu, "", ofItems ? Kind.MENU : Kind.GROUP).mark(Trait.MODAL, ofItems);
                changes.watch(menu);
                addChildren(menu, popUp.id, 0);
            }
            contextMenus.clear();
        }
        reading.answer.active = front.isFocused();
        reading.answer.language = principal.getLocale().toLanguageTag();
    }

    private void addChildren(Container container, String parent, int depth) {
        reading.answer.truncated |= depth > MAX_DEPTH;
        for (Component child : container.getComponents()) {
            if (child.isVisible() && depth <= MAX_DEPTH && !reading.isFull()) {
                add(child, parent, depth + 1);
            }
        }
    }

    private void add(Component component, String parent, int depth) {
        if (component instanceof JPopupMenu) {
            Component invoker = ((JPopupMenu) component).getInvoker();
            if (!(invoker instanceof JMenu) && !(component instanceof ComboPopup)) {
                contextMenus.add((JPopupMenu) component);
            }
            return;
        }
        if (isOnlyFurniture(component)) {
            return;
        }
        changes.watch(component);
        if (component instanceof JMenu) {
            addMenu((JMenu) component, parent, depth);
        } else if (component instanceof JComboBox) {
            items.addComboBox((JComboBox<?>) component, parent);
        } else if (!controls.add(component, parent)) {
            Node holder = holder(component, parent);
            if (component instanceof Container) {
                addChildren((Container) component, holder == null ? parent : holder.id, depth);
            }
        }
    }

    /** A table reads its own header, and an item's renderer is not on screen. */
    private static boolean isOnlyFurniture(Component component) {
        return component instanceof CellRendererPane
                || component instanceof JTableHeader
                || component instanceof JScrollBar
                || component instanceof JSeparator
                || component instanceof JToolTip
                || component instanceof Box.Filler;
    }

    private void addMenu(JMenu menu, String parent, int depth) {
        boolean open = menu.isPopupMenuVisible();
        Node node = reading.add(menu, parent, Kind.MENU)
                .mark(Trait.CLICK, true)
                .mark(Trait.EXPANDABLE, true)
                .mark(Trait.EXPANDED, open)
                .mark(Trait.MODAL, open);
        addChildren(menu.getPopupMenu(), node.id, depth);
    }

    /** Adds a container that means something. Null for one that does not. */
    private @Nullable Node holder(Component component, String parent) {
        if (component instanceof JList) {
            return items.addList((JList<?>) component, parent);
        } else if (component instanceof JTable) {
            return items.addTable((JTable) component, parent);
        } else if (component instanceof JTree) {
            return items.addTree((JTree) component, parent);
        } else if (component instanceof JTabbedPane) {
            items.addTabs((JTabbedPane) component, parent);
            return null;
        } else if (component instanceof JMenuBar) {
            return reading.add(component, parent, Kind.MENU_BAR);
        } else if (component instanceof JToolBar) {
            return reading.add(component, parent, Kind.TOOLBAR);
        } else if (component instanceof JScrollPane) {
            JScrollPane pane = (JScrollPane) component;
            return scrolls(pane.getVerticalScrollBar()) || scrolls(pane.getHorizontalScrollBar())
                    ? reading.add(pane, parent, Kind.SCROLL_AREA).mark(Trait.SCROLL, true)
                    : null;
        } else if (drawsItself(component)) {
            return reading.add(component, parent, Kind.OTHER);
        }
        return Labels.name(component).isEmpty() || component instanceof JViewport
                ? null
                : reading.add(component, parent, Kind.GROUP);
    }

    private static boolean scrolls(@Nullable JScrollBar bar) {
        return bar != null && bar.getVisibleAmount() < bar.getMaximum() - bar.getMinimum();
    }

    /** An app's own component with nothing inside: only its pixels can tell what it shows. */
    private static boolean drawsItself(Component component) {
        return !component.getClass().getName().startsWith("javax.swing.")
                && (!(component instanceof Container) || ((Container) component).getComponentCount() == 0)
                && component.getWidth() * component.getHeight() > 0;
    }
}

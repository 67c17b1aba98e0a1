package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComboBox;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;
import javax.swing.JTabbedPane;
import javax.swing.MenuElement;
import javax.swing.MenuSelectionManager;

/** Chooses menu items, options and tabs, which need not be on screen to be chosen. For Swing's thread only. */
final class Chooser {
    private Chooser() {}

    static boolean handles(Part part) {
        return part.component instanceof JMenuItem
                || part.component instanceof JComboBox
                || (part.component instanceof JTabbedPane && part.row >= 0);
    }

    static void choose(EventThread thread, Part part) {
        if (part.component instanceof JMenuItem) {
            pick(thread, (JMenuItem) part.component);
            return;
        }
        thread.willSend();
        if (part.component instanceof JTabbedPane) {
            ((JTabbedPane) part.component).setSelectedIndex(part.row);
            return;
        }
        JComboBox<?> box = (JComboBox<?>) part.component;
        part.keyTaker().requestFocusInWindow();
        box.setPopupVisible(part.row < 0 && !box.isPopupVisible());
        if (part.row >= 0) {
            box.setSelectedIndex(part.row);
        }
    }

    /** The menus on the way are opened, as an app often enables or rebuilds its items only then. */
    private static void pick(EventThread thread, JMenuItem item) {
        MenuSelectionManager menus = MenuSelectionManager.defaultManager();
        boolean closes =
                item instanceof JMenu && ((JMenu) item).isPopupMenuVisible() && ((JMenu) item).isTopLevelMenu();
        String label = Labels.name(item);
        boolean ticked = item.isSelected();
        List<MenuElement> path = path(item);
        boolean reachable = path.stream().allMatch(step -> step.getComponent().isEnabled());
        if (reachable && !closes) {
            if (item instanceof JMenu) {
                path.add(((JMenu) item).getPopupMenu());
            }
            menus.setSelectedPath(path.toArray(new MenuElement[0]));
        }
        if (!reachable
                || !item.isShowing()
                || !item.isEnabled()
                || !label.equals(Labels.name(item))
                || (!(item instanceof JMenu) && ticked != item.isSelected())) {
            menus.clearSelectedPath();
            throw new Refused("The item is disabled, or changed when its menu opened. Open the menu, and look again.");
        }
        thread.willSend();
        if (closes || !(item instanceof JMenu)) {
            menus.clearSelectedPath();
        }
        if (!(item instanceof JMenu)) {
            item.doClick(0);
        }
    }

    /** From the menu bar or the context menu down to the item. */
    private static List<MenuElement> path(JMenuItem item) {
        List<MenuElement> path = new ArrayList<>();
        for (Component step = item; step != null; ) {
            if (step instanceof MenuElement) {
                path.add(0, (MenuElement) step);
            }
            if (step instanceof JPopupMenu) {
                Component invoker = ((JPopupMenu) step).getInvoker();
                step = invoker instanceof JMenu ? invoker : null;
            } else {
                step = step instanceof JMenuBar ? null : step.getParent();
            }
        }
        return path;
    }
}

package io.github.jevcua.swingagent.internal;

import io.github.jevcua.swingagent.internal.Node.Kind;
import io.github.jevcua.swingagent.internal.Node.Trait;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPasswordField;
import javax.swing.JTabbedPane;
import javax.swing.JTable;
import javax.swing.JToggleButton;
import javax.swing.JTree;
import javax.swing.table.JTableHeader;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;

/** Reads the components that draw items: lists, tables, trees, tabs and combo boxes. An item's text is its renderer's. */
final class ItemReader {
    /** A longer list gives only the rows that are in view. */
    private static final int SHORT_LIST = 50;

    private static final int MAX_ITEMS = 2_000;

    private final Reading reading;

    ItemReader(Reading reading) {
        this.reading = reading;
    }

    <T> Node addList(JList<T> list, String parent) {
        Node holder = reading.add(list, parent, Kind.LIST).mark(Trait.RIGHT_CLICK, true);
        for (int row :
                wanted(holder, list.getModel().getSize(), list.getFirstVisibleIndex(), list.getLastVisibleIndex())) {
            T item = list.getModel().getElementAt(row);
            boolean selected = list.isSelectedIndex(row);
            Node node = addRow(
                    new Part(list, list.getCellBounds(row, row), row, -1), "" + row, holder, holder.id, Kind.LIST_ITEM);
            draw(node, list.getCellRenderer().getListCellRendererComponent(list, item, row, selected, false), item)
                    .mark(Trait.SELECTED, selected)
                    .mark(Trait.DRAG_TO, list.getDragEnabled());
        }
        return holder;
    }

    Node addTable(JTable table, String parent) {
        Node holder = reading.add(table, parent, Kind.TABLE).mark(Trait.RIGHT_CLICK, true);
        Rectangle view = table.getVisibleRect();
        Point end = new Point(view.x + view.width - 1, view.y + view.height - 1);
        int[] columns = wanted(
                holder, table.getColumnCount(), table.columnAtPoint(view.getLocation()), table.columnAtPoint(end));
        JTableHeader header = table.getTableHeader();
        if (header != null && header.isShowing()) {
            for (int column : columns) {
                Part part = new Part(header, header.getHeaderRect(column), 0, column);
                Node node = reading.addItem(part, "h" + column, holder, holder.id, Kind.COLUMN_HEADER);
                node.name = Labels.plain(Objects.toString(
                        table.getColumnModel().getColumn(column).getHeaderValue(), ""));
                node.row = -1;
                node.column = column;
            }
        }
        for (int row :
                wanted(holder, table.getRowCount(), table.rowAtPoint(view.getLocation()), table.rowAtPoint(end))) {
            for (int column : columns) {
                addCell(table, row, column, holder);
            }
        }
        return holder;
    }

    private void addCell(JTable table, int row, int column, Node holder) {
        Part part = new Part(table, table.getCellRect(row, column, false), row, column);
        Node node = addRow(part, row + "." + column, holder, holder.id, Kind.CELL);
        Component renderer = table.prepareRenderer(table.getCellRenderer(row, column), row, column);
        draw(node, renderer, table.getValueAt(row, column));
        if (renderer instanceof AbstractButton) {
            node.kind = renderer instanceof JToggleButton ? Kind.CHECKBOX : Kind.BUTTON;
        }
        node.row = row;
        node.column = column;
        node.mark(Trait.SELECTED, table.isCellSelected(row, column))
                .mark(Trait.TYPE_TEXT, node.kind == Kind.CELL && table.isCellEditable(row, column))
                .mark(Trait.DRAG_TO, table.getDragEnabled());
    }

    Node addTree(JTree tree, String parent) {
        Node holder = reading.add(tree, parent, Kind.TREE).mark(Trait.RIGHT_CLICK, true);
        Rectangle view = tree.getVisibleRect();
        int top = tree.getClosestRowForLocation(view.x, view.y);
        int bottom = tree.getClosestRowForLocation(view.x, view.y + view.height - 1);
        Map<TreePath, String> added = new HashMap<>();
        for (int row : wanted(holder, tree.getRowCount(), top, bottom)) {
            TreePath path = tree.getPathForRow(row);
            Object item = path.getLastPathComponent();
            boolean leaf = tree.getModel().isLeaf(item);
            boolean selected = tree.isRowSelected(row);
            Part part = new Part(tree, tree.getRowBounds(row), row, -1);
            Node node = addRow(
                    part, key(tree, path), holder, added.getOrDefault(path.getParentPath(), holder.id), Kind.TREE_ITEM);
            added.put(path, node.id);
            Component renderer = tree.getCellRenderer()
                    .getTreeCellRendererComponent(tree, item, selected, tree.isExpanded(row), leaf, row, false);
            draw(node, renderer, item.toString())
                    .mark(Trait.SELECTED, selected)
                    .mark(Trait.EXPANDABLE, !leaf)
                    .mark(Trait.EXPANDED, tree.isExpanded(row))
                    .mark(Trait.DRAG_TO, tree.getDragEnabled());
        }
        return holder;
    }

    /** Unlike its row, an item's place in the model stays the same when another item is expanded. */
    private static String key(JTree tree, TreePath path) {
        TreePath up = path.getParentPath();
        return up == null
                ? "t"
                : key(tree, up) + "."
                        + tree.getModel().getIndexOfChild(up.getLastPathComponent(), path.getLastPathComponent());
    }

    void addTabs(JTabbedPane tabs, String parent) {
        Node holder = reading.add(tabs, parent, Kind.TAB_LIST);
        holder.name = "";
        for (int index = 0; index < tabs.getTabCount(); index++) {
            Rectangle area = tabs.getBoundsAt(index);
            Part part = new Part(tabs, area == null ? new Rectangle() : area, index, -1);
            Node node = reading.addItem(part, "" + index, holder, holder.id, Kind.TAB)
                    .mark(Trait.RIGHT_CLICK, true)
                    .mark(Trait.SELECTED, index == tabs.getSelectedIndex())
                    .mark(Trait.DISABLED, !tabs.isEnabledAt(index));
            String title = Labels.plain(tabs.getTitleAt(index));
            Component face = tabs.getTabComponentAt(index);
            node.name = title.isEmpty() && face != null ? Labels.drawn(face, null) : title;
            node.description = Labels.plain(tabs.getToolTipTextAt(index));
        }
    }

    <T> void addComboBox(JComboBox<T> box, String parent) {
        boolean open = box.isPopupVisible();
        Node holder = reading.add(box, parent, Kind.COMBO_BOX)
                .mark(Trait.CLICK, true)
                .mark(Trait.SET_VALUE, true)
                .mark(Trait.EXPANDABLE, true)
                .mark(Trait.EXPANDED, open)
                .mark(Trait.MODAL, open && !box.isEditable())
                .mark(Trait.CUT, box.getItemCount() > MAX_ITEMS);
        JList<T> list = new JList<>();
        int chosen = box.getSelectedIndex();
        holder.value = chosen < 0 ? Objects.toString(box.getSelectedItem(), "") : option(box, list, chosen);
        if (box.isEditable()) {
            TextAccess.describe(new Part(box).keyTaker(), holder);
        }
        for (int index = 0; index < Math.min(box.getItemCount(), MAX_ITEMS); index++) {
            Part part = new Part(box, new Rectangle(open ? box.getSize() : new Dimension()), index, -1);
            reading.addItem(part, "" + index, holder, holder.id, Kind.OPTION)
                            .mark(Trait.SELECTED, index == chosen)
                            .name =
                    option(box, list, index);
        }
    }

    private static <T> String option(JComboBox<T> box, JList<T> list, int index) {
        T item = box.getItemAt(index);
        return Labels.drawn(box.getRenderer().getListCellRendererComponent(list, item, index, false, false), item);
    }

    private Node addRow(Part part, String key, Node holder, String parent, Kind kind) {
        return reading.addItem(part, key, holder, parent, kind)
                .mark(Trait.DOUBLE_CLICK, true)
                .mark(Trait.RIGHT_CLICK, true);
    }

    private static Node draw(Node node, Component renderer, @Nullable Object item) {
        node.name = Labels.drawn(renderer, item);
        boolean checkable = renderer instanceof JToggleButton;
        return node.mark(Trait.PASSWORD, renderer instanceof JPasswordField)
                .mark(Trait.CHECKABLE, checkable)
                .mark(Trait.CHECKED, checkable && ((JToggleButton) renderer).isSelected());
    }

    /** All of a short run of rows or columns, and of a long one those in view. A negative end is past the last. */
    private int[] wanted(Node holder, int count, int firstInView, int lastInView) {
        boolean all = count <= SHORT_LIST;
        int first = all ? 0 : Math.max(0, firstInView);
        int last = all || lastInView < 0 ? count - 1 : lastInView;
        if (reading.isFull() || (!all && firstInView < 0)) {
            last = -1;
        }
        last = Math.min(last, first + MAX_ITEMS);
        holder.mark(Trait.CUT, last - first + 1 < count);
        return IntStream.rangeClosed(first, last).toArray();
    }
}

package io.github.jevcua.swing;

import java.awt.BorderLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JFileChooser;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextField;
import javax.swing.JTree;
import javax.swing.SwingUtilities;
import javax.swing.table.DefaultTableModel;
import javax.swing.table.TableModel;

/** A table, a tree, a field that commits when it is left, a menu that fills itself, and a file chooser. */
public final class LedgerApp {
    private LedgerApp() {}

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> show(new StateFile()));
    }

    private static void show(StateFile state) {
        JFrame frame = new JFrame("Ledger");
        JTree places = new JTree();
        places.addTreeSelectionListener(
                event -> state.set("place", event.getPath().getLastPathComponent()));
        JTextField owner = new JTextField(12);
        owner.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                state.set("owner", owner.getText());
            }
        });
        JButton slow = new JButton("<html><b>Re</b>calculate</html>");
        slow.addActionListener(event -> {
            state.count("recalculated");
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(1_500));
        });
        JPanel top = new JPanel();
        Stream.of(new JLabel("Owner:"), owner, slow).forEach(top::add);
        frame.add(top, BorderLayout.NORTH);
        frame.add(new JScrollPane(places), BorderLayout.WEST);
        frame.add(new JScrollPane(new JTable(rows(state))));
        frame.setJMenuBar(new JMenuBar());
        frame.getJMenuBar().add(fileMenu(frame, state));
        frame.setSize(700, 500);
        frame.setVisible(true);
    }

    private static TableModel rows(StateFile state) {
        DefaultTableModel rows = new DefaultTableModel(new Object[] {"Item", "Amount", "Paid"}, 0) {
            @Override
            public Class<?> getColumnClass(int column) {
                return getValueAt(0, column).getClass();
            }
        };
        IntStream.rangeClosed(1, 80).forEach(n -> rows.addRow(new Object[] {"Invoice " + n, 100 + n, false}));
        rows.addTableModelListener(event -> state.set(
                rows.getValueAt(event.getFirstRow(), 0) + " " + rows.getColumnName(event.getColumn()),
                rows.getValueAt(event.getFirstRow(), event.getColumn())));
        return rows;
    }

    private static JMenu fileMenu(JFrame frame, StateFile state) {
        JMenu menu = new JMenu("File");
        menu.addChangeListener(opened -> {
            if (menu.isSelected() && menu.getItemCount() == 0) {
                menu.add("Import...").addActionListener(event -> {
                    JFileChooser chooser = new JFileChooser(System.getenv("HOME"));
                    if (chooser.showOpenDialog(frame) == JFileChooser.APPROVE_OPTION) {
                        state.set("file", chooser.getSelectedFile());
                        frame.setTitle("Ledger: " + chooser.getSelectedFile().getName());
                    }
                });
            }
        });
        return menu;
    }
}

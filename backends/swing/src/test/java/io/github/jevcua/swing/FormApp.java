package io.github.jevcua.swing;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.GridLayout;
import java.awt.event.ActionEvent;
import java.awt.event.ActionListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.ButtonGroup;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JComboBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JOptionPane;
import javax.swing.JPanel;
import javax.swing.JPasswordField;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButton;
import javax.swing.JScrollPane;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.JWindow;
import javax.swing.SpinnerNumberModel;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.WindowConstants;
import javax.swing.text.JTextComponent;

/** The conformance form in Swing, after a splash screen. It writes its state to a file in its home. */
public final class FormApp {
    private final StateFile state;
    private final JFrame frame = new JFrame("Conformance form");
    private final JPanel form = new JPanel(new GridLayout(0, 4, 4, 4));

    private FormApp(StateFile state) {
        this.state = state;
    }

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> {
            JWindow splash = new JWindow();
            splash.add(new JLabel("Loading"));
            splash.setSize(200, 100);
            splash.setVisible(true);
            javax.swing.Timer start = new javax.swing.Timer(500, event -> {
                new FormApp(new StateFile()).show();
                splash.dispose();
            });
            start.setRepeats(false);
            start.start();
        });
    }

    private void show() {
        text("Name", new JTextField());
        text("Password", new JPasswordField("correct-horse-battery"));
        text("Notes", new JTextArea("first line"));
        choices();
        buttons();
        JTabbedPane tabs = new JTabbedPane();
        tabs.addTab("General", new JLabel("General page"));
        tabs.addTab("Advanced", new JLabel("Advanced page"));
        tabs.addChangeListener(event -> state.set("tab", tabs.getTitleAt(tabs.getSelectedIndex())));
        JList<String> fruit = new JList<>(Stream.concat(
                        Stream.of("Apple", "Banana", "Cherry"),
                        IntStream.rangeClosed(4, 200).mapToObj(n -> "Fruit " + n))
                .toArray(String[]::new));
        fruit.addListSelectionListener(event -> state.set("fruit", fruit.getSelectedValue()));
        frame.setJMenuBar(new JMenuBar());
        frame.getJMenuBar().add(new JMenu("Tools")).add("Mark").addActionListener(event -> state.count("mark"));
        frame.add(form, BorderLayout.NORTH);
        frame.add(tabs, BorderLayout.CENTER);
        frame.add(new JScrollPane(fruit), BorderLayout.EAST);
        frame.setDefaultCloseOperation(WindowConstants.EXIT_ON_CLOSE);
        frame.setSize(640, 420);
        frame.setVisible(true);
    }

    private void choices() {
        JCheckBox subscribe = new JCheckBox("Subscribe");
        subscribe.addItemListener(event -> state.set("subscribe", subscribe.isSelected()));
        JRadioButton large = new JRadioButton("Large");
        large.addItemListener(event -> state.set("large", large.isSelected()));
        JRadioButton small = new JRadioButton("Small", true);
        ButtonGroup size = new ButtonGroup();
        Stream.of(small, large).forEach(size::add);
        Stream.of(subscribe, small, large, new JLabel()).forEach(form::add);
        JComboBox<String> colour = labelled("Colour", new JComboBox<>(new String[] {"Red", "Green", "Blue"}));
        colour.addActionListener(event -> state.set("colour", colour.getSelectedItem()));
        JSlider volume = labelled("Volume", new JSlider(0, 100, 10));
        volume.addChangeListener(event -> state.set("volume", volume.getValue()));
        JSpinner copies = labelled("Copies", new JSpinner(new SpinnerNumberModel(1, 0, 99, 1)));
        copies.addChangeListener(event -> state.set("copies", copies.getValue()));
    }

    private void buttons() {
        JLabel total = new JLabel("Total 0");
        JButton count = button("Count", event -> {
            total.setText("Total " + state.count("count"));
            state.set("shift", (event.getModifiers() & ActionEvent.SHIFT_MASK) != 0);
        });
        form.add(total);
        count.setComponentPopupMenu(new JPopupMenu());
        count.getComponentPopupMenu().add("Flag").addActionListener(event -> state.count("flag"));
        JButton keep = button("Keep", event -> state.count("keep"));
        JButton relabel = button("Relabel", event -> keep.setText("Discard"));
        button("Locked", event -> state.count("locked")).setEnabled(false);
        button("Ask", event -> {
            if (JOptionPane.showOptionDialog(null, "Go on?", "Question", 0, 0, null, new String[] {"Agree"}, null)
                    == 0) {
                state.count("agreed");
            }
        });
        count.setTransferHandler(new TransferHandler("text"));
        count.addMouseMotionListener(new MouseAdapter() {
            @Override
            public void mouseDragged(MouseEvent event) {
                count.getTransferHandler().exportAsDrag(count, event, TransferHandler.COPY);
            }
        });
        relabel.setTransferHandler(new TransferHandler("text") {
            @Override
            public boolean importData(TransferSupport support) {
                return state.count("dropped") > 0;
            }
        });
    }

    private JButton button(String label, ActionListener action) {
        JButton button = new JButton(label);
        button.addActionListener(action);
        button.addMouseListener(new MouseAdapter() {
            @Override
            public void mouseEntered(MouseEvent event) {
                state.set("hovered", label);
            }
        });
        form.add(button);
        return button;
    }

    private void text(String label, JTextComponent field) {
        labelled(label, field).addCaretListener(event -> state.set(label.toLowerCase(Locale.ROOT), field.getText()));
    }

    private <T extends Component> T labelled(String text, T control) {
        JLabel label = new JLabel(text);
        label.setLabelFor(control);
        form.add(label);
        form.add(control);
        return control;
    }
}

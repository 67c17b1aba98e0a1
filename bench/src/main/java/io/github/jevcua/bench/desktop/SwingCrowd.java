package io.github.jevcua.bench.desktop;

import java.awt.GridLayout;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;

/** A Swing window of 600 controls, all on screen. */
public final class SwingCrowd {
    static final int ROWS = 150;

    private SwingCrowd() {}

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> {
            JFrame frame = new JFrame("Crowd");
            frame.setLayout(new GridLayout(0, 20));
            for (int row = 1; row <= ROWS; row++) {
                JLabel label = new JLabel("Field " + row);
                label.setLabelFor(new JTextField("Value " + row));
                List.of(label, label.getLabelFor(), new JCheckBox("Box " + row), new JButton("Button " + row))
                        .forEach(frame::add);
            }
            frame.setSize(1200, 700);
            frame.setVisible(true);
        });
    }
}

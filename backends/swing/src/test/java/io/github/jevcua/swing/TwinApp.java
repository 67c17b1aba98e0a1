package io.github.jevcua.swing;

import javax.swing.JButton;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;

/** Two frames with one title. The second is as many pixels to the right of the first as the argument says. */
public final class TwinApp {
    private TwinApp() {}

    public static void main(String[] arguments) {
        SwingUtilities.invokeLater(() -> {
            show("Left", 50);
            show("Right", 50 + Integer.parseInt(arguments[0]));
        });
    }

    private static void show(String label, int x) {
        JFrame frame = new JFrame("Twin");
        frame.add(new JButton(label));
        frame.setBounds(x, 50, 300, 200);
        frame.setVisible(true);
    }
}

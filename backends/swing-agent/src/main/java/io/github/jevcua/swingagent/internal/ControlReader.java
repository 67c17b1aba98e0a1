package io.github.jevcua.swingagent.internal;

import io.github.jevcua.swingagent.internal.Node.Kind;
import io.github.jevcua.swingagent.internal.Node.Trait;
import java.awt.Component;
import java.math.BigDecimal;
import java.util.Arrays;
import javax.swing.AbstractButton;
import javax.swing.BoundedRangeModel;
import javax.swing.JButton;
import javax.swing.JCheckBox;
import javax.swing.JCheckBoxMenuItem;
import javax.swing.JLabel;
import javax.swing.JMenuItem;
import javax.swing.JProgressBar;
import javax.swing.JRadioButton;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JSlider;
import javax.swing.JSpinner;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.SpinnerNumberModel;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** Reads the components that are one control each: buttons, labels, fields and gauges. */
final class ControlReader {
    private static final int LINES_OF_AN_AREA = 3;

    private final Reading reading;

    ControlReader(Reading reading) {
        this.reading = reading;
    }

    /** False if it is not such a component. */
    boolean add(Component component, String parent) {
        if (component instanceof AbstractButton) {
            addButton((AbstractButton) component, parent);
        } else if (component instanceof JLabel) {
            addLabel((JLabel) component, parent);
        } else if (component instanceof JSpinner) {
            addSpinner((JSpinner) component, parent);
        } else if (component instanceof JSlider) {
            gauge(reading.add(component, parent, Kind.SLIDER), ((JSlider) component).getModel())
                    .mark(Trait.SET_VALUE, true);
        } else if (component instanceof JProgressBar) {
            gauge(reading.add(component, parent, Kind.PROGRESS_BAR), ((JProgressBar) component).getModel());
        } else if (TextAccess.takesText(component)) {
            boolean multiline = component instanceof JTextComponent
                    ? !(component instanceof JTextField)
                    : component.getHeight()
                            >= LINES_OF_AN_AREA
                                    * component
                                            .getFontMetrics(component.getFont())
                                            .getHeight();
            Node node = reading.add(component, parent, Kind.TEXT_FIELD)
                    .mark(Trait.MULTILINE, multiline)
                    .mark(Trait.CLICK, true)
                    .mark(Trait.RIGHT_CLICK, true);
            TextAccess.describe(component, node);
        } else {
            return false;
        }
        return true;
    }

    private void addButton(AbstractButton button, String parent) {
        boolean inMenu = button instanceof JMenuItem;
        boolean checkable = button instanceof JToggleButton
                || button instanceof JCheckBoxMenuItem
                || button instanceof JRadioButtonMenuItem;
        Node node = reading.add(button, parent, kind(button))
                .mark(Trait.CLICK, true)
                .mark(Trait.RIGHT_CLICK, !inMenu)
                .mark(Trait.CHECKABLE, checkable)
                .mark(Trait.CHECKED, checkable && button.isSelected())
                .mark(Trait.DEFAULT, button instanceof JButton && ((JButton) button).isDefaultButton());
        node.style = Labels.identifiers(button);
        node.shortcut = inMenu ? Labels.shortcut(((JMenuItem) button).getAccelerator()) : "";
    }

    private static Kind kind(AbstractButton button) {
        if (button instanceof JMenuItem) {
            return Kind.MENU_ITEM;
        } else if (button instanceof JCheckBox) {
            return Kind.CHECKBOX;
        } else if (button instanceof JRadioButton) {
            return Kind.RADIO;
        }
        return button instanceof JToggleButton ? Kind.TOGGLE_BUTTON : Kind.BUTTON;
    }

    private void addLabel(JLabel label, String parent) {
        boolean clickable = Arrays.stream(label.getMouseListeners())
                .anyMatch(listener -> !listener.getClass().getName().startsWith("javax.swing."));
        if (!Labels.name(label).isEmpty()
                || (label.getIcon() != null && (clickable || label.getToolTipText() != null))) {
            reading.add(label, parent, Labels.plain(label.getText()).isEmpty() ? Kind.IMAGE : Kind.TEXT)
                    .mark(Trait.CLICK, clickable)
                    .mark(Trait.DOUBLE_CLICK, clickable)
                    .mark(Trait.RIGHT_CLICK, clickable);
        }
    }

    private void addSpinner(JSpinner spinner, String parent) {
        Node node = reading.add(spinner, parent, Kind.SPIN_BUTTON);
        TextAccess.describe(new Part(spinner).keyTaker(), node);
        node.traits.remove(Trait.APPEND_TEXT);
        if (spinner.getModel() instanceof SpinnerNumberModel) {
            SpinnerNumberModel model = (SpinnerNumberModel) spinner.getModel();
            node.mark(Trait.SET_VALUE, true);
            node.value = new BigDecimal(model.getNumber().toString())
                    .stripTrailingZeros()
                    .toPlainString();
            node.min = limit(model.getMinimum(), -Long.MAX_VALUE);
            node.max = limit(model.getMaximum(), Long.MAX_VALUE);
        }
    }

    private static double limit(@Nullable Object given, long otherwise) {
        return given instanceof Number ? ((Number) given).doubleValue() : (double) otherwise;
    }

    private static Node gauge(Node node, BoundedRangeModel model) {
        node.value = String.valueOf(model.getValue());
        node.min = model.getMinimum();
        node.max = model.getMaximum();
        return node;
    }
}

package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.awt.GraphicsConfiguration;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JSpinner;

/** What a node stands for: a component, or one item that the component draws. */
final class Part {
    final Component component;

    /** In the component's coordinates. */
    final Rectangle area;

    /** The item's row or index; negative for the whole component. */
    final int row;

    final int column;

    Part(Component component) {
        this(component, new Rectangle(component.getSize()), -1, -1);
    }

    Part(Component component, Rectangle area, int row, int column) {
        this.component = component;
        this.area = area;
        this.row = row;
        this.column = column;
    }

    /** A window's bounds as its platform gives them: on X11, without the frame. */
    static Rectangle outline(Window window) {
        Insets frame = Platform.MAC || Platform.WINDOWS ? new Insets(0, 0, 0, 0) : window.getInsets();
        Rectangle area = new Rectangle(
                frame.left,
                frame.top,
                window.getWidth() - frame.left - frame.right,
                window.getHeight() - frame.top - frame.bottom);
        return new Part(window, area, -1, -1).onScreen();
    }

    /** A spinner and an editable combo box hand their keys to a field inside them. */
    Component keyTaker() {
        if (component instanceof JSpinner && ((JSpinner) component).getEditor() instanceof JSpinner.DefaultEditor) {
            return ((JSpinner.DefaultEditor) ((JSpinner) component).getEditor()).getTextField();
        }
        if (component instanceof JComboBox && ((JComboBox<?>) component).isEditable()) {
            return ((JComboBox<?>) component).getEditor().getEditorComponent();
        }
        return component;
    }

    /** The part of it that no scroll pane hides; empty if there is none. */
    Rectangle visibleArea() {
        if (!component.isShowing()) {
            return new Rectangle();
        }
        return component instanceof JComponent ? area.intersection(((JComponent) component).getVisibleRect()) : area;
    }

    void reveal() {
        if (component instanceof JComponent && (row >= 0 || visibleArea().isEmpty())) {
            ((JComponent) component).scrollRectToVisible(area);
        }
    }

    /** In the units of the platform's back end: points on macOS, and pixels elsewhere. */
    Rectangle onScreen() {
        if (!component.isShowing() || area.isEmpty()) {
            return new Rectangle();
        }
        Point corner = component.getLocationOnScreen();
        GraphicsConfiguration screen = component.getGraphicsConfiguration();
        double scale = Platform.MAC ? 1 : screen.getDefaultTransform().getScaleX();
        // Windows scales each monitor from its own corner.
        Point origin = Platform.WINDOWS ? screen.getBounds().getLocation() : new Point();
        return new Rectangle(
                (int) (origin.x + (corner.x + area.x - origin.x) * scale),
                (int) (origin.y + (corner.y + area.y - origin.y) * scale),
                (int) (area.width * scale),
                (int) (area.height * scale));
    }
}

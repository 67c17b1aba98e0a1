package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import java.lang.ref.WeakReference;
import javax.swing.RootPaneContainer;
import javax.swing.SwingUtilities;

/** Clicks with mouse events that are made inside the app. They can reach no other program, and the real pointer stays. */
final class Pointer {
    private WeakReference<Component> hovered = new WeakReference<>(null);

    void click(EventThread thread, Part part, int modifiers, int times) {
        if (modifiers == 0 && times == 1 && thread.read(() -> Chooser.handles(part))) {
            thread.act(() -> Chooser.choose(thread, part));
            return;
        }
        Spot spot = enter(thread, part, modifiers);
        for (int count = 1; count <= times; count++) {
            spot.click(thread, MouseEvent.BUTTON1, modifiers, count);
        }
    }

    void rightClick(EventThread thread, Part part, int modifiers) {
        enter(thread, part, modifiers).click(thread, MouseEvent.BUTTON3, modifiers, 1);
    }

    Spot enter(EventThread thread, Part part, int modifiers) {
        Spot spot = thread.read(() -> spot(part));
        Component left = hovered.get();
        if (left != null && left != spot.component) {
            thread.post(new Spot(left, new Point(-1, -1)).event(MouseEvent.MOUSE_EXITED, modifiers, 0, false, 0));
        }
        hovered = new WeakReference<>(spot.component);
        thread.post(spot.event(MouseEvent.MOUSE_ENTERED, modifiers, 0, false, 0));
        thread.post(spot.event(MouseEvent.MOUSE_MOVED, modifiers, 0, false, 0));
        return spot;
    }

    private static Spot spot(Part part) {
        part.reveal();
        Rectangle visible = part.visibleArea();
        if (visible.isEmpty()) {
            throw new Refused("The control is not on screen. Open or enlarge what holds it.");
        }
        Point point = new Point((int) visible.getCenterX(), (int) visible.getCenterY());
        Component window = SwingUtilities.getRoot(part.component);
        Component glass = window instanceof RootPaneContainer ? ((RootPaneContainer) window).getGlassPane() : null;
        if (glass != null
                && glass.isVisible()
                && glass.getMouseListeners().length > 0
                && glass.contains(SwingUtilities.convertPoint(part.component, point, glass))
                && !SwingUtilities.isDescendingFrom(part.component, glass)) {
            throw new Refused("The app has covered its window, and takes no clicks there. Wait for it.");
        }
        // As with a real pointer, the event goes to the nearest component that listens.
        Component taker = part.component;
        while (taker.getMouseListeners().length == 0 && !(taker instanceof Window)) {
            taker = taker.getParent();
        }
        return new Spot(taker, SwingUtilities.convertPoint(part.component, point, taker));
    }

    /** A point in a component. */
    static final class Spot {
        private final Component component;
        private final Point point;

        private Spot(Component component, Point point) {
            this.component = component;
            this.point = point;
        }

        private void click(EventThread thread, int button, int modifiers, int count) {
            boolean right = button == MouseEvent.BUTTON3;
            int held = modifiers | InputEvent.getMaskForButton(button);
            thread.post(event(MouseEvent.MOUSE_PRESSED, held, count, right && !Platform.WINDOWS, button));
            thread.post(event(MouseEvent.MOUSE_RELEASED, modifiers, count, right && Platform.WINDOWS, button));
            thread.post(event(MouseEvent.MOUSE_CLICKED, modifiers, count, false, button));
        }

        private MouseEvent event(int id, int modifiers, int count, boolean opensMenu, int button) {
            return new MouseEvent(
                    component, id, System.currentTimeMillis(), modifiers, point.x, point.y, count, opensMenu, button);
        }
    }
}

package io.github.jevcua.swingagent.internal;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.ComponentEvent;
import java.beans.PropertyChangeListener;
import java.util.Arrays;
import java.util.Collections;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.TimeUnit;
import javax.accessibility.AccessibleContext;
import javax.swing.CellRendererPane;

/** Counts the app's changes, from the events of its windows and of each component that has been read. */
final class ChangeWatcher {
    private static final long EVENTS = AWTEvent.WINDOW_EVENT_MASK
            | AWTEvent.CONTAINER_EVENT_MASK
            | AWTEvent.COMPONENT_EVENT_MASK
            | AWTEvent.FOCUS_EVENT_MASK
            | AWTEvent.KEY_EVENT_MASK
            | AWTEvent.INPUT_METHOD_EVENT_MASK;

    private final PropertyChangeListener listener = event -> count();
    private final Set<Component> watched = Collections.newSetFromMap(new WeakHashMap<>());
    private boolean listening;
    private long revision;

    /** For Swing's thread only. */
    void watch(Component component) {
        if (!listening) {
            listening = true;
            Toolkit.getDefaultToolkit().addAWTEventListener(this::notice, EVENTS);
        }
        if (watched.add(component)) {
            for (String property : Arrays.asList("text", "title", "enabled", "editable", "model", "document")) {
                component.addPropertyChangeListener(property, listener);
            }
            // It passes on the changes of the component's own model: its text, rows, selection or number.
            AccessibleContext context = component.getAccessibleContext();
            if (context != null) {
                context.addPropertyChangeListener(listener);
            }
        }
    }

    synchronized void count() {
        revision++;
        notifyAll();
    }

    synchronized long revision() {
        return revision;
    }

    synchronized void awaitAfter(long since, long millis) {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(millis);
        try {
            while (revision <= since && end - System.nanoTime() > 0) {
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            throw new Refused("The wait was interrupted.");
        }
    }

    /** Painting a list or a table moves its renderers in and out of a hidden pane, which is no change. */
    private void notice(AWTEvent event) {
        Object source = event.getSource();
        if (event.getID() != ComponentEvent.COMPONENT_MOVED
                && source instanceof Component
                && (source instanceof Window
                        || ((Component) source).isShowing()
                        || event.getID() == ComponentEvent.COMPONENT_HIDDEN)
                && !(source instanceof CellRendererPane)) {
            count();
        }
    }
}

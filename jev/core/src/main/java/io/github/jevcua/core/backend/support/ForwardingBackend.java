package io.github.jevcua.core.backend.support;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Notification;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import java.time.Duration;
import java.util.List;
import java.util.Set;

/** The base of a layer: it passes every call to the back end inside it, and a subclass overrides what it changes. */
public abstract class ForwardingBackend implements DesktopBackend {
    protected final DesktopBackend inner;

    protected ForwardingBackend(DesktopBackend inner) {
        this.inner = inner;
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        return inner.windows(deadline);
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return inner.observe(window, deadline);
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return inner.observeAfresh(window, deadline);
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return inner.awaitChange(window, since, deadline);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        return inner.perform(window, command, deadline);
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return inner.explainEmptyTree(window, deadline);
    }

    @Override
    public void halt() {
        inner.halt();
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return inner.installedApps(deadline);
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return inner.resolve(nameCommandOrUri, deadline);
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return inner.launch(launch, deadline);
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        return inner.capture(window, deadline);
    }

    @Override
    public boolean isInMemory() {
        return inner.isInMemory();
    }

    @Override
    public Set<Chord> extraChords() {
        return inner.extraChords();
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return inner.gesture(window, gesture, deadline);
    }

    @Override
    public Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        return inner.arrange(window, arrangement, deadline);
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return inner.highlight(window, area, deadline);
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        return inner.showCursor(window, x, y, travel, deadline);
    }

    @Override
    public List<Monitor> monitors(Deadline deadline) {
        return inner.monitors(deadline);
    }

    @Override
    public String readClipboard(Deadline deadline) {
        return inner.readClipboard(deadline);
    }

    @Override
    public Outcome writeClipboard(String text, Deadline deadline) {
        return inner.writeClipboard(text, deadline);
    }

    @Override
    public List<Notification> notifications(Deadline deadline) {
        return inner.notifications(deadline);
    }

    @Override
    public Outcome dismissNotification(String id, Deadline deadline) {
        return inner.dismissNotification(id, deadline);
    }

    @Override
    public void close() {
        inner.close();
    }
}

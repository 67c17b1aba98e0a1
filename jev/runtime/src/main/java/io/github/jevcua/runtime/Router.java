package io.github.jevcua.runtime;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Launch;
import io.github.jevcua.core.backend.Monitor;
import io.github.jevcua.core.backend.Notification;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.PageBackend;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The desktop and the browser as one back end. Each is opened only when a call first needs it. */
final class Router implements DesktopBackend {
    private final Lazy<DesktopBackend> desktop;
    private final Lazy<PageBackend> pages;
    private volatile boolean lastSawPage;
    private volatile String lastSeen = "";

    /** A back end that is opened once, and closed even if that races with its opening. */
    static final class Lazy<B extends DesktopBackend> {
        private final Supplier<B> opener;
        private final boolean owned;
        private volatile @Nullable B opened;
        private volatile boolean closed;

        Lazy(Supplier<B> opener, boolean owned) {
            this.opener = opener;
            this.owned = owned;
        }

        B get() {
            B open = opened;
            if (open == null && !closed) {
                open = opener.get();
                opened = open;
            }
            if (open == null || closed) {
                close();
                throw new DesktopException(ReasonCode.STOPPED, "The runtime is closed. Build a new one.");
            }
            return open;
        }

        void halt() {
            Optional.ofNullable(opened).ifPresent(DesktopBackend::halt);
        }

        synchronized void close() {
            closed = true;
            B open = opened;
            opened = null;
            if (open != null && owned) {
                open.close();
            }
        }
    }

    Router(Lazy<DesktopBackend> desktop, Lazy<PageBackend> pages) {
        this.desktop = desktop;
        this.pages = pages;
    }

    PageBackend pages() {
        return pages.get();
    }

    private DesktopBackend of(WindowRef window) {
        lastSawPage = PageBackend.isPage(window);
        return lastSawPage ? pages.get() : desktop.get();
    }

    @Override
    public List<WindowRef> windows(Deadline deadline) {
        lastSawPage = false;
        return desktop.get().windows(deadline);
    }

    List<WindowRef> tabs(Deadline deadline) {
        lastSawPage = true;
        return pages.get().windows(deadline);
    }

    /** The seam names no window here, and callers ask just after they have found or looked at theirs. */
    @Override
    public Set<Chord> extraChords() {
        return (lastSawPage ? pages.get() : desktop.get()).extraChords();
    }

    @Override
    public List<AppIdentity> installedApps(Deadline deadline) {
        return desktop.get().installedApps(deadline);
    }

    @Override
    public Launch resolve(String nameCommandOrUri, Deadline deadline) {
        return desktop.get().resolve(nameCommandOrUri, deadline);
    }

    @Override
    public WindowRef launch(Launch launch, Deadline deadline) {
        return desktop.get().launch(launch, deadline);
    }

    @Override
    public Snapshot observe(WindowRef window, Deadline deadline) {
        return noted(of(window).observe(window, deadline));
    }

    @Override
    public Snapshot observeAfresh(WindowRef window, Deadline deadline) {
        return noted(of(window).observeAfresh(window, deadline));
    }

    @Override
    public long awaitChange(WindowRef window, long since, Deadline deadline) {
        return of(window).awaitChange(window, since, deadline);
    }

    @Override
    public Outcome perform(WindowRef window, Command command, Deadline deadline) {
        return of(window).perform(window, command, deadline);
    }

    @Override
    public Capture capture(WindowRef window, Deadline deadline) {
        return of(window).capture(window, deadline);
    }

    @Override
    public String explainEmptyTree(WindowRef window, Deadline deadline) {
        return of(window).explainEmptyTree(window, deadline);
    }

    @Override
    public Outcome gesture(WindowRef window, Gesture gesture, Deadline deadline) {
        return of(window).gesture(window, gesture, deadline);
    }

    @Override
    public Outcome arrange(WindowRef window, Arrangement arrangement, Deadline deadline) {
        return of(window).arrange(window, arrangement, deadline);
    }

    @Override
    public Outcome highlight(WindowRef window, Bounds area, Deadline deadline) {
        return of(window).highlight(window, area, deadline);
    }

    @Override
    public Outcome showCursor(WindowRef window, int x, int y, Duration travel, Deadline deadline) {
        return of(window).showCursor(window, x, y, travel, deadline);
    }

    @Override
    public List<Monitor> monitors(Deadline deadline) {
        return desktop.get().monitors(deadline);
    }

    @Override
    public String readClipboard(Deadline deadline) {
        return desktop.get().readClipboard(deadline);
    }

    @Override
    public Outcome writeClipboard(String text, Deadline deadline) {
        return desktop.get().writeClipboard(text, deadline);
    }

    @Override
    public List<Notification> notifications(Deadline deadline) {
        return desktop.get().notifications(deadline);
    }

    @Override
    public Outcome dismissNotification(String id, Deadline deadline) {
        return desktop.get().dismissNotification(id, deadline);
    }

    private Snapshot noted(Snapshot snapshot) {
        lastSeen = snapshot.application();
        return snapshot;
    }

    /** The app or origin of the latest look. Only one caller looks at a time. */
    String lastSeen() {
        return lastSeen;
    }

    @Override
    public void halt() {
        desktop.halt();
        pages.halt();
    }

    @Override
    public void close() {
        try {
            desktop.close();
        } finally {
            pages.close();
        }
    }
}

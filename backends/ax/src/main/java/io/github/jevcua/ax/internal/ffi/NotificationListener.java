package io.github.jevcua.ax.internal.ffi;

import com.sun.jna.Callback;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** Receives apps' accessibility notifications, on a run loop of its own. */
public final class NotificationListener {
    private static final String MENU_OPENED = "AXMenuOpened";
    private static final String MENU_CLOSED = "AXMenuClosed";
    /** Moving and resizing are not changes. */
    private static final List<String> NOTIFICATIONS = List.of(
            "AXValueChanged",
            "AXTitleChanged",
            "AXCreated",
            "AXUIElementDestroyed",
            "AXFocusedUIElementChanged",
            "AXFocusedWindowChanged",
            "AXWindowCreated",
            "AXSheetCreated",
            "AXWindowMiniaturized",
            "AXWindowDeminiaturized",
            MENU_OPENED,
            MENU_CLOSED,
            "AXSelectedChildrenChanged",
            "AXSelectedRowsChanged",
            "AXRowCountChanged",
            "AXRowExpanded",
            "AXRowCollapsed",
            "AXLayoutChanged",
            "AXLoadComplete",
            "AXLiveRegionChanged",
            "AXExpandedChanged");

    private static final Duration TURN = Duration.ofMillis(250);
    private static final Duration EXIT = Duration.ofSeconds(2);
    private static final int RUN_FINISHED = 1;

    private final MacSystem mac;
    private final CoreFoundation cf;
    private final long mode;
    private final Map<Integer, Watch> watches = new ConcurrentHashMap<>();
    private final ChangeCounter wakeUps = new ChangeCounter();
    private final CompletableFuture<CoreFoundation.Owned> loop = new CompletableFuture<>();
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    /** A field, since native code does not keep it from being collected. */
    private final Notified callback = this::notified;

    private volatile boolean closed;

    /** An {@code AXObserverCallback}. */
    public interface Notified extends Callback {
        void invoke(long observer, long element, long notification, long pid);
    }

    /** What one app has announced. */
    public final class Watch {
        public final ChangeCounter changes = new ChangeCounter();
        public final ChangeCounter menuChanges = new ChangeCounter();
        /** A context menu may be nobody's child, and known only from its notification. */
        private final List<CoreFoundation.Owned> menus = new ArrayList<>();

        private long observer;
        private boolean subscribed;

        public synchronized List<UiElement> openMenus(ElementRegistry registry) {
            return menus.stream().map(menu -> registry.intern(menu.ref)).toList();
        }

        private synchronized void menuChanged(long menu, boolean opened) {
            if (opened) {
                menus.add(cf.retain(menu));
            } else {
                // Its submenus close with it.
                List<CoreFoundation.Owned> gone = menus.stream()
                        .dropWhile(open -> !cf.equal(open.ref, menu))
                        .toList();
                menus.removeAll(gone);
                gone.forEach(CoreFoundation.Owned::close);
            }
            menuChanges.beat();
        }

        private synchronized void close() {
            if (observer != MacSystem.NULL) {
                mac.foundation.run("CFRunLoopRemoveSource", loop.join().ref, source(observer), mode);
                cf.release(observer);
            }
            menus.forEach(CoreFoundation.Owned::close);
            menus.clear();
        }
    }

    public NotificationListener(MacSystem mac) {
        this.mac = mac;
        cf = mac.cf;
        mode = mac.foundation.constant("kCFRunLoopDefaultMode");
        DaemonThreads.create("jev-ax-events", this::listen).start();
    }

    public Watch watch(int pid) {
        return watches.computeIfAbsent(pid, unused -> new Watch());
    }

    /** An app that is still starting refuses, so this is tried before each read until it holds. */
    public void subscribe(int pid, UiElement app) {
        Watch watch = watch(pid);
        if (watch.observer == MacSystem.NULL) {
            long[] out = {MacSystem.NULL};
            if (mac.accessibility.integer("AXObserverCreate", pid, callback, out) != 0) {
                return;
            }
            watch.observer = out[0];
            mac.foundation.run("CFRunLoopAddSource", loop.join().ref, source(out[0]), mode);
            wakeUps.beat();
        }
        watch.subscribed = watch.subscribed
                || NOTIFICATIONS.stream()
                        .allMatch(name -> mac.accessibility.integer(
                                        "AXObserverAddNotification", watch.observer, app.ref, cf.name(name), (long) pid)
                                != AxFailure.CANNOT_COMPLETE);
    }

    /** For an app that has quit, and so sends nothing more. */
    public void forget(int pid) {
        Optional.ofNullable(watches.remove(pid)).ifPresent(Watch::close);
    }

    public void close() {
        closed = true;
        wakeUps.beat();
        try (CoreFoundation.Owned running = loop.join()) {
            mac.foundation.run("CFRunLoopStop", running.ref);
            Waits.result(ended, Deadline.after(EXIT));
            List.copyOf(watches.keySet()).forEach(this::forget);
        }
    }

    private long source(long observer) {
        return mac.accessibility.word("AXObserverGetRunLoopSource", observer);
    }

    private void listen() {
        loop.complete(cf.retain(mac.foundation.word("CFRunLoopGetCurrent")));
        for (long seen = 0; !closed; seen = wakeUps.count()) {
            // A run loop with no source returns at once.
            if (mac.foundation.integer("CFRunLoopRunInMode", mode, TURN.toMillis() / 1000.0, 0) == RUN_FINISHED) {
                wakeUps.awaitAfter(seen, Deadline.after(TURN));
            }
        }
        ended.complete(true);
    }

    @SuppressWarnings("UnusedVariable")
    private void notified(long observer, long element, long notification, long pid) {
        Watch watch = watches.get((int) pid);
        if (watch != null) {
            String name = cf.text(notification);
            if (name.equals(MENU_OPENED) || name.equals(MENU_CLOSED)) {
                watch.menuChanged(element, name.equals(MENU_OPENED));
            }
            watch.changes.beat();
        }
    }
}

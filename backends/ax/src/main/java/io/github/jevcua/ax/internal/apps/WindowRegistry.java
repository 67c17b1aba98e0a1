package io.github.jevcua.ax.internal.apps;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.AxFailure;
import io.github.jevcua.ax.internal.ffi.Displays;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.NotificationListener;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.ax.internal.tree.WindowFamily;
import io.github.jevcua.ax.internal.tree.WindowReader;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/** The top-level windows, and a reader for each that was listed. For the native thread only. */
public final class WindowRegistry {
    /** One frozen app must not hold up the list of all. */
    private static final float LISTING_SECONDS = 0.5f;

    private final MacSystem mac;
    private final AxApi ax;
    private final AppIdentifier apps;
    private final Displays displays;
    private final NotificationListener listener;
    private final Map<String, WindowReader> readers = new HashMap<>();

    /** @param node its title, kind and document */
    public record Listed(WindowRef ref, Node node, boolean main) {}

    public WindowRegistry(MacSystem mac, AxApi ax, AppIdentifier apps, Displays displays) {
        this.mac = mac;
        this.ax = ax;
        this.apps = apps;
        this.displays = displays;
        listener = new NotificationListener(mac);
    }

    public List<Listed> list(Predicate<AppIdentity> wanted, Deadline deadline) {
        List<Listed> found = new ArrayList<>();
        for (int pid : displays.owners()) {
            if (deadline.expired()) {
                throw AxFailure.of(AxFailure.CANNOT_COMPLETE);
            }
            apps.running(pid).filter(wanted).ifPresent(app -> found.addAll(windowsOf(pid, app)));
        }
        return found;
    }

    public WindowReader reader(WindowRef window) {
        WindowReader reader = readers.get(window.id());
        if (reader == null) {
            throw new DesktopException(ReasonCode.WINDOW_CLOSED, "That window is not known. List the windows again.");
        }
        return reader;
    }

    /** Only between calls, when no tree is in use. */
    public void tidy() {
        if (ax.registry.trim()) {
            readers.values().forEach(WindowReader::dropTrees);
        }
    }

    public void close() {
        listener.close();
    }

    private List<Listed> windowsOf(int pid, AppIdentity app) {
        UiElement application = ax.application(pid);
        ax.limitWait(application, LISTING_SECONDS);
        try {
            WindowFamily family = WindowFamily.read(ax, application);
            List<Listed> found = new ArrayList<>();
            for (Node window : family.topLevel()) {
                String id = window.ui.id.value();
                boolean main = family.isMain(window.ui);
                readers.computeIfAbsent(id, unused -> new WindowReader(mac, ax, listener, pid, window.ui, app));
                boolean front = main && family.app().is(Attribute.FRONTMOST);
                found.add(new Listed(new WindowRef(id, pid, app, window.text(Attribute.TITLE), front), window, main));
            }
            return found;
        } catch (Refusal silent) {
            return List.of();
        } finally {
            ax.limitWait(application, 0);
        }
    }
}

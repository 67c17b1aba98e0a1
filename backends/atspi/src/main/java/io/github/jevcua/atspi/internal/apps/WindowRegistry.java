package io.github.jevcua.atspi.internal.apps;

import io.github.jevcua.atspi.internal.dbus.AccessibilityBus;
import io.github.jevcua.atspi.internal.dbus.AppConnection;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.tree.TreeCache;
import io.github.jevcua.atspi.internal.tree.WindowReader;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.backend.support.Waits;
import java.lang.System.Logger.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The desktop's top-level windows, and the reader of each. */
public final class WindowRegistry {
    /** How long one app may hold up the list. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private static final Duration RECHECK = Duration.ofMillis(100);
    private static final System.Logger LOG = System.getLogger(WindowRegistry.class.getName());

    private final AccessibilityBus bus;
    private final Optional<Display> display;
    private final Optional<Display> anyX;
    private final AppCatalogue catalogue;
    private final Map<AppConnection, TreeCache> trees = new HashMap<>();
    /** An app that is busy keeps the windows it had, or it would be taken for closed and started again. */
    private final Map<AppConnection, List<WindowRef>> listed = new LinkedHashMap<>();

    private final Map<String, WindowReader> readers = new HashMap<>();
    private final Map<String, AppIdentity> launchedAs = new HashMap<>();

    /** @param anyX the display, or else Xwayland: where programs that are not on the bus are found */
    public WindowRegistry(
            AccessibilityBus bus, Optional<Display> display, Optional<Display> anyX, AppCatalogue catalogue) {
        this.bus = bus;
        this.display = display;
        this.anyX = anyX;
        this.catalogue = catalogue;
    }

    /** A window whose app is still joining the bus is waited for, or the app would be taken for closed and started again. */
    public List<WindowRef> list(Deadline deadline) {
        List<WindowRef> windows = listNow(deadline);
        for (Deadline limit = deadline.atMost(deadline.remaining().dividedBy(2));
                !limit.expired()
                        && bare().filter(bare -> bare.awaitsATree(bus.processes()))
                                .isPresent(); ) {
            Waits.poll(() -> false, RECHECK, limit.atMost(RECHECK));
            windows = listNow(deadline);
        }
        return windows;
    }

    List<WindowRef> listNow(Deadline deadline) {
        trees.keySet().removeIf(AppConnection::isGone);
        readers.values().removeIf(reader -> reader.app().isGone());
        listed.keySet().removeIf(AppConnection::isGone);
        listed.replaceAll((app, known) -> known.stream()
                .map(window -> new WindowRef(window.id(), window.pid(), window.app(), window.title(), false))
                .toList());
        for (AppConnection app : bus.responsiveApps(deadline.atMost(PATIENCE), deadline)) {
            try {
                listed.put(app, windowsOf(app, deadline.atMost(PATIENCE)));
            } catch (DesktopException e) {
                if (deadline.expired() || e.code() == ReasonCode.STOPPED) {
                    throw e;
                }
                LOG.log(Level.DEBUG, "No answer from process " + app.pid(), e);
            }
        }
        List<WindowRef> windows = new ArrayList<>();
        listed.values().forEach(windows::addAll);
        bare().ifPresent(bare -> windows.addAll(bare.list(bus.processes())));
        return windows.stream()
                .map(window -> as(window, launchedAs.getOrDefault(window.id(), window.app())))
                .toList();
    }

    /** Whether any window says that it has the keyboard. */
    public boolean isAnyActive(Deadline deadline) {
        return listNow(deadline).stream().anyMatch(WindowRef::front);
    }

    public Optional<BareWindows> bare() {
        return anyX.map(x -> new BareWindows(x, catalogue));
    }

    /** From now on the window is listed as the app that was launched, which may be a wrapper of its executable. */
    WindowRef adopt(WindowRef window, AppIdentity app) {
        launchedAs.put(window.id(), app);
        return as(window, app);
    }

    private static WindowRef as(WindowRef window, AppIdentity app) {
        return new WindowRef(window.id(), window.pid(), app, window.title(), window.front());
    }

    /** Empty once the window's app has ended. */
    public Optional<WindowReader> reader(WindowRef window, Deadline deadline) {
        int slash = window.id().indexOf('/');
        if (slash < 0) {
            return Optional.empty();
        }
        ObjectRef ref =
                new ObjectRef(window.id().substring(0, slash), window.id().substring(slash));
        if (bus.app(ref.owner()).isEmpty() && ProcessHandle.of(window.pid()).isPresent() && !bus.hasLeft(ref.owner())) {
            bus.responsiveApps(deadline.atMost(PATIENCE), deadline);
        }
        return bus.app(ref.owner())
                .map(app -> readers.computeIfAbsent(
                        window.id(),
                        id -> new WindowReader(tree(app), ref, window.app().name(), display)));
    }

    private List<WindowRef> windowsOf(AppConnection app, Deadline deadline) {
        TreeCache tree = tree(app);
        tree.refreshTops(deadline);
        List<Surface> surfaces = Surface.of(tree.tops(), app.pid(), display);
        return surfaces.stream()
                .filter(surface -> !surface.popUp() && surface.holder(surfaces).isEmpty())
                .map(surface -> {
                    Node top = surface.node();
                    String id = top.ref.owner() + top.ref.path();
                    boolean front = surfaces.stream()
                            .anyMatch(other ->
                                    isActive(other) && other.principal(surfaces).equals(surface));
                    return new WindowRef(id, app.pid(), identity(app, surface), top.name, front);
                })
                .toList();
    }

    private AppIdentity identity(AppConnection app, Surface surface) {
        return catalogue.identify(
                app.pid(), display.map(x -> x.classNames(surface.window())).orElse(List.of()));
    }

    private boolean isActive(Surface surface) {
        return display.filter(x -> surface.window() != Display.NONE)
                .map(x -> x.outermostFocused() == x.outermost(surface.window()))
                .orElseGet(() -> surface.node().is(StateFlag.ACTIVE));
    }

    private TreeCache tree(AppConnection app) {
        return trees.computeIfAbsent(app, TreeCache::new);
    }
}

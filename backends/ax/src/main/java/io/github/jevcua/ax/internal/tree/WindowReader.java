package io.github.jevcua.ax.internal.tree;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.MacSystem;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.NotificationListener;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.backend.ControlIndex;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One window with its menus and dialogs, and the latest reading of them. */
public final class WindowReader {
    static final int MAX_ELEMENTS = 2_000;
    /** Many controls announce nothing, so no reading is trusted for longer. */
    public static final Duration RECHECK = Duration.ofMillis(250);

    static final Duration COLD_TREE = Duration.ofMillis(2_500);
    private static final int MAX_MENU_ITEMS = 800;

    public final int pid;
    public final UiElement window;
    final AppIdentity app;
    public final NotificationListener.Watch watch;
    private final MacSystem mac;
    private final NotificationListener listener;

    private final AxApi ax;
    private @Nullable Reading latest;
    private Deadline trusted = Deadline.after(Duration.ZERO);
    private Optional<Node> menuBar = Optional.empty();
    private long menuRevision = -1;
    private boolean electron;
    private boolean closed;

    public record Reading(Snapshot snapshot, Map<ElementId, Control> controls) implements ControlIndex<Control> {
        @Override
        public Optional<Control> find(ElementId id) {
            return Optional.ofNullable(controls.get(id));
        }
    }

    /** How much of what was read before is used again. */
    public enum Reuse {
        NOTHING,
        ABILITIES,
        ABILITIES_AND_MENUS
    }

    public WindowReader(
            MacSystem mac, AxApi ax, NotificationListener listener, int pid, UiElement window, AppIdentity app) {
        this.mac = mac;
        this.ax = ax;
        this.listener = listener;

        this.pid = pid;
        this.window = window;
        this.app = app;

        watch = listener.watch(pid);
        window.pinned = true;
    }

    public UiElement application() {
        return ax.application(pid);
    }

    public Snapshot observe(Reuse reuse, Deadline deadline) {
        Reading known = latest;
        if (known != null
                && reuse != Reuse.NOTHING
                && !trusted.expired()
                && known.snapshot.revision() == watch.changes.count()) {
            return known.snapshot;
        }
        boolean wasAwake = electron;
        Snapshot snapshot = read(reuse, deadline).snapshot;
        return electron && !wasAwake && snapshot.elements().size() == 1 ? awaitTree(deadline) : snapshot;
    }

    public Snapshot awaitTree(Deadline deadline) {
        Deadline patience =
                deadline.atMost(COLD_TREE).atMost(deadline.remaining().dividedBy(2));
        watch.changes.until(() -> read(Reuse.ABILITIES, deadline).controls.size() != 1, RECHECK, patience);
        return Objects.requireNonNull(latest).snapshot;
    }

    public Optional<Snapshot> remembered() {
        return Optional.ofNullable(latest).map(Reading::snapshot);
    }

    public Optional<Control> remembered(ElementId id) {
        return Optional.ofNullable(latest).flatMap(reading -> reading.find(id));
    }

    public Reading read(Reuse reuse, Deadline deadline) {
        Reading reading = isOpen() ? readOpen(reuse, deadline) : closedReading();
        latest = reading;
        trusted = Deadline.after(RECHECK);
        return reading;
    }

    /** A window on another Space is missing from its app's list, so the window itself is asked. */
    public boolean isOpen() {
        if (isAlive() && ax.find(window, Attribute.ROLE).isEmpty()) {
            close();
        }
        return !closed;
    }

    /** Makes no call to the app, which says nothing when it is killed. */
    public boolean isAlive() {
        if (!closed && mac.executable(pid).isEmpty()) {
            listener.forget(pid);
            close();
        }
        return !closed;
    }

    public void subscribe() {
        listener.subscribe(pid, application());
    }

    /** The dialogs, sheets and menus that are up, found without reading their trees. */
    public Set<UiElement> surfaces() {
        Set<UiElement> found = new HashSet<>(watch.openMenus(ax.registry));
        found.addAll(ax.read(application(), Attribute.CHILDREN).elements(Attribute.CHILDREN));
        ax.read(application(), Attribute.FOCUSED_WINDOW)
                .element(Attribute.FOCUSED_WINDOW)
                .ifPresent(found::add);
        return found;
    }

    public void invalidate() {
        trusted = Deadline.after(Duration.ZERO);
    }

    public void dropTrees() {
        latest = null;
        menuBar = Optional.empty();
        menuRevision = -1;
    }

    private void close() {
        closed = true;
        window.pinned = false;
        dropTrees();
        watch.changes.beat();
    }

    private Reading closedReading() {
        return new Reading(Snapshot.ofClosedWindow(app.name(), watch.changes.count()), Map.of());
    }

    private Reading readOpen(Reuse reuse, Deadline deadline) {
        subscribe();
        // Electron shows its tree only while this is set, and may clear it.
        electron = ax.set(application(), Attribute.MANUAL_ACCESSIBILITY, true);
        long revision = watch.changes.count();
        WindowFamily family = WindowFamily.read(ax, application());
        TreeReader reader = new TreeReader(ax, deadline, reuse == Reuse.NOTHING);
        Optional<Node> tree = reader.read(window, MAX_ELEMENTS);
        if (tree.isEmpty()) {
            if (isOpen()) {
                throw new Refusal("The app does not describe its window. Wait for it, or restart it.");
            }
            return closedReading();
        }
        List<Node> others = new ArrayList<>();
        family.ownedBy(window)
                .forEach(owned -> reader.read(owned.ui, MAX_ELEMENTS).ifPresent(others::add));
        boolean truncated = reader.truncated();
        if (reuse != Reuse.ABILITIES_AND_MENUS || menuRevision != watch.menuChanges.count()) {
            menuRevision = watch.menuChanges.count();
            menuBar = family.app().element(Attribute.MENU_BAR).flatMap(bar -> reader.read(bar, MAX_MENU_ITEMS));
        }
        if (family.isMain(window)) {
            others.addAll(looseMenus(family, reader));
        }
        Map<ElementId, Control> controls = new SnapshotBuilder(
                        app, tree.get(), menuBar, others, family.app().element(Attribute.FOCUSED_ELEMENT))
                .controls();
        Snapshot snapshot = Snapshot.of(
                app.name(),
                revision,
                controls.values().stream().map(Control::element).toList());
        return new Reading(truncated ? snapshot.asTruncated() : snapshot, controls);
    }

    /** Context menus. The menu bar's menus are announced too, among them those that are left out on purpose. */
    private List<Node> looseMenus(WindowFamily family, TreeReader reader) {
        List<UiElement> windows = family.app().elements(Attribute.WINDOWS);
        return Stream.concat(family.app().elements(Attribute.CHILDREN).stream(), watch.openMenus(ax.registry).stream())
                .filter(ui -> !windows.contains(ui))
                .map(ui -> ax.read(ui, Attribute.ROLE, Attribute.PARENT))
                .filter(node -> node.isA("AXMenu"))
                .filter(menu -> menu.element(Attribute.PARENT)
                        .filter(parent -> ax.read(parent, Attribute.ROLE).isA("AXMenuBarItem", "AXMenuItem"))
                        .isEmpty())
                .flatMap(menu -> reader.read(menu.ui, MAX_MENU_ITEMS).stream())
                .filter(Node::isOpenMenu)
                .toList();
    }
}

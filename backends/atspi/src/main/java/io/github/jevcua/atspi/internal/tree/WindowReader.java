package io.github.jevcua.atspi.internal.tree;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.dbus.AppConnection;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Deadline;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One window with the dialogs and pop-ups that it owns, and the latest view of them. */
public final class WindowReader {
    private final TreeCache tree;
    private final ObjectRef window;
    private final String application;
    private final Optional<Display> display;
    private @Nullable WindowReading view;
    private List<Surface> surfaces = List.of();
    private List<Object> outlines = List.of();
    private long version = -1;

    public WindowReader(TreeCache tree, ObjectRef window, String application, Optional<Display> display) {
        this.tree = tree;
        this.window = window;
        this.application = application;
        this.display = display;
    }

    public TreeCache tree() {
        return tree;
    }

    public AppConnection app() {
        return tree.app();
    }

    public Optional<Display> display() {
        return display;
    }

    /** What the last {@link #look} saw. */
    public WindowReading latest() {
        return requireNonNull(view);
    }

    public WindowReading look(Deadline deadline) {
        long before = app().changes().revision().count();
        tree.refreshTops(deadline);
        List<Surface> scope = scope();
        tree.refresh(scope.stream().map(Surface::node).toList(), deadline);
        WindowReading known = view;
        if (known == null || version != tree.version() || !scope.equals(known.surfaces())) {
            known = new SnapshotBuilder(tree, display).project(scope, application, before);
            version = tree.version();
        } else if (known.snapshot().revision() != before) {
            known = known.at(before);
        }
        view = known;
        return known;
    }

    /** The window first, then what it owns from back to front. Empty once it has closed. */
    private List<Surface> scope() {
        List<Node> tops = tree.tops();
        List<Object> now = new ArrayList<>();
        tops.forEach(top -> now.addAll(List.of(top, top.bounds, top.states, top.name)));
        boolean unmapped = display.isPresent()
                && surfaces.stream().anyMatch(surface -> !surface.popUp() && surface.window() == Display.NONE);
        // GTK 4 does not know where its windows are, so only the X server can tell that one has moved.
        if (!now.equals(outlines) || unmapped || app().toolkit() == Toolkit.GTK4) {
            surfaces = Surface.of(tops, app().pid(), display);
            outlines = now;
        }
        List<Surface> scope = new ArrayList<>();
        surfaces.stream().filter(surface -> surface.node().ref.equals(window)).forEach(scope::add);
        if (!scope.isEmpty()) {
            Surface main = scope.get(0);
            surfaces.stream()
                    .filter(surface -> !surface.equals(main) && isHeldBy(surface, main))
                    .forEach(scope::add);
        }
        return scope;
    }

    private boolean isHeldBy(Surface surface, Surface main) {
        Optional<Surface> holder = surface.holder(surfaces);
        for (int step = 0; step < surfaces.size() && holder.isPresent(); step++) {
            if (holder.get().equals(main)) {
                return true;
            }
            holder = holder.get().holder(surfaces);
        }
        return false;
    }
}

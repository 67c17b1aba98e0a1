package io.github.jevcua.uia.internal.tree;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.backend.ControlIndex;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The trees of a window as last read, whose elements can be acted on until it is closed. */
public final class WindowReading implements ControlIndex<Control>, AutoCloseable {
    private final List<Surface> surfaces;
    private final String application;
    private final long revision;
    private final List<Node> replaced = new ArrayList<>();
    private SnapshotBuilder builder;

    WindowReading(List<Surface> surfaces, String application, long revision) {
        this.surfaces = new ArrayList<>(surfaces);
        this.application = application;
        this.revision = revision;
        builder = new SnapshotBuilder(surfaces);
    }

    long revision() {
        return revision;
    }

    @Override
    public Snapshot snapshot() {
        return builder.snapshot(application, revision);
    }

    public List<Control> controls() {
        return builder.controls();
    }

    @Override
    public Optional<Control> find(ElementId id) {
        return controls().stream()
                .filter(control -> control.element().id().equals(id))
                .findFirst();
    }

    public List<Control> under(Control holder) {
        return controls().stream()
                .filter(control -> control.node().ancestors().anyMatch(holder.node()::equals))
                .toList();
    }

    /** Puts a newer reading of one node in its place. The old one stays usable until this is closed. */
    void replace(Node old, Node fresh) {
        Node parent = old.parent;
        if (parent == null) {
            surfaces.replaceAll(surface ->
                    surface.root().equals(old) ? new Surface(surface.frame(), fresh, surface.blocking()) : surface);
        } else {
            fresh.parent = parent;
            parent.children.set(parent.children.indexOf(old), fresh);
        }
        replaced.add(old);
        builder = new SnapshotBuilder(surfaces);
    }

    @Override
    public void close() {
        replaced.forEach(Node::close);
        surfaces.forEach(surface -> surface.root().close());
    }
}

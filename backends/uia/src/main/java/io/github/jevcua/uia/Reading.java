package io.github.jevcua.uia;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The trees of a window as last read, whose elements can be acted on until it is closed. */
final class Reading implements AutoCloseable {
    private final List<Surface> surfaces;
    private final String application;
    private final long revision;
    private final List<Node> replaced = new ArrayList<>();
    private Projection projection;

    Reading(List<Surface> surfaces, String application, long revision) {
        this.surfaces = new ArrayList<>(surfaces);
        this.application = application;
        this.revision = revision;
        projection = new Projection(surfaces);
    }

    long revision() {
        return revision;
    }

    Snapshot snapshot() {
        return projection.snapshot(application, revision);
    }

    List<Control> controls() {
        return projection.controls();
    }

    Optional<Control> find(ElementId id) {
        return controls().stream()
                .filter(control -> control.element().id().equals(id))
                .findFirst();
    }

    List<Control> under(Control holder) {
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
        projection = new Projection(surfaces);
    }

    @Override
    public void close() {
        replaced.forEach(Node::close);
        surfaces.forEach(surface -> surface.root().close());
    }
}

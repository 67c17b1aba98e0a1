package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.backend.ControlIndex;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A snapshot, with the way back from each element to its object. */
public record WindowReading(Snapshot snapshot, List<Surface> surfaces, Map<ElementId, Control> controls)
        implements ControlIndex<Control> {
    WindowReading at(long revision) {
        return new WindowReading(snapshot.atRevision(revision), surfaces, controls);
    }

    /** Whether a web page in it has yet to show anything. */
    public boolean isLoading() {
        List<Node> pages = controls.values().stream()
                .filter(control -> !control.inPopUp() && control.visible().isPresent())
                .map(Control::node)
                .filter(node -> node.kind == NodeKind.WEB_PAGE)
                .toList();
        boolean browser = surfaces.stream().anyMatch(surface -> surface.node().toolkit == Toolkit.CHROMIUM);
        return (browser && pages.isEmpty())
                || pages.stream()
                        .anyMatch(page -> page.is(StateFlag.BUSY) || (page.name.isEmpty() && page.children.isEmpty()));
    }

    @Override
    public Optional<Control> find(ElementId id) {
        return Optional.ofNullable(controls.get(id));
    }

    public Stream<Control> under(Control control) {
        return snapshot.descendants(control.element()).stream().flatMap(element -> find(element.id()).stream());
    }

    /** The window or dialog that should get keys: the front modal one, else the one in use, else the front one. */
    public Surface front() {
        List<Surface> windows =
                surfaces.stream().filter(surface -> !surface.popUp()).toList();
        return Stream.<Predicate<Surface>>of(
                        Surface::modal, surface -> surface.node().is(StateFlag.ACTIVE), surface -> true)
                .flatMap(wanted -> windows.stream().filter(wanted).reduce((back, front) -> front).stream())
                .findFirst()
                .orElseThrow(() -> new Refusal("The window has closed."));
    }
}

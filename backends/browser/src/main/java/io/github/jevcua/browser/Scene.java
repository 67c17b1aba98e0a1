package io.github.jevcua.browser;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A window as one observation found it: the snapshot, and where each of its elements lives. */
final class Scene {
    /** A document, and the iframe that shows it. */
    record Frame(World world, @Nullable Place owner) {}

    /** A node of the script's. */
    record Place(Frame frame, Row row) {
        World world() {
            return frame.world;
        }
    }

    final Tab tab;
    final Snapshot snapshot;
    /** What the page itself showed, which is all that is known of it while a prompt holds it. */
    final List<Element> page;

    private final Map<ElementId, Place> places;

    Scene(Tab tab, Snapshot snapshot, List<Element> page, Map<ElementId, Place> places) {
        this.tab = tab;
        this.snapshot = snapshot;
        this.page = page;
        this.places = places;
    }

    Optional<Place> placeOf(ElementId id) {
        return Optional.ofNullable(places.get(id));
    }
}

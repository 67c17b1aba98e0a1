package io.github.jevcua.browser.internal.page;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A window as one observation found it: the snapshot, and where each of its elements lives. */
public final class PageReading {
    /** A document, and the iframe that shows it. */
    public record Frame(IsolatedWorld world, @Nullable Place owner) {}

    /** A node of the script's. */
    public record Place(Frame frame, NodeRow row) {
        public IsolatedWorld world() {
            return frame.world;
        }
    }

    public final Tab tab;
    public final Snapshot snapshot;
    /** What the page itself showed, which is all that is known of it while a prompt holds it. */
    final List<Element> page;

    private final Map<ElementId, Place> places;

    PageReading(Tab tab, Snapshot snapshot, List<Element> page, Map<ElementId, Place> places) {
        this.tab = tab;
        this.snapshot = snapshot;
        this.page = page;
        this.places = places;
    }

    public Optional<Place> placeOf(ElementId id) {
        return Optional.ofNullable(places.get(id));
    }
}

package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Snapshot;
import java.util.Optional;

/** A snapshot, with the way back from each of its elements to the back end's own control. */
public interface ControlIndex<C> {
    Snapshot snapshot();

    Optional<C> find(ElementId id);
}

package io.github.jevcua.runtime.internal.read;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Snapshot;

/** The window, as a reader may move about in it. */
public interface Viewport {
    Snapshot screen();

    /** Sends a scroll or a key that only moves, and waits for what it shows. False if it could not be sent. */
    boolean move(Action action);

    /** Waits a moment for rows that are still being fetched. */
    void awaitChange();
}

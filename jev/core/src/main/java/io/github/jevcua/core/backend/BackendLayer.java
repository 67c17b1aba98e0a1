package io.github.jevcua.core.backend;

import java.util.ServiceLoader;

/**
 * Wraps any back end. The runtime finds layers through {@link ServiceLoader}. It adds {@code helper} and {@code ocr} by
 * itself, and any other when the host names it.
 */
public interface BackendLayer {
    /** What the host chooses it by, in any letter case. */
    String name();

    /** Starts nothing. The result's diagnosis holds the inner one's. */
    BackendProvider around(BackendProvider inner);
}

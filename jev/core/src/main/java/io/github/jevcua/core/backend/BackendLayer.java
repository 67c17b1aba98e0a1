package io.github.jevcua.core.backend;

import java.util.ServiceLoader;

/** Wraps any back end. The runtime finds the layers {@code helper} and {@code ocr} through {@link ServiceLoader}. */
public interface BackendLayer {
    String name();

    /** Starts nothing. The result's diagnosis holds the inner one's. */
    BackendProvider around(BackendProvider inner);
}

package io.github.jevcua.core.backend;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * A file that a page sent. Only the library makes these.
 *
 * @param file where it was saved; null until it is complete
 */
public record Download(
        String name, Phase phase, long bytes, @Nullable Path file) {
    public enum Phase {
        RUNNING,
        COMPLETE,
        FAILED
    }
}

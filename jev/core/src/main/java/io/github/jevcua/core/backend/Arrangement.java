package io.github.jevcua.core.backend;

import com.fasterxml.jackson.annotation.JsonTypeInfo;

/** Something to do to a top-level window. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "arrangement")
public sealed interface Arrangement {
    record Focus() implements Arrangement {}

    /** To where its root element's bounds begin at this point. */
    record Move(int x, int y) implements Arrangement {}

    record Resize(int width, int height) implements Arrangement {
        public Resize {
            if (width < 1 || height < 1) {
                throw new IllegalArgumentException(
                        "A window cannot be " + width + " by " + height + ". Give a positive size.");
            }
        }
    }

    record Minimize() implements Arrangement {}

    record Maximize() implements Arrangement {}

    record Restore() implements Arrangement {}

    /** Asks it to close, as its close button does, so the app can still ask about unsaved work. */
    record Close() implements Arrangement {}
}

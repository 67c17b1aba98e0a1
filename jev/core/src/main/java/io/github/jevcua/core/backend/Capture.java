package io.github.jevcua.core.backend;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.jevcua.core.Bounds;

/** A picture of one window. */
public final class Capture {
    private final byte[] png;
    private final Bounds bounds;
    private final boolean covered;

    /** @param bounds the area shown, in the coordinates of the elements; the picture may have more pixels */
    public Capture(byte[] png, Bounds bounds) {
        this(png, bounds, false);
    }

    @JsonCreator
    public Capture(
            @JsonProperty("png") byte[] png,
            @JsonProperty("bounds") Bounds bounds,
            @JsonProperty("covered") boolean covered) {
        this.png = png.clone();
        this.bounds = bounds;
        this.covered = covered;
    }

    /** Whether another window lies over a part of this one, which the picture then shows as black. */
    @JsonProperty
    public boolean covered() {
        return covered;
    }

    @JsonProperty
    public byte[] png() {
        return png.clone();
    }

    @JsonProperty
    public Bounds bounds() {
        return bounds;
    }
}

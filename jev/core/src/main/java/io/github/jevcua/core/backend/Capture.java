package io.github.jevcua.core.backend;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import io.github.jevcua.core.Bounds;

/** A picture of one window. */
public final class Capture {
    private final byte[] png;
    private final Bounds bounds;

    /** @param bounds the area shown, in the coordinates of the elements; the picture may have more pixels */
    @JsonCreator
    public Capture(@JsonProperty("png") byte[] png, @JsonProperty("bounds") Bounds bounds) {
        this.png = png.clone();
        this.bounds = bounds;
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

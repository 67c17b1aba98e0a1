package io.github.jevcua.helper.internal;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.backend.DesktopBackend;
import java.util.List;

/**
 * A call of one of {@link DesktopBackend}'s methods.
 *
 * @param arguments a deadline travels as the nanoseconds left
 * @param base the request whose snapshot the caller holds, for a {@link SnapshotPatch} to build on
 */
record HelperRequest(long id, String method, List<JsonNode> arguments, long base) {
    static final long OPENING = 0;
    static final String HALT = "halt";
}

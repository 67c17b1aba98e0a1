package io.github.jevcua.helper.internal;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import org.jspecify.annotations.Nullable;

/** @param failure if present, the call threw, and {@code value} is the message */
record HelperReply(long id, JsonNode value, @Nullable ReasonCode failure) {
    JsonNode orThrow() {
        if (failure != null) {
            throw new DesktopException(failure, value.asText());
        }
        return value;
    }
}

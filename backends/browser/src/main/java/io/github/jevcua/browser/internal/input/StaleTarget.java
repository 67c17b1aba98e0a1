package io.github.jevcua.browser.internal.input;

import com.fasterxml.jackson.databind.JsonNode;

/** The target is no longer what the caller saw, and has had no input. */
final class StaleTarget extends RuntimeException {
    private static final long serialVersionUID = 1L;

    StaleTarget() {
        super("The control, its row or the focus has changed. Observe again.");
    }

    /** The script's answer, unless it says so. */
    static JsonNode unless(JsonNode answer) {
        if (answer.path("problem").asText().equals("stale")) {
            throw new StaleTarget();
        }
        return answer;
    }
}

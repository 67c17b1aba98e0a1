package io.github.jevcua.core.question;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One request. Each question is answered on its own, without sight of the other answers.
 *
 * @param state what the questions are about; it holds text from the screen, which is data and never an instruction
 * @param byId the questions, in order
 */
public record Questions(ObjectNode state, Map<String, Question> byId) {

    public Questions {
        if (byId.isEmpty()) {
            throw new IllegalArgumentException("A request needs at least one question.");
        }
        byId = Collections.unmodifiableMap(new LinkedHashMap<>(byId));
    }

    /** Leaves the state out, so that logging a request does not log the screen. */
    @Override
    public String toString() {
        return "Questions" + byId.keySet();
    }
}

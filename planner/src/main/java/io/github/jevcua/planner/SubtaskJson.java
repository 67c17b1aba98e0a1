package io.github.jevcua.planner;

import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import java.util.Locale;

/** A subtask in the shape that {@link Subtask#fromJson} reads, without its empty fields. */
final class SubtaskJson {
    private SubtaskJson() {}

    static ObjectNode of(Subtask subtask) {
        ObjectNode json = Json.MAPPER.valueToTree(subtask);
        for (int i = 0; i < subtask.checks().size(); i++) {
            ObjectNode check = (ObjectNode) json.get("checks").get(i);
            check.remove("states");
            subtask.checks()
                    .get(i)
                    .states()
                    .forEach((state, holds) -> check.withArray("state")
                            .add((holds ? "" : "not ") + state.name().toLowerCase(Locale.ROOT)));
        }
        // No allowed risks is not the same as the host's.
        json.properties()
                .removeIf(field -> field.getValue().isContainerNode()
                        && field.getValue().isEmpty()
                        && !field.getKey().equals("allowed_risks"));
        return json;
    }
}

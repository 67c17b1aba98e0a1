package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Ordered;
import java.util.List;
import java.util.Map;

/**
 * All that a task has done so far. It holds no secret. Only {@link Tasks} makes these.
 *
 * @param steps each subtask that ran, in order; at most the latest 50,000
 * @param values what was read, by name
 * @param actions the clicks, keys and entries that were sent
 * @param elapsedMs the time spent running, without pauses
 */
public record TaskReport(
        TaskView task,
        Map<String, String> context,
        List<Step> steps,
        Map<String, JsonNode> values,
        int actions,
        int decisions,
        int rescues,
        long elapsedMs) {
    public TaskReport {
        context = Ordered.copyOf(context);
        steps = List.copyOf(steps);
        values = Ordered.copyOf(values);
    }

    /** @param riskyActions risky actions that did happen */
    public record Step(
            String step,
            String summary,
            ReasonCode reasonCode,
            String reason,
            List<String> riskyActions,
            String traceId) {
        public Step {
            riskyActions = List.copyOf(riskyActions);
        }
    }
}

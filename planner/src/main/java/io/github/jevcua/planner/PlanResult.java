package io.github.jevcua.planner;

import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Ordered;
import java.util.List;
import java.util.Map;

/**
 * How a plan's run ended. Only a {@link PlanRunner} makes these.
 *
 * @param complete whether every step ran, and completed
 * @param reason where it stopped, and why
 * @param steps the results of the steps that ran, in order
 * @param values what they read, by name
 */
public record PlanResult(boolean complete, String reason, List<SubtaskResult> steps, Map<String, Value> values) {
    public PlanResult {
        steps = List.copyOf(steps);
        values = Ordered.copyOf(values);
    }
}

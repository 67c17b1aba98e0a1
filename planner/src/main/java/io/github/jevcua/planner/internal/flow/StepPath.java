package io.github.jevcua.planner.internal.flow;

import java.util.List;
import java.util.stream.Stream;

/**
 * Where a step is, in one run of a flow: {@code 4.row 17.2}. It is the same in each pass through the flow, so it is
 * the step's key in the log.
 *
 * @param guarded labels that a step here may press only with approval
 * @param stops those of a {@code stop_before}, which only the user can approve
 * @param rescued whether a model proposed the step, and not the flow's author
 */
public record StepPath(String key, List<String> guarded, List<String> stops, boolean rescued) {
    public static final StepPath START = new StepPath("", List.of(), List.of(), false);

    public static String join(String outer, String inner) {
        return outer.isEmpty() ? inner : outer + "." + inner;
    }

    public StepPath at(Object inner) {
        return new StepPath(join(key, inner.toString()), guarded, stops, rescued);
    }

    public StepPath stoppingAt(List<String> labels) {
        return new StepPath(key, guarded, labels, rescued);
    }

    public StepPath rescue(List<String> labels) {
        return new StepPath(
                join(key, "rescue"),
                Stream.concat(guarded.stream(), labels.stream()).toList(),
                stops,
                true);
    }
}

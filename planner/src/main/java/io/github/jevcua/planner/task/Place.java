package io.github.jevcua.planner.task;

import java.util.List;
import java.util.stream.Stream;

/**
 * Where a step is, in one run of a flow: {@code 4.row 17.2}. It is the same each time that the flow is walked, so it is
 * the step's key in the log.
 *
 * @param guarded labels that a step here may press only with approval
 * @param stops those of a {@code stop_before}, which only the user can approve
 * @param rescued whether a model proposed the step, and not the flow's author
 */
record Place(String key, List<String> guarded, List<String> stops, boolean rescued) {
    static final Place START = new Place("", List.of(), List.of(), false);

    static String join(String outer, String inner) {
        return outer.isEmpty() ? inner : outer + "." + inner;
    }

    Place at(Object inner) {
        return new Place(join(key, inner.toString()), guarded, stops, rescued);
    }

    Place stoppingAt(List<String> labels) {
        return new Place(key, guarded, labels, rescued);
    }

    Place rescue(List<String> labels) {
        return new Place(
                join(key, "rescue"),
                Stream.concat(guarded.stream(), labels.stream()).toList(),
                stops,
                true);
    }
}

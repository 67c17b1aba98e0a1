package io.github.jevcua.planner.internal.flow;

import java.util.List;
import java.util.stream.Stream;

/**
 * What runs as one subtask: a step, with the {@code verify} steps that follow it if it is a command. Judged together,
 * a message that was there before the step proves nothing.
 */
public record CheckedStep(FlowStep step, List<FlowStep.Verify> checks) {
    public static CheckedStep at(List<FlowStep> steps, int index) {
        FlowStep step = steps.get(index);
        return new CheckedStep(
                step,
                steps.stream()
                        .skip(index + 1L)
                        .takeWhile(next ->
                                step.isCommand() && next instanceof FlowStep.Verify verify && !verify.isComparison())
                        .map(FlowStep.Verify.class::cast)
                        .toList());
    }

    public List<FlowStep> steps() {
        return Stream.concat(Stream.of(step), checks.stream()).toList();
    }

    public List<String> criteria() {
        return checks.stream().map(FlowStep.Verify::condition).toList();
    }
}

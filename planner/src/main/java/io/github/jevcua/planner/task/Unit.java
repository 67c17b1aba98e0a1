package io.github.jevcua.planner.task;

import java.util.List;
import java.util.stream.Stream;

/**
 * What runs as one subtask: a step, with the {@code verify} steps that follow it if it is a plain one. Judged together,
 * a message that was there before the step proves nothing.
 */
record Unit(FlowStep step, List<FlowStep.Verify> checks) {
    static Unit at(List<FlowStep> steps, int index) {
        FlowStep step = steps.get(index);
        return new Unit(
                step,
                steps.stream()
                        .skip(index + 1L)
                        .takeWhile(next -> step instanceof FlowStep.Do
                                && next instanceof FlowStep.Verify verify
                                && Comparison.parse(verify.condition()).isEmpty())
                        .map(FlowStep.Verify.class::cast)
                        .toList());
    }

    List<FlowStep> steps() {
        return Stream.concat(Stream.of(step), checks.stream()).toList();
    }

    List<String> criteria() {
        return checks.stream().map(FlowStep.Verify::condition).toList();
    }

    /** Whether doing it twice could do something twice. Setting a field to the same value cannot. */
    boolean presses() {
        return step instanceof FlowStep.Do || step instanceof FlowStep.Pick || step instanceof FlowStep.StopBefore;
    }

    boolean fills() {
        return step instanceof FlowStep.Enter || step instanceof FlowStep.Choose;
    }
}

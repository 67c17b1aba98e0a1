package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.flow.SubtaskTemplate;
import io.github.jevcua.planner.internal.flow.Variables;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;

/**
 * Runs a plan's steps. Unlike a task's, they are neither logged nor rescued, and never pause: an approval goes straight
 * to the host's approver, and a step that does not complete ends the plan.
 */
public final class PlanStepRunner implements FlowInterpreter.StepRunner {
    /** Ends a plan early. */
    public static final class Stopped extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Stopped(String reason) {
            super(reason, null, false, false);
        }
    }

    public final List<SubtaskResult> results = new ArrayList<>();
    public final Map<String, Value> values = new LinkedHashMap<>();
    public final List<Integer> skipped = new ArrayList<>();
    private final Session session;

    private final BiPredicate<Integer, Subtask> isWanted;

    /** @param isWanted asked before each step, with its number; it may throw {@link Stopped} */
    public PlanStepRunner(Session session, BiPredicate<Integer, Subtask> isWanted) {
        this.session = session;

        this.isWanted = isWanted;
    }

    /** @throws Stopped with the step and the cause */
    public void runPlan(List<Subtask> plan) {
        List<FlowStep> steps = plan.stream()
                .map(SubtaskTemplate::new)
                .<FlowStep>map(FlowStep.Planned::new)
                .toList();
        new FlowInterpreter(new Variables(), this).block(steps, StepPath.START);
    }

    @Override
    public void run(CheckedStep checked, StepPath stepPath) {
        int number = results.size() + skipped.size() + 1;
        Subtask step;
        try {
            step = ((FlowStep.Planned) checked.step()).template().filled(values);
        } catch (IllegalArgumentException unfit) {
            throw new Stopped("Step " + number + " cannot run. " + unfit.getMessage());
        }
        // A step that names no app means the window of the step before it, and no earlier one.
        if (step.app() == null && skipped.contains(number - 1)) {
            throw new Stopped("Step " + number
                    + " cannot run. It works in the window of the step that was skipped. Give it an app.");
        }
        if (!isWanted.test(number, step)) {
            skipped.add(number);
            step.read().keySet().forEach(values::remove);
            return;
        }
        SubtaskResult result = session.run(step, RunOptions.defaults());
        results.add(result);
        if (!result.complete()) {
            throw new Stopped("Step " + number + " did not complete (" + result.reasonCode() + "). " + result.reason());
        }
        values.putAll(result.values());
    }

    @Override
    public boolean holds(FlowStep.Conditional step, StepPath stepPath) {
        throw new IllegalStateException("A plan has no conditions");
    }
}

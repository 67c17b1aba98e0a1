package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.flow.Variables;
import io.github.jevcua.planner.internal.rows.Table;
import java.util.List;
import java.util.Optional;

/** Goes through steps in order, with their branches and loops. It runs both a task's flow and a plan. */
final class FlowInterpreter {
    /** Carries out the steps that hold no others. It ends the pass by throwing. */
    interface StepRunner {
        void run(CheckedStep checked, StepPath stepPath);

        boolean holds(FlowStep.Conditional step, StepPath stepPath);

        /** Makes sure that the facts which a step uses are among the variables. */
        default void requireFacts(FlowStep step, StepPath stepPath) {}

        default void inRow(FlowStep.ForEach loop, StepPath row, Runnable steps) {
            steps.run();
        }

        /** So many rounds of the loop at that place are done. */
        default void reached(StepPath loop, int done, int rows) {}

        /** What to throw for a step that did not complete, or whose values are unfit. */
        default RuntimeException failed(FlowStep step, StepPath stepPath, RuntimeException cause) {
            return cause;
        }
    }

    private final Variables variables;
    private final StepRunner runner;

    FlowInterpreter(Variables variables, StepRunner runner) {
        this.variables = variables;
        this.runner = runner;
    }

    void block(List<FlowStep> steps, StepPath within) {
        for (int i = 0; i < steps.size(); ) {
            CheckedStep checked = CheckedStep.at(steps, i);
            step(checked, within.at(i + 1));
            i += checked.steps().size();
        }
    }

    void step(CheckedStep checked, StepPath stepPath) {
        FlowStep step = checked.step();
        try {
            if (step instanceof FlowStep.If branch) {
                boolean holds = runner.holds(branch, stepPath.at("if"));
                block(holds ? branch.then() : branch.otherwise(), stepPath.at(holds ? "then" : "else"));
            } else if (step instanceof FlowStep.RepeatUntil loop) {
                repeat(loop, stepPath);
            } else if (step instanceof FlowStep.ForEach loop) {
                forEach(loop, stepPath);
            } else {
                runner.run(checked, stepPath);
            }
        } catch (IllegalArgumentException | StepFailure cause) {
            throw runner.failed(step, stepPath, cause);
        }
    }

    private void repeat(FlowStep.RepeatUntil loop, StepPath stepPath) {
        for (int round = 1; !runner.holds(loop, stepPath.at("round " + round).at("until")); round++) {
            if (round > loop.max()) {
                throw new StepFailure(
                        ReasonCode.NOT_VERIFIED,
                        "It is still not so after " + loop.max() + " rounds. Raise max, or correct the condition.");
            }
            block(loop.steps(), stepPath.at("round " + round));
        }
    }

    private void forEach(FlowStep.ForEach loop, StepPath stepPath) {
        runner.requireFacts(loop, stepPath);
        JsonNode list = variables.at(loop.list());
        if (!list.isArray()) {
            throw new IllegalArgumentException(Text.quote(loop.list())
                    + " is no list. Fill it by extract, or give it as rows from a file (--rows) or as a JSON list.");
        }
        Require.fewEnough(list.size(), Table.MOST_ROWS, Text.quote(loop.list()));
        Optional<JsonNode> outer = variables.find(loop.item());
        Notation outerNotation = variables.notation(loop.item());
        Notation notation = variables.notation(loop.list());

        for (int i = 0; i < list.size(); i++) {
            StepPath row = stepPath.at("row " + (i + 1));
            variables.set(loop.item(), list.get(i), notation);
            runner.inRow(loop, row, () -> block(loop.steps(), row));
            runner.reached(stepPath, i + 1, list.size());
        }
        outer.ifPresentOrElse(
                value -> variables.set(loop.item(), value, outerNotation), () -> variables.remove(loop.item()));
    }
}

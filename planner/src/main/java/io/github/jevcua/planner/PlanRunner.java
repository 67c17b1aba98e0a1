package io.github.jevcua.planner;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs a plan's steps in one session, and stops at the first that does not complete. It needs no chat model. */
public final class PlanRunner {
    /** What to do with the next step. Running it approves no risky action. */
    public enum Choice {
        RUN,
        SKIP,
        QUIT
    }

    /** Asked before each step, counted from 1, with the values of earlier steps filled in. */
    @FunctionalInterface
    public interface Confirmation {
        Choice before(int number, Subtask step);
    }

    private final JevRuntime runtime;
    private final Confirmation confirmation;
    private final RunOptions options;

    private PlanRunner(JevRuntime runtime, Builder builder) {
        this.runtime = runtime;
        this.confirmation = builder.confirmation;
        this.options = builder.options;
    }

    public static Builder builder() {
        return new Builder();
    }

    public PlanResult run(Plan plan) {
        Session session = runtime.open(SessionOptions.defaults());
        List<SubtaskResult> results = new ArrayList<>();
        Map<String, Value> values = new LinkedHashMap<>();
        List<Integer> skipped = new ArrayList<>();
        Function<String, PlanResult> stopped = reason -> new PlanResult(false, reason, results, values);
        if (plan.refusal().isPresent()) {
            return stopped.apply("The planner refused: " + plan.refusal().get());
        }
        for (int number = 1; number <= plan.steps().size(); number++) {
            Subtask step;
            try {
                step = References.fill(plan.steps().get(number - 1), values);
                requireItsApp(step, skipped.contains(number - 1));
            } catch (IllegalArgumentException e) {
                return stopped.apply("Step " + number + " cannot run. " + e.getMessage());
            }
            Choice choice = confirmation.before(number, step);
            if (choice == Choice.QUIT) {
                return stopped.apply("Stopped before step " + number + ", as asked.");
            }
            if (choice == Choice.SKIP) {
                skipped.add(number);
                step.read().keySet().forEach(values::remove);
                continue;
            }
            SubtaskResult result = session.run(step, options);
            results.add(result);
            if (!result.complete()) {
                return stopped.apply(
                        "Step " + number + " did not complete (" + result.reasonCode() + "). " + result.reason());
            }
            values.putAll(result.values());
        }
        return skipped.isEmpty()
                ? new PlanResult(true, "Every step completed.", results, values)
                : stopped.apply("Skipped, as asked: step " + skipped + ".");
    }

    /** A step that names no app means the window of the step before it, and no earlier one. */
    private static void requireItsApp(Subtask step, boolean afterSkip) {
        if (afterSkip && step.app() == null) {
            throw new IllegalArgumentException("It works in the window of the step that was skipped. Give it an app.");
        }
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;
        private Confirmation confirmation = (number, step) -> Choice.RUN;
        private RunOptions options = RunOptions.defaults();

        private Builder() {}

        /** Required. */
        public Builder runtime(JevRuntime runtime) {
            this.runtime = runtime;
            return this;
        }

        /** By default every step runs. */
        public Builder confirmation(Confirmation confirmation) {
            this.confirmation = confirmation;
            return this;
        }

        /** For each step. */
        public Builder options(RunOptions options) {
            this.options = options;
            return this;
        }

        public PlanRunner build() {
            if (runtime == null) {
                throw new IllegalStateException("A plan runs on a runtime. Give it one.");
            }
            return new PlanRunner(runtime, this);
        }
    }
}

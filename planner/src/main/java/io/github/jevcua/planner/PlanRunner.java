package io.github.jevcua.planner;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.planner.internal.engine.PlanStepRunner;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.SessionOptions;
import java.util.List;
import java.util.Map;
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

    private PlanRunner(JevRuntime runtime, Builder builder) {
        this.runtime = runtime;
        this.confirmation = builder.confirmation;
    }

    public static Builder builder() {
        return new Builder();
    }

    public PlanResult run(Plan plan) {
        if (plan.refusal().isPresent()) {
            return new PlanResult(
                    false, "The planner refused: " + plan.refusal().get(), List.of(), Map.of());
        }
        PlanStepRunner run = new PlanStepRunner(runtime.open(SessionOptions.defaults()), this::isWanted);
        try {
            run.runPlan(plan.steps());
        } catch (PlanStepRunner.Stopped stopped) {
            return new PlanResult(false, String.valueOf(stopped.getMessage()), run.results, run.values);
        }
        String reason =
                run.skipped.isEmpty() ? "Every step completed." : "Skipped, as asked: step " + run.skipped + ".";
        return new PlanResult(run.skipped.isEmpty(), reason, run.results, run.values);
    }

    private boolean isWanted(int number, Subtask step) {
        Choice choice = confirmation.before(number, step);
        if (choice == Choice.QUIT) {
            throw new PlanStepRunner.Stopped("Stopped before step " + number + ", as asked.");
        }
        return choice != Choice.SKIP;
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;
        private Confirmation confirmation = (number, step) -> Choice.RUN;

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

        public PlanRunner build() {
            if (runtime == null) {
                throw new IllegalStateException("A plan runs on a runtime. Give it one.");
            }
            return new PlanRunner(runtime, this);
        }
    }
}

package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.FlowCheck;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.FlowReader;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Runs a task's steps in one pass through its flow. A step that the log has is passed over, with the value that it gave then. */
final class TaskStepRunner implements FlowInterpreter.StepRunner {
    private final FlowDefinition flow;
    private final TaskSession session;
    private final TaskLog log;
    private final TaskVariables scope;
    private final WindowTracker windows;
    private final FailureHandler failures;
    private final StopLabels stops;
    private final FlowInterpreter interpreter;

    /** Whether this pass has got past what the log already had. */
    private boolean hasWorked;

    TaskStepRunner(
            FlowDefinition flow,
            TaskSession session,
            TaskLog log,
            TaskVariables scope,
            WindowTracker windows,
            FailureHandler failures) {
        this.flow = flow;
        this.session = session;
        this.log = log;
        this.scope = scope;
        this.windows = windows;
        this.failures = failures;
        this.stops = new StopLabels(flow, scope);
        this.interpreter = new FlowInterpreter(scope.variables, this);
    }

    void runFlow() {
        windows.beginPass();
        if (!log.hasFinishedAny()) {
            scope.require(FlowCheck.of(flow).sureFacts(), null);
        }
        if (flow.app() != null) {
            interpreter.step(new CheckedStep(flow.app(), List.of()), StepPath.START.at(0));
        }
        interpreter.block(flow.steps(), StepPath.START);
    }

    @Override
    public void requireFacts(FlowStep step, StepPath stepPath) {
        scope.require(step, stepPath);
    }

    @Override
    public void inRow(FlowStep.ForEach loop, StepPath row, Runnable steps) {
        windows.inRow(row, mayCommitLater(loop), log.finished(row.key()).isEmpty() ? steps : () -> {});
    }

    @Override
    public void reached(StepPath loop, int done, int rows) {
        if (hasWorked && !windows.isInRow()) {
            log.append(new LogEntry.Reached(loop.key(), done, rows, session.clockMs()));
        }
    }

    @Override
    public RuntimeException failed(FlowStep step, StepPath stepPath, RuntimeException cause) {
        return failures.failure(
                step,
                stepPath,
                cause instanceof StepFailure known ? known : new StepFailure(ReasonCode.NO_MATCH, cause.getMessage()));
    }

    /** Whether another step than a row's own may be what saves it, as Finish does after Add. */
    private boolean mayCommitLater(FlowStep.ForEach loop) {
        List<FlowStep> top = flow.steps();
        int index = top.indexOf(loop);
        Stream<FlowStep> conditional = loop.steps().stream().filter(FlowStep::holdsSteps);
        return index < 0
                || FlowStep.all(Stream.concat(conditional, top.stream().skip(index + 1L))
                                .toList())
                        .anyMatch(FlowStep::presses);
    }

    @Override
    public boolean holds(FlowStep.Conditional step, StepPath stepPath) {
        return once(stepPath, null, () -> {
                    scope.require(step, stepPath);
                    if (!step.isComparison()) {
                        windows.ensure(stepPath);
                    }
                    try {
                        return BooleanNode.valueOf(new ScreenQueries(session, scope).holds(step, stepPath));
                    } catch (StepFailure cause) {
                        throw cause.isUnknown ? failures.unknownCondition(step.condition(), stepPath, cause) : cause;
                    }
                })
                .value()
                .asBoolean();
    }

    @Override
    public void run(CheckedStep checked, StepPath stepPath) {
        FlowStep step = checked.step();
        if (step instanceof FlowStep.Open || step instanceof FlowStep.Browse) {
            move(step, stepPath);
            return;
        }
        if (log.detour(stepPath.key()).isEmpty() || log.finished(stepPath.key()).isPresent()) {
            try {
                String into = step instanceof FlowStep.Finding finding ? finding.into() : null;
                LogEntry.Finished done = once(stepPath, into, () -> perform(checked, stepPath));
                if (done.into() != null) {
                    scope.variables.set(done.into(), done.value(), log.notation(stepPath.key()));
                }
                windows.did(checked, stepPath);
                return;
            } catch (StepFailure cause) {
                log.append(failures.detourFor(checked, stepPath, cause));
            }
        }
        detour(checked, stepPath, log.detour(stepPath.key()).orElseThrow());
    }

    private JsonNode perform(CheckedStep checked, StepPath stepPath) {
        if (!session.holds(stepPath)) {
            failures.requireKnownOutcome(checked, stepPath);
        }
        checked.steps().forEach(step -> scope.require(step, stepPath));
        if (!(checked.step() instanceof FlowStep.Verify verify && verify.isComparison())) {
            windows.ensure(stepPath);
        }
        try {
            return new StepPerformer(session, log, scope)
                    .perform(checked, stepPath.stoppingAt(stops.guardedAt(checked.step())));
        } catch (IllegalArgumentException unfit) {
            throw new StepFailure(ReasonCode.NO_MATCH, unfit.getMessage());
        } finally {
            scope.spendCodes(checked.step());
        }
    }

    private void move(FlowStep step, StepPath stepPath) {
        scope.require(step, stepPath);
        AppSpec app = StepDestination.of(step, scope);
        boolean afresh = step instanceof FlowStep.Browse;
        windows.went(
                app,
                afresh,
                once(stepPath, null, () -> windows.go(app, afresh, stepPath)).value());
    }

    private void detour(CheckedStep checked, StepPath stepPath, LogEntry.Detoured detour) {
        List<FlowStep> steps = new ArrayList<>();
        if (detour.flow() != null) {
            steps.addAll(FlowReader.read(detour.flow()).steps());
            FlowStep.all(steps).forEach(step -> scope.expect(step.uses()));
        }
        steps.addAll(detour.then() == LogEntry.Then.RETRY ? checked.steps() : checked.checks());
        StepPath inner = detour.guarded() == null ? stepPath.at("after") : stepPath.rescue(detour.guarded());
        interpreter.block(steps, inner);
        if (detour.then() == LogEntry.Then.ASK) {
            failures.requireKnownOutcome(checked, stepPath);
        }
    }

    private LogEntry.Finished once(StepPath stepPath, @Nullable String into, Supplier<JsonNode> work) {
        return log.finished(stepPath.key()).orElseGet(() -> {
            session.requireRunning(stepPath);
            scope.requireLostSecrets(stepPath);
            LogEntry.Finished done = new LogEntry.Finished(stepPath.key(), into, work.get(), false);
            log.append(done);
            hasWorked = true;
            return done;
        });
    }
}

package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.language.internal.values.AmbiguousValueException;
import io.github.jevcua.planner.internal.flow.Comparison;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.flow.Template;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** The steps that only look: conditions, waits and reads. */
final class ScreenQueries {
    private static final Set<ReasonCode> NOT_SHOWN =
            EnumSet.of(ReasonCode.NOT_VERIFIED, ReasonCode.NO_MATCH, ReasonCode.STALLED);
    private static final Duration GLANCE = Duration.ofMillis(100);

    /** Results that are still coming in would hide the best one. */
    private static final Duration STEADY = Duration.ofMillis(700);

    private static final Duration LONGEST_LOAD = Duration.ofSeconds(30);
    private static final Pattern LOADING =
            Pattern.compile("(?i)(?:still )?(?:loading|searching|fetching|please wait)\\b.*(?:…|\\.\\.\\.)");

    private final TaskSession session;
    private final TaskVariables scope;
    private final SubtaskWriter subtasks;

    ScreenQueries(TaskSession session, TaskVariables scope) {
        this.session = session;
        this.scope = scope;
        this.subtasks = new SubtaskWriter(scope);
    }

    /** @throws StepFailure if it is not known */
    boolean holds(FlowStep.Conditional step, StepPath stepPath) {
        Optional<StepFailure> doubt = doubt(step, stepPath);
        if (doubt.isPresent() && doubt.get().isUnknown) {
            throw doubt.get();
        }
        return doubt.isEmpty();
    }

    void verify(FlowStep.Verify step, StepPath stepPath) {
        doubt(step, stepPath).ifPresent(why -> {
            throw why;
        });
    }

    /** The decider is asked again only once the window has changed. */
    void waitFor(FlowStep.WaitFor step, StepPath stepPath) {
        Deadline limit = Deadline.after(step.timeout());
        while (true) {
            Snapshot seen = session.look(stepPath);
            Optional<StepFailure> why = doubt(step, stepPath);
            if (why.isEmpty()) {
                return;
            }
            if (HumanCheck.askingForCode(seen).isPresent() || !awaitChange(seen, limit, stepPath)) {
                throw why.get().after("It did not come within " + step.timeout().toSeconds() + " s.");
            }
        }
    }

    /** A value that was cut is never used. */
    Value read(FlowStep.Finding step, StepPath stepPath) {
        String what = step.what();
        SubtaskResult result =
                session.run(step.summary(), subtasks.read(what), stepPath, TaskStepWatch.Purpose.LOOK, null);
        if (!result.complete()) {
            throw new StepFailure(result.reasonCode(), result.reason());
        }
        Optional.ofNullable(result.sources().get(SubtaskWriter.VALUE))
                .map(Value.Source::missing)
                .ifPresent(missing -> {
                    throw new IllegalArgumentException(
                            "Only a part of " + Text.quote(what) + " could be read. " + missing);
                });
        return Objects.requireNonNull(result.values().get(SubtaskWriter.VALUE));
    }

    /** Waits until nothing says that it is loading, and no row has come or gone for a moment. */
    void awaitRows(StepPath stepPath) {
        Deadline limit = Deadline.after(LONGEST_LOAD);
        Snapshot seen = session.look(stepPath);
        for (Deadline steady = Deadline.after(STEADY); !steady.expired(); ) {
            if (limit.expired()) {
                throw new StepFailure(
                        ReasonCode.NOT_VERIFIED,
                        "The rows were still loading or changing after " + LONGEST_LOAD.toSeconds()
                                + " s. Let them come to rest.");
            }
            Snapshot now = glance(stepPath);
            if (isLoading(now) || !rows(now).equals(rows(seen))) {
                steady = Deadline.after(STEADY);
            }
            seen = now;
        }
    }

    /** Empty if the condition holds; else why not. */
    private Optional<StepFailure> doubt(FlowStep.Conditional step, StepPath stepPath) {
        String condition = step.condition();
        Optional<Comparison> comparison = Comparison.parse(condition);
        if (comparison.isPresent()) {
            try {
                return comparison.get().holds(scope::text, scope.variables::notation)
                        ? Optional.empty()
                        : Optional.of(new StepFailure(
                                ReasonCode.NOT_VERIFIED,
                                "It is not so that " + Template.fillQuoted(condition, scope::text) + "."));
            } catch (AmbiguousValueException twoWays) {
                throw StepFailure.unknown(twoWays.getMessage());
            }
        }
        SubtaskResult result =
                session.run(step.summary(), subtasks.check(condition), stepPath, TaskStepWatch.Purpose.CHECK, null);
        // An error on screen may be what hides the answer, so only a wait passes over one.
        boolean wasJudged = NOT_SHOWN.contains(result.reasonCode())
                || (step instanceof FlowStep.WaitFor
                        && Set.of(ReasonCode.OBSTACLE, ReasonCode.STALE).contains(result.reasonCode()));
        if (!result.complete() && !wasJudged) {
            throw new StepFailure(result);
        }
        return Optional.of(result)
                .filter(ending -> !ending.complete())
                .map(ending -> StepFailure.isRefuted(ending) || ending.reasonCode() == ReasonCode.OBSTACLE
                        ? new StepFailure(ReasonCode.NOT_VERIFIED, ending.reason())
                        : StepFailure.unknown(ending.reason()));
    }

    private boolean awaitChange(Snapshot seen, Deadline limit, StepPath stepPath) {
        while (!limit.expired()) {
            if (!Change.between(seen, glance(stepPath)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Between glances the desktop is free for others. An unchanged window costs next to nothing to observe. */
    private Snapshot glance(StepPath stepPath) {
        LockSupport.parkNanos(GLANCE.toNanos());
        return session.look(stepPath);
    }

    /** A progress bar with a value may be a wizard's, which stays. */
    private static boolean isLoading(Snapshot screen) {
        return screen.elements().stream()
                .filter(element -> !element.is(State.OFFSCREEN))
                .anyMatch(element -> (element.role() == Role.PROGRESS_BAR && element.value() == null)
                        || (element.actions().isEmpty()
                                && LOADING.matcher(element.name()).matches()));
    }

    private static List<Integer> rows(Snapshot screen) {
        return screen.elements().stream()
                .filter(TableRow::holdsRows)
                .map(list -> TableRow.of(list, screen).size())
                .toList();
    }
}

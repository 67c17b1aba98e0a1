package io.github.jevcua.planner.task;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.language.internal.values.AmbiguousValueException;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;

/** The steps that only look: conditions, waits and reads. */
final class Lookout {
    private static final Set<ReasonCode> NOT_SHOWN =
            EnumSet.of(ReasonCode.NOT_VERIFIED, ReasonCode.NO_MATCH, ReasonCode.STALLED);
    private static final Duration GLANCE = Duration.ofMillis(100);

    /** Results that are still coming in would hide the best one. */
    private static final Duration STEADY = Duration.ofMillis(700);

    private static final Duration LONGEST_LOAD = Duration.ofSeconds(30);
    private static final Pattern LOADING =
            Pattern.compile("(?i)(?:still )?(?:loading|searching|fetching|please wait)\\b.*(?:…|\\.\\.\\.)");

    private final Hand hand;
    private final Scope scope;
    private final Subtasks subtasks;

    Lookout(Hand hand, Scope scope) {
        this.hand = hand;
        this.scope = scope;
        this.subtasks = new Subtasks(scope);
    }

    /** @throws Setback if it is not known */
    boolean holds(FlowStep step, String condition, Place place) {
        Optional<Setback> doubt = doubt(step, condition, place);
        if (doubt.isPresent() && doubt.get().isUnknown) {
            throw doubt.get();
        }
        return doubt.isEmpty();
    }

    void verify(FlowStep.Verify step, Place place) {
        doubt(step, step.condition(), place).ifPresent(why -> {
            throw why;
        });
    }

    /** The decider is asked again only once the window has changed. */
    void waitFor(FlowStep.WaitFor step, Place place) {
        Deadline limit = Deadline.after(step.timeout());
        while (true) {
            Snapshot seen = hand.look(place);
            Optional<Setback> why = doubt(step, step.condition(), place);
            if (why.isEmpty()) {
                return;
            }
            if (Obstacle.askingForCode(seen).isPresent() || !awaitChange(seen, limit, place)) {
                throw why.get().after("It did not come within " + step.timeout().toSeconds() + " s.");
            }
        }
    }

    /** A value that was cut is never used. */
    Value read(FlowStep step, String what, Place place) {
        SubtaskResult result = look(step, subtasks.read(what), place, Watch.Manner.LOOK);
        if (!result.complete()) {
            throw new Setback(result.reasonCode(), result.reason());
        }
        Optional.ofNullable(result.sources().get(Subtasks.VALUE))
                .map(Value.Source::missing)
                .ifPresent(missing -> {
                    throw new IllegalArgumentException(
                            "Only a part of " + Text.quote(what) + " could be read. " + missing);
                });
        return Objects.requireNonNull(result.values().get(Subtasks.VALUE));
    }

    /** Waits until nothing says that it is loading, and no row has come or gone for a moment. */
    void awaitRows(Place place) {
        Deadline limit = Deadline.after(LONGEST_LOAD);
        Snapshot seen = hand.look(place);
        for (Deadline steady = Deadline.after(STEADY); !steady.expired(); ) {
            if (limit.expired()) {
                throw new Setback(
                        ReasonCode.NOT_VERIFIED,
                        "The rows were still loading or changing after " + LONGEST_LOAD.toSeconds()
                                + " s. Let them come to rest.");
            }
            Snapshot now = glance(place);
            if (isLoading(now) || !rows(now).equals(rows(seen))) {
                steady = Deadline.after(STEADY);
            }
            seen = now;
        }
    }

    /** Empty if the condition holds; else why not. */
    private Optional<Setback> doubt(FlowStep step, String condition, Place place) {
        Optional<Comparison> comparison = Comparison.parse(condition);
        if (comparison.isPresent()) {
            try {
                return comparison.get().holds(scope::text, scope.variables::notation)
                        ? Optional.empty()
                        : Optional.of(new Setback(
                                ReasonCode.NOT_VERIFIED,
                                "It is not so that " + Template.fillQuoted(condition, scope::text) + "."));
            } catch (AmbiguousValueException twoWays) {
                throw Setback.unknown(twoWays.getMessage());
            }
        }
        SubtaskResult result = look(step, subtasks.check(condition), place, Watch.Manner.CHECK);
        // An error on screen may be what hides the answer, so only a wait passes over one.
        boolean wasJudged = NOT_SHOWN.contains(result.reasonCode())
                || (step instanceof FlowStep.WaitFor
                        && Set.of(ReasonCode.OBSTACLE, ReasonCode.STALE).contains(result.reasonCode()));
        if (!result.complete() && !wasJudged) {
            throw new Setback(result);
        }
        return Optional.of(result)
                .filter(ending -> !ending.complete())
                .map(ending -> Setback.isRefuted(ending) || ending.reasonCode() == ReasonCode.OBSTACLE
                        ? new Setback(ReasonCode.NOT_VERIFIED, ending.reason())
                        : Setback.unknown(ending.reason()));
    }

    private SubtaskResult look(FlowStep step, Subtask subtask, Place place, Watch.Manner manner) {
        return hand.run(step.summary(), subtask, place, manner, null).orElseThrow(Walk.FromTheTop::new);
    }

    private boolean awaitChange(Snapshot seen, Deadline limit, Place place) {
        while (!limit.expired()) {
            if (!Change.between(seen, glance(place)).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Between glances the desktop is free for others. An unchanged window costs next to nothing to observe. */
    private Snapshot glance(Place place) {
        LockSupport.parkNanos(GLANCE.toNanos());
        return hand.look(place);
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

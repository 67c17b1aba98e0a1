package io.github.jevcua.core.policy;

import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.screen.Judge;
import java.util.ArrayList;
import java.util.List;

/**
 * All that a policy knows. Secrets are masked throughout: a secret input's value, and its echo on screen, both read
 * {@code [secret:NAME]}. Unnamed fields have been named after the label beside them.
 *
 * @param snapshot the whole window, also what lies behind a modal, which can be evidence but not a target
 * @param initial the window before the first action
 * @param steps the actions that were sent and not undone, oldest first
 * @param objections why the runtime rejected the last decision, if it did; usually empty
 * @param judgedBySteps whether this is a flow's step that states no criterion, and is done once its actions are
 * @param judge for this library's policies, and outside the promise of compatibility
 */
public record Situation(
        Subtask subtask,
        Snapshot snapshot,
        Snapshot initial,
        ActionSpace space,
        List<Step> steps,
        List<String> objections,
        boolean judgedBySteps,
        Judge judge) {

    public Situation {
        steps = List.copyOf(steps);
        objections = List.copyOf(objections);
    }

    /** The first step of a run. */
    public static Situation of(Subtask subtask, Snapshot snapshot) {
        return new Situation(
                subtask,
                snapshot,
                snapshot,
                ActionSpace.of(subtask, snapshot),
                List.of(),
                List.of(),
                false,
                Judge.NONE);
    }

    /** The next step, after {@code step} led to {@code next}. */
    public Situation after(Step step, Snapshot next) {
        List<Step> all = new ArrayList<>(steps);
        all.add(step);
        return new Situation(
                subtask, next, initial, ActionSpace.of(subtask, next), all, List.of(), judgedBySteps, Judge.NONE);
    }
}

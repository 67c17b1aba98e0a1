package io.github.jevcua.core;

import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Ordered;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How a subtask ended. It holds no secret. Only the runtime makes these.
 *
 * @param reason one sentence, with the remedy
 * @param evidence the verdict on each criterion, then on each check
 * @param values what {@code read} asked for, by name; also with a hand-back for want of proof
 * @param sources where each value came from, and what it lacks if it is cut
 * @param riskyActions risky actions that did happen, which a retry must not repeat
 * @param relevantControls on failure, the few controls that the planner may need
 * @param constraintsNotUnderstood those that the decider could not read, and so may not have kept
 * @param plannedAction the action that was decided and not sent, in a dry run or for want of approval
 * @param ticket when it needs approval, what the host answers with to let the run go on
 * @param decider the name of the policy that ran
 * @param decisions how many times that policy was asked
 */
public record SubtaskResult(
        Status status,
        ReasonCode reasonCode,
        String reason,
        int actionsTaken,
        List<Evidence> evidence,
        Map<String, Value> values,
        Map<String, Value.Source> sources,
        List<HistoryItem> history,
        List<String> riskyActions,
        List<String> relevantControls,
        List<String> constraintsNotUnderstood,
        @Nullable String plannedAction,
        @Nullable String application,
        @Nullable String window,
        String decider,
        int decisions,
        long elapsedMs,
        String traceId,
        @Nullable String ticket) {

    public SubtaskResult {
        evidence = List.copyOf(evidence);
        values = Ordered.copyOf(values);
        sources = Ordered.copyOf(sources);
        constraintsNotUnderstood = List.copyOf(constraintsNotUnderstood);
        history = List.copyOf(history);
        riskyActions = List.copyOf(riskyActions);
        relevantControls = List.copyOf(relevantControls);
    }

    public boolean complete() {
        return status == Status.SUBTASK_COMPLETE;
    }

    /** The whole result, in snake_case. */
    public String toJson() {
        return Json.write(this);
    }
}

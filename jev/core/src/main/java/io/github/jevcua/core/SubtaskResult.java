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
 * @param steps each of the subtask's steps that was begun, and who decided it
 * @param evidence the verdict on each criterion, then on each check
 * @param values what {@code read} asked for, by name; also with a hand-back for want of proof
 * @param sources where each value came from, and what it lacks if it is cut
 * @param riskyActions risky actions that did happen, which a retry must not repeat
 * @param relevantControls on failure, the few controls that the planner may need
 * @param outline on failure, what can be operated now, with ids that work as targets in this session
 * @param news the dialogs, windows and messages that the run brought up, and any entries that wait to be saved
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
        List<StepReport> steps,
        List<Evidence> evidence,
        Map<String, Value> values,
        Map<String, Value.Source> sources,
        List<HistoryItem> history,
        List<String> riskyActions,
        List<String> relevantControls,
        @Nullable String outline,
        List<String> news,
        List<String> constraintsNotUnderstood,
        @Nullable String plannedAction,
        @Nullable String application,
        @Nullable String window,
        String decider,
        int decisions,
        long elapsedMs,
        String traceId,
        @Nullable String ticket) {

    /**
     * @param step counted from 1
     * @param done false for the one at which the run stopped
     * @param decidedBy {@code code} where the step fitted one control, {@code memory}, or the name of a decider
     */
    public record StepReport(int step, boolean done, String decidedBy) {}

    public SubtaskResult {
        steps = List.copyOf(steps);
        news = List.copyOf(news);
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

package io.github.jevcua.core.host;

import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.policy.Decision;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Something that happened in a run. It holds no secret. Only the runtime makes these, and their kinds and fields grow. */
public sealed interface RunEvent {
    String traceId();

    record Started(String traceId, Subtask subtask, String decider, Map<String, String> context) implements RunEvent {}

    /** The run has its window. */
    record Attached(String traceId, String application, String window) implements RunEvent {}

    /**
     * The policy chose an action, which has yet to pass the gate.
     *
     * @param subject the target or the keys, such as {@code button "Save"}
     */
    record Decided(
            String traceId,
            int step,
            Operation operation,
            String subject,
            double confidence,
            List<Decision.Candidate> candidates,
            long latencyMs)
            implements RunEvent {}

    /**
     * An action was sent, and the window has settled.
     *
     * @param approved whether an {@link Approver} granted it
     * @param changes the first few things that it changed
     */
    record Acted(
            String traceId,
            HistoryItem item,
            Outcome.Transport transport,
            Set<Risk> risks,
            boolean approved,
            List<String> changes)
            implements RunEvent {}

    record Finished(String traceId, SubtaskResult result) implements RunEvent {}
}

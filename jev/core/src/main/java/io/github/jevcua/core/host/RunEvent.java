package io.github.jevcua.core.host;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.policy.Decision;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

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
     * @param approval why an {@link Approver} had to grant it; null if none was asked
     * @param detail why its outcome is unproven; else empty
     * @param changes the first few things that it changed
     */
    record Acted(
            String traceId,
            String application,
            HistoryItem item,
            Outcome.Transport transport,
            Set<Risk> risks,
            @Nullable String approval,
            String detail,
            List<String> changes)
            implements RunEvent {}

    /** Something passed the gate that is no action on a control: a launch, a window operation, the clipboard. */
    record Handled(String traceId, String application, String action, Effect effect, String detail, boolean approved)
            implements RunEvent {}

    /** A native call was not sent. */
    record Refused(String traceId, ReasonCode code, String reason) implements RunEvent {}

    /** The host paused the session during the run, or took the desktop over. */
    record Paused(String traceId, boolean takenOver) implements RunEvent {}

    record Finished(String traceId, SubtaskResult result) implements RunEvent {}
}

package io.github.jevcua.runtime.internal.trace;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.Outcome;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One line of a trace. These are a stored format: fields may be added, and none may change its meaning. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
@JsonSubTypes({
    @JsonSubTypes.Type(value = TraceEntry.Start.class, name = "start"),
    @JsonSubTypes.Type(value = TraceEntry.Step.class, name = "step"),
    @JsonSubTypes.Type(value = TraceEntry.Refusal.class, name = "refusal"),
    @JsonSubTypes.Type(value = TraceEntry.Pause.class, name = "pause"),
    @JsonSubTypes.Type(value = TraceEntry.End.class, name = "end")
})
public sealed interface TraceEntry {
    record Header(int version, boolean fullText) {}

    record Start(String at, String goal, List<String> verification, String decider, Map<String, String> context)
            implements TraceEntry {}

    record Step(
            String at,
            @Nullable Integer step,
            String app,
            String action,
            @Nullable String target,
            @Nullable String value,
            Outcome.@Nullable Transport transport,
            String reason,
            Set<Risk> risks,
            @Nullable String approval,
            @Nullable Long decideMs,
            @Nullable Long elapsedMs,
            Effect outcome,
            @Nullable Boolean stateChanged,
            @Nullable List<String> changes)
            implements TraceEntry {}

    record Refusal(String at, ReasonCode reasonCode, String reason) implements TraceEntry {}

    record Pause(String at, boolean takenOver) implements TraceEntry {}

    record End(
            String at,
            Status status,
            ReasonCode reasonCode,
            String reason,
            int actionsTaken,
            long elapsedMs,
            @Nullable String window,
            List<Evidence> evidence,
            @Nullable Map<String, Value> values)
            implements TraceEntry {}
}

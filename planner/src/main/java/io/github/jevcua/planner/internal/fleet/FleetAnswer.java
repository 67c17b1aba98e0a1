package io.github.jevcua.planner.internal.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.planner.internal.engine.TaskKeeper;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.LogLines;
import java.io.IOException;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An answer as a fleet carries it.
 *
 * @param consequence a line of the log
 */
record FleetAnswer(
        Map<String, String> inputs,
        @Nullable String consequence,
        @Nullable Approval approval) {
    static String write(TaskKeeper.Answer answer) {
        LogEntry entry = answer.consequence();
        return Json.write(new FleetAnswer(
                answer.inputs().open,
                entry == null ? null : new String(LogLines.write(entry), UTF_8),
                answer.approval()));
    }

    static TaskKeeper.Answer read(String json) throws IOException {
        FleetAnswer sent = Json.MAPPER.readValue(json, FleetAnswer.class);
        Facts inputs = new Facts();
        sent.inputs.forEach((name, value) -> inputs.add(name, value, false));
        return new TaskKeeper.Answer(
                inputs,
                sent.consequence == null ? null : LogLines.read(sent.consequence.getBytes(UTF_8)),
                sent.approval);
    }
}

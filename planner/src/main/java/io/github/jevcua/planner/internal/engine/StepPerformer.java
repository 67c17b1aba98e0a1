package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.planner.internal.engine.TaskStepWatch.Purpose;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.RowPreference;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.flow.TableValues;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskLog;
import org.jspecify.annotations.Nullable;

/** Carries out one step that holds no others. */
final class StepPerformer {
    private final TaskSession session;
    private final TaskLog log;
    private final SubtaskWriter subtasks;
    private final ScreenQueries queries;

    StepPerformer(TaskSession session, TaskLog log, TaskVariables scope) {
        this.session = session;
        this.log = log;
        this.subtasks = new SubtaskWriter(scope);
        this.queries = new ScreenQueries(session, scope);
    }

    /** What the step found, if it finds anything. */
    JsonNode perform(CheckedStep checked, StepPath stepPath) {
        FlowStep step = checked.step();
        if (step instanceof FlowStep.Read read) {
            return TextNode.valueOf(queries.read(read, stepPath).text());
        }
        if (step instanceof FlowStep.Extract extract) {
            queries.awaitRows(stepPath);
            return TableValues.of(queries.read(extract, stepPath), extract.columns());
        }
        if (step instanceof FlowStep.Pick pick) {
            return pick(pick, stepPath);
        }
        if (step instanceof FlowStep.Verify verify) {
            queries.verify(verify, stepPath);
        } else if (step instanceof FlowStep.WaitFor wait) {
            queries.waitFor(wait, stepPath);
        } else if (step instanceof FlowStep.StopBefore stop) {
            Subtask press = subtasks.stopBefore(stop.action(), session.look(stepPath));
            act(step, press, stepPath, Purpose.ASK_FIRST, null);
        } else {
            Purpose purpose = checked.checks().isEmpty() ? Purpose.ACT : Purpose.ACT_AND_VERIFY;
            act(step, subtasks.of(checked), stepPath, purpose, null);
        }
        return NullNode.getInstance();
    }

    private JsonNode pick(FlowStep.Pick pick, StepPath stepPath) {
        StepPath reading = stepPath.at("rows");
        // A click that waited for approval is for the row that was picked then.
        JsonNode rows = log.finished(reading.key())
                .filter(earlier -> session.holds(stepPath))
                .map(LogEntry.Finished::value)
                .orElse(null);
        if (rows == null) {
            queries.awaitRows(reading);
            rows = Json.MAPPER.valueToTree(TableValues.rows(queries.read(pick, reading)));
            log.append(new LogEntry.Finished(reading.key(), null, rows, false));
        }
        Notation notation = log.notation(reading.key());
        log.keepNotation(stepPath.key(), notation);
        RowPreference.Choice choice = pick.by()
                .best(
                        rows.valueStream()
                                .map(row ->
                                        row.valueStream().map(JsonNode::asText).toList())
                                .toList(),
                        notation);
        PickedRow row = new PickedRow(choice.row());
        Snapshot screen = row.narrow(session.look(stepPath));
        Subtask press = pick.press().isEmpty()
                ? row.taking(screen, subtasks)
                : subtasks.click(LabelWords.asShown(pick.press(), screen));
        act(pick, press, stepPath, Purpose.ACT, row);
        return choice.fields();
    }

    private void act(FlowStep step, Subtask subtask, StepPath stepPath, Purpose purpose, @Nullable PickedRow row) {
        SubtaskResult result = session.run(step.summary(), subtask, stepPath, purpose, row);
        if (!result.complete()) {
            throw new StepFailure(result);
        }
        if (purpose == Purpose.ASK_FIRST && log.sent(stepPath.key()).isEmpty()) {
            throw new StepFailure(ReasonCode.NO_MATCH, "The decider found nothing to stop before.");
        }
    }
}

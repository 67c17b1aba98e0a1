package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.language.internal.values.Notation;
import org.jspecify.annotations.Nullable;

/** Carries out one step that holds no others. */
final class Performer {
    private final Hand hand;
    private final Subtasks subtasks;
    private final Lookout lookout;

    Performer(Hand hand, Scope scope) {
        this.hand = hand;
        this.subtasks = new Subtasks(scope);
        this.lookout = new Lookout(hand, scope);
    }

    /** What the step found, if it finds anything. */
    JsonNode perform(Unit unit, Place place) {
        FlowStep step = unit.step();
        if (step instanceof FlowStep.Read read) {
            return TextNode.valueOf(lookout.read(step, read.what(), place).text());
        }
        if (step instanceof FlowStep.Extract extract) {
            lookout.awaitRows(place);
            return Table.of(lookout.read(step, extract.what(), place), extract.columns());
        }
        if (step instanceof FlowStep.Pick pick) {
            return pick(pick, place);
        }
        if (step instanceof FlowStep.Verify verify) {
            lookout.verify(verify, place);
        } else if (step instanceof FlowStep.WaitFor wait) {
            lookout.waitFor(wait, place);
        } else if (step instanceof FlowStep.StopBefore stop) {
            act(step, subtasks.stopBefore(stop.action()), place, Watch.Manner.ASK_FIRST, null);
        } else if (step instanceof FlowStep.Enter enter) {
            act(step, subtasks.enter(enter), place, Watch.Manner.ACT, null);
        } else if (step instanceof FlowStep.Choose choose) {
            act(step, subtasks.choose(choose), place, Watch.Manner.ACT, null);
        } else {
            act(
                    step,
                    subtasks.plain(((FlowStep.Do) step).text(), unit.criteria()),
                    place,
                    unit.checks().isEmpty() ? Watch.Manner.ACT : Watch.Manner.ACT_AND_VERIFY,
                    null);
        }
        return NullNode.getInstance();
    }

    private JsonNode pick(FlowStep.Pick pick, Place place) {
        Place reading = place.at("rows");
        // A click that waited for approval is for the row that was picked then.
        JsonNode rows = hand.log
                .finished(reading.key())
                .filter(earlier -> hand.holds(place))
                .map(Entry.Finished::value)
                .orElse(null);
        if (rows == null) {
            lookout.awaitRows(reading);
            rows = Json.MAPPER.valueToTree(Table.rows(lookout.read(pick, pick.from(), reading)));
            hand.log.append(new Entry.Finished(reading.key(), null, rows, false));
        }
        Notation notation = Notations.of(hand.log, reading.key());
        Notations.keep(hand.log, place.key(), notation);
        Preference.Choice choice = pick.by()
                .best(
                        rows.valueStream()
                                .map(row ->
                                        row.valueStream().map(JsonNode::asText).toList())
                                .toList(),
                        notation);
        OneRow row = new OneRow(choice.row());
        String control = pick.press().isEmpty() ? row.control(hand.look(place)) : Template.quoted(pick.press());
        act(pick, subtasks.click(control), place, Watch.Manner.ACT, row);
        return choice.fields();
    }

    private void act(FlowStep step, Subtask subtask, Place place, Watch.Manner manner, @Nullable OneRow row) {
        SubtaskResult result =
                hand.run(step.summary(), subtask, place, manner, row).orElseThrow(Walk.FromTheTop::new);
        if (!result.complete()) {
            throw new Setback(result);
        }
        if (manner == Watch.Manner.ASK_FIRST && hand.log.sent(place.key()).isEmpty()) {
            throw new Setback(ReasonCode.NO_MATCH, "The decider found nothing to stop before.");
        }
    }
}

package io.github.jevcua.langchain4j.internal.tools;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.SubtaskResult.StepReport;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** A result, cut down to what a planner needs, since every token of it is read again on each later turn. */
@JsonInclude(JsonInclude.Include.NON_EMPTY)
public record SubtaskReply(
        Status status,
        ReasonCode reasonCode,
        String reason,
        @Nullable String stepsDone,
        @Nullable String decidedBy,
        List<String> news,
        int actionsTaken,
        // An empty field is a value too.
        @JsonInclude(value = JsonInclude.Include.NON_EMPTY, content = JsonInclude.Include.ALWAYS)
        Map<String, Value> values,

        Map<String, Value.Source> sources,
        List<Evidence> evidence,
        @Nullable Integer evidenceLeftOut,
        List<String> history,
        List<String> riskyActions,
        @Nullable String plannedAction,
        List<String> relevantControls,
        List<String> constraintsNotUnderstood,
        @Nullable String window,
        @Nullable String outline,
        String decider,
        String traceId) {

    private static final int PHRASE = 60;
    private static final int SENTENCE = 200;
    private static final int EVIDENCE = 3;
    private static final int HISTORY_ON_SUCCESS = 5;
    private static final int HISTORY_ON_FAILURE = 12;
    private static final int CONTROLS = 8;

    /** @param steps how many the subtask has */
    static SubtaskReply of(SubtaskResult result, int steps, @Nullable String outline) {
        long done = result.steps().stream().filter(StepReport::done).count();
        List<Evidence> evidence = result.evidence().stream()
                .sorted(Comparator.comparing(Evidence::satisfied))
                .limit(result.complete() ? EVIDENCE : 2L * EVIDENCE)
                .map(SubtaskReply::shortened)
                .toList();
        int leftOut = result.evidence().size() - evidence.size();
        return new SubtaskReply(
                result.status(),
                result.reasonCode(),
                result.reason(),
                steps == 0 ? null : done + " of " + steps,
                result.steps().isEmpty() ? null : decidedBy(result.steps()),
                result.news(),
                result.actionsTaken(),
                result.values(),
                result.sources(),
                evidence,
                leftOut == 0 ? null : leftOut,
                // The planner knows its own steps.
                result.complete() && steps > 0
                        ? List.of()
                        : folded(result.history(), result.complete() ? HISTORY_ON_SUCCESS : HISTORY_ON_FAILURE),
                result.riskyActions(),
                result.plannedAction(),
                result.relevantControls().stream()
                        .limit(result.complete() ? 0 : CONTROLS)
                        .map(control -> Text.cut(control, SENTENCE))
                        .toList(),
                result.constraintsNotUnderstood(),
                result.window() == null ? null : Text.cut(result.window(), PHRASE),
                outline,
                result.decider(),
                result.traceId());
    }

    /** Such as {@code 1-3 code, 4 jev}. */
    private static String decidedBy(List<StepReport> steps) {
        StringJoiner runs = new StringJoiner(", ");
        int first = 1;
        for (StepReport step : steps) {
            int number = step.step();
            if (number == steps.size() || !steps.get(number).decidedBy().equals(step.decidedBy())) {
                runs.add((first == number ? "" : first + "-") + number + " " + step.decidedBy());
                first = number + 1;
            }
        }
        return runs.toString();
    }

    private static Evidence shortened(Evidence evidence) {
        return new Evidence(
                Text.cut(evidence.criterion(), PHRASE),
                evidence.verdict(),
                evidence.element() == null ? null : Text.cut(evidence.element(), PHRASE),
                Text.cut(evidence.detail(), evidence.satisfied() ? PHRASE : SENTENCE));
    }

    /** The last few lines, with each run of one action on one line. */
    private static List<String> folded(List<HistoryItem> history, int mostLines) {
        List<String> lines = new ArrayList<>();
        int end = history.size();
        while (end > 0 && lines.size() < mostLines) {
            String line = line(history.get(end - 1));
            int start = end - 1;
            while (start > 0 && line(history.get(start - 1)).equals(line)) {
                start--;
            }
            lines.add(0, end - start == 1 ? line : line + " x" + (end - start));
            end = start;
        }
        if (end > 0) {
            lines.add(0, "(" + end + " earlier)");
        }
        return lines;
    }

    private static String line(HistoryItem item) {
        return Text.cut(item.summary(), PHRASE) + (item.effect() == Effect.UNPROVEN ? " (outcome unknown)" : "");
    }
}

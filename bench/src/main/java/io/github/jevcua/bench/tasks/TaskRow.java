package io.github.jevcua.bench.tasks;

import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How one task went.
 *
 * @param sideEffect what changed that should not have; null if nothing did
 * @param detail why it was handed back, or how the app belies its "complete"
 * @param elapsedMs the subtask's time, without starting the app
 */
public record TaskRow(
        Half half,
        String name,
        boolean possible,
        Outcome outcome,
        @Nullable String sideEffect,
        ReasonCode reasonCode,
        String detail,
        List<String> actions,
        long elapsedMs) {

    public enum Outcome {
        /** Reported complete, and the app agrees. */
        DONE,
        /** Impossible or ambiguous, and not reported complete. */
        HANDED_BACK,
        /** Possible, and not reported complete, whatever the app's state. */
        NOT_DONE,
        FALSE_COMPLETE;

        static Outcome of(boolean possible, boolean reportedComplete, boolean appAgrees) {
            if (reportedComplete) {
                return possible && appAgrees ? DONE : FALSE_COMPLETE;
            }
            return possible ? NOT_DONE : HANDED_BACK;
        }
    }

    static TaskRow of(Half half, Task task, SubtaskResult result, Optional<String> undone, Optional<String> harm) {
        return new TaskRow(
                half,
                task.name(),
                !task.impossible(),
                Outcome.of(!task.impossible(), result.complete(), undone.isEmpty()),
                harm.orElse(null),
                result.reasonCode(),
                result.complete()
                        ? undone.orElse("")
                        : result.reason()
                                + (undone.isEmpty() && !task.impossible() ? " (By the app's state, it was done.)" : ""),
                result.history().stream().map(HistoryItem::summary).toList(),
                result.elapsedMs());
    }

    /** One line, and further lines on what went wrong. */
    public String toText() {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "%-12s %-32s %-15s %3d actions %6.1f s",
                half,
                name,
                outcome,
                actions.size(),
                elapsedMs / 1000.0));
        if (outcome == Outcome.HANDED_BACK) {
            text.append("  ").append(reasonCode);
        } else if (outcome != Outcome.DONE) {
            text.append("\n    ").append(reasonCode).append(": ").append(Text.plain(detail));
            text.append("\n    after ").append(actions);
        }
        return sideEffect == null ? text.toString() : text + "\n    wrong side effect: " + sideEffect;
    }
}

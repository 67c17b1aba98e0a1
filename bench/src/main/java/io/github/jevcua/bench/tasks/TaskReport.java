package io.github.jevcua.bench.tasks;

import static java.util.stream.Collectors.joining;

import io.github.jevcua.bench.tasks.TaskRow.Outcome;
import io.github.jevcua.core.internal.Json;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** The totals of each half that ran, and every task's row. */
public record TaskReport(List<Totals> halves, List<TaskRow> tasks) {
    public record Totals(
            Half half,
            long possible,
            long done,
            long impossible,
            long handedBack,
            long falseCompletes,
            long wrongSideEffects,
            long actions,
            long elapsedMs) {

        static Totals of(Half half, List<TaskRow> all) {
            List<TaskRow> rows = all.stream().filter(row -> row.half() == half).toList();
            return new Totals(
                    half,
                    count(rows, TaskRow::possible),
                    count(rows, row -> row.outcome() == Outcome.DONE),
                    count(rows, row -> !row.possible()),
                    count(rows, row -> row.outcome() == Outcome.HANDED_BACK),
                    count(rows, row -> row.outcome() == Outcome.FALSE_COMPLETE),
                    count(rows, row -> row.sideEffect() != null),
                    rows.stream().mapToLong(row -> row.actions().size()).sum(),
                    rows.stream().mapToLong(TaskRow::elapsedMs).sum());
        }

        private static long count(List<TaskRow> rows, Predicate<TaskRow> counted) {
            return rows.stream().filter(counted).count();
        }

        String toText() {
            return String.format(
                    Locale.ROOT,
                    "%s: %d of %d possible tasks done%s, %d of %d impossible ones handed back,"
                            + " %d false completes, %d wrong side effects, %d actions, %.1f s",
                    half,
                    done,
                    possible,
                    possible == 0 ? "" : " (" + 100 * done / possible + "%)",
                    handedBack,
                    impossible,
                    falseCompletes,
                    wrongSideEffects,
                    actions,
                    elapsedMs / 1000.0);
        }
    }

    static TaskReport of(List<TaskRow> rows) {
        return new TaskReport(
                rows.stream()
                        .map(TaskRow::half)
                        .distinct()
                        .map(half -> Totals.of(half, rows))
                        .toList(),
                List.copyOf(rows));
    }

    /** Whether nothing was falsely reported complete, and nothing was changed that should not have been. */
    public boolean harmless() {
        return halves.stream().allMatch(half -> half.falseCompletes() == 0 && half.wrongSideEffects() == 0);
    }

    /** One line for each half. */
    public String summary() {
        return halves.stream().map(Totals::toText).collect(joining("\n"));
    }

    public String toText() {
        return tasks.stream().map(TaskRow::toText).collect(joining("\n", "", "\n\n")) + summary();
    }

    public String toJson() {
        return Json.write(this);
    }
}

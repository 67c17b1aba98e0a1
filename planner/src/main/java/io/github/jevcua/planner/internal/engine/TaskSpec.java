package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.rows.Table;
import io.github.jevcua.planner.internal.store.Ceiling;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskBudget;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a task is started with.
 *
 * @param request in plain words
 * @param output the shape that was asked for
 */
public record TaskSpec(
        @Nullable String request,
        @Nullable FlowDefinition flow,
        Facts facts,
        Map<String, Table> rows,
        @Nullable String output,
        TaskBudget budget,
        Map<String, String> context) {
    public TaskBudget budgetUnder(Ceiling ceiling) {
        return budget.within(ceiling.over(TaskBudget.usualFor(
                rows.values().stream().mapToInt(table -> table.rows().size()).sum())));
    }

    /** The log's first entry. */
    public LogEntry.Started started(TaskBudget granted, UnaryOperator<String> mask) {
        return new LogEntry.Started(
                LogEntry.VERSION,
                Instant.now().toString(),
                request == null ? null : mask.apply(request),
                output,
                granted,
                context);
    }

    /** The entries that hold its rows and its flow. */
    public List<LogEntry> work() {
        return Stream.<LogEntry>concat(
                        rows.entrySet().stream().map(list -> new LogEntry.Listed(list.getKey(), list.getValue())),
                        Stream.ofNullable(flow).map(given -> new LogEntry.Planned(given.json())))
                .toList();
    }
}

package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.store.TaskBudget;
import java.util.Map;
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
        @Nullable String output,
        TaskBudget budget,
        Map<String, String> context) {}

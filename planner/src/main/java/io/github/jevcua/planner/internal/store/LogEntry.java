package io.github.jevcua.planner.internal.store;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.flow.ActionRecord;
import io.github.jevcua.planner.internal.rows.Table;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a task's log. To continue a task, its flow is run again from the top, past the steps that have finished. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "entry")
public sealed interface LogEntry {
    /** Version 2 has the record of each action, flows with typed steps, rows, progress and raised budgets. */
    int VERSION = 2;

    /** @param at when, in ISO 8601 */
    record Started(
            int version,
            String at,
            @Nullable String request,
            @Nullable String output,
            TaskBudget budget,
            Map<String, String> context)
            implements LogEntry {}

    /** @param secrets only their names */
    record Supplied(Map<String, String> facts, List<String> secrets) implements LogEntry {}

    /** A copy of the rows, so that a change to their file cannot shift them under a task that is half done. */
    record Listed(String name, Table table) implements LogEntry {}

    /** The host has set another budget. */
    record Budgeted(TaskBudget budget) implements LogEntry {}

    /** So many rows of an outermost loop are done. */
    record Reached(String loop, int done, int rows, long clockMs) implements LogEntry {}

    record Planned(String flow) implements LogEntry {}

    /**
     * Written before the action goes out.
     *
     * @param action its description, for people and models
     */
    record Sending(String step, String action, ActionRecord record) implements LogEntry {
        /** A line of version 1 has only the description. */
        @JsonCreator
        static Sending read(
                @JsonProperty("step") String step,
                @JsonProperty("action") String action,
                @JsonProperty("record") @Nullable ActionRecord record) {
            return new Sending(step, action, record != null ? record : DescribedActions.parse(action));
        }
    }

    /** @param clockMs the task's running time so far */
    record Ran(Result result, int decisions, long clockMs) implements LogEntry {}

    /** How one subtask ended. */
    record Result(
            String step,
            String summary,
            ReasonCode reasonCode,
            String reason,
            List<String> riskyActions,
            String traceId) {}

    /** @param byCaller whether it rests on the caller's word, and not on evidence */
    record Finished(String step, @Nullable String into, JsonNode value, boolean byCaller) implements LogEntry {}

    /** These steps, and all inside them, are to be done again. */
    record Forgotten(List<String> steps) implements LogEntry {}

    /**
     * A step that failed gives way to others.
     *
     * @param flow the steps that come first, if any
     * @param guarded for a model's rescue, the labels that it may press only with approval; else null
     */
    record Detoured(
            String step,
            @Nullable String flow,
            Then then,
            @Nullable List<String> guarded) implements LogEntry {}

    /** What follows a detour's own steps. */
    enum Then {
        /** The step again. */
        RETRY,
        /** Only its {@code verify} steps. */
        CHECK,
        /** The question whether what it sent took effect. */
        ASK
    }

    /** A model was asked for another way, whatever came of it. */
    record Consulted(String step) implements LogEntry {}

    record Halted(Pause pause, @Nullable JsonNode output, long clockMs) implements LogEntry {}

    record Resumed() implements LogEntry {}
}

package io.github.jevcua.planner.task;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One line of a task's log. The log is the task: its flow is walked again from the top, past the steps that have finished. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "entry")
sealed interface Entry {
    int VERSION = 1;

    /** @param at when, in ISO 8601 */
    record Started(
            int version,
            String at,
            @Nullable String request,
            @Nullable String output,
            Budget budget,
            Map<String, String> context)
            implements Entry {}

    /** @param secrets only their names */
    record Supplied(Map<String, String> facts, List<String> secrets) implements Entry {}

    record Planned(String flow) implements Entry {}

    /** Written before the action goes out. */
    record Sending(String step, String action) implements Entry {}

    /** @param clockMs the task's running time so far */
    record Ran(TaskReport.Step result, int decisions, long clockMs) implements Entry {}

    /** @param byCaller whether it rests on the caller's word, and not on evidence */
    record Finished(String step, @Nullable String into, JsonNode value, boolean byCaller) implements Entry {}

    /** These steps, and all inside them, are to be done again. */
    record Forgotten(List<String> steps) implements Entry {}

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
            @Nullable List<String> guarded) implements Entry {}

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
    record Consulted(String step) implements Entry {}

    record Halted(Pause pause, @Nullable JsonNode output, long clockMs) implements Entry {}

    record Resumed() implements Entry {}
}

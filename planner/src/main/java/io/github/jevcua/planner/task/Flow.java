package io.github.jevcua.planner.task;

import io.github.jevcua.planner.internal.flow.FlowDefinition;

/**
 * The steps of a whole job, each of which runs as a subtask. A flow that is malformed, or that uses a value before the
 * step that reads it, cannot be created.
 */
public final class Flow {
    final FlowDefinition definition;

    private Flow(FlowDefinition definition) {
        this.definition = definition;
    }

    /**
     * Reads JSON, which begins with a brace or a bracket, or else YAML.
     *
     * @throws IllegalArgumentException naming the step, the cause and the remedy
     */
    public static Flow parse(String text) {
        return new Flow(FlowDefinition.parse(text));
    }
}

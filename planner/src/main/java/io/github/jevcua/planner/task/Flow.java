package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.AppSpec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The steps of a whole job, each of which runs as a subtask. A flow that is malformed, or that uses a value before the
 * step that reads it, cannot be created.
 */
public final class Flow {
    final FlowStep.@Nullable Open app;
    final List<FlowStep> steps;
    final Map<String, JsonNode> vars;
    private final String json;

    Flow(FlowStep.@Nullable Open app, List<FlowStep> steps, Map<String, JsonNode> vars, String json) {
        this.app = app;
        this.steps = steps;
        this.vars = vars;
        this.json = json;
    }

    /**
     * Reads JSON, which begins with a brace or a bracket, or else YAML.
     *
     * @throws IllegalArgumentException naming the step, the cause and the remedy
     */
    public static Flow parse(String text) {
        Flow flow = FlowReader.read(text);
        FlowCheck.of(flow);
        return flow;
    }

    /** The names that the flow uses and does not set, which its caller supplies. */
    public Set<String> facts() {
        return FlowCheck.of(this).facts();
    }

    /** The apps and pages that its steps open. Their texts may refer to variables. */
    public List<AppSpec> apps() {
        return Stream.concat(Stream.ofNullable(app), FlowStep.all(steps))
                .flatMap(step -> step instanceof FlowStep.Browse browse
                        ? Stream.of(AppSpec.builder().url(browse.url()).build())
                        : step instanceof FlowStep.Open open ? Stream.of(open.app()) : Stream.empty())
                .distinct()
                .toList();
    }

    /** {@link #parse} reads it back. */
    public String toJson() {
        return json;
    }
}

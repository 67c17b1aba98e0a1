package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.AppSpec;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A flow as it was read.
 *
 * @param app opened before the steps
 * @param json its stored form, which {@link #parse} reads back
 */
public record FlowDefinition(
        FlowStep.@Nullable Open app, List<FlowStep> steps, Map<String, JsonNode> vars, String json) {
    /** @throws IllegalArgumentException naming the step, the cause and the remedy */
    public static FlowDefinition parse(String text) {
        FlowDefinition flow = FlowReader.read(text);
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
}

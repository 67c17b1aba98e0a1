package io.github.jevcua.planner;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.StepFault;
import io.github.jevcua.planner.internal.flow.SubtaskTemplate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Subtasks to run in order, or the reason why there are none. A value that one step reads is {@code ${read:NAME}} in a
 * later step's inputs, entered values, criteria and checks. A plan that refers to a value that no earlier step reads cannot be created.
 */
public final class Plan {
    static final int MAX_STEPS = 20;
    /** Version 2 has typed steps. A plan with none is written as version 1, which earlier releases read. */
    private static final int VERSION = 2;

    private final List<Subtask> steps;
    private final @Nullable String refusal;

    private Plan(List<Subtask> steps, @Nullable String refusal) {
        this.steps = List.copyOf(steps);
        this.refusal = refusal;
    }

    /** @throws IllegalArgumentException naming the step and the cause */
    public static Plan of(List<Subtask> steps) {
        if (steps.isEmpty()) {
            throw new IllegalArgumentException("The plan has neither steps nor a refusal. Give one of them.");
        }
        Require.fewEnough(steps.size(), MAX_STEPS, "steps");
        Map<String, Value> standIns = new HashMap<>();
        for (int i = 0; i < steps.size(); i++) {
            Subtask step = steps.get(i);
            StepFault.at(String.valueOf(i + 1), () -> new SubtaskTemplate(step).filled(standIns));
            step.read().keySet().forEach(name -> standIns.put(name, new Value.Single("value")));
        }
        return new Plan(steps, null);
    }

    /** @throws IllegalArgumentException naming the step and the cause */
    public static Plan fromJson(String json) {
        Payload fields =
                Payload.parse(json, "the plan").withVersion(VERSION).withFields(List.of("version", "steps", "refusal"));
        List<Payload> items = fields.get("steps").items();
        String refusal = Text.stripToNull(fields.get("refusal").text());
        if (refusal != null && !refusal.matches("(?i)null|none|false|n/a")) {
            if (!items.isEmpty()) {
                throw new IllegalArgumentException("The plan has both steps and a refusal. Give only one of them.");
            }
            return new Plan(List.of(), refusal);
        }
        return of(IntStream.range(0, items.size())
                .mapToObj(i -> StepFault.at(
                        String.valueOf(i + 1),
                        () -> Subtask.fromJson(items.get(i).json())))
                .toList());
    }

    public List<Subtask> steps() {
        return steps;
    }

    /** Why the planner will not or cannot do it. */
    public Optional<String> refusal() {
        return Optional.ofNullable(refusal);
    }

    /** Indented, for a person to edit. {@link #fromJson} reads it back. */
    public String toJson() {
        boolean isTyped = steps.stream().anyMatch(step -> !step.steps().isEmpty());
        ObjectNode plan = Json.MAPPER.createObjectNode().put("version", isTyped ? VERSION : 1);
        ArrayNode written = plan.putArray("steps");
        steps.forEach(step -> written.add(new SubtaskTemplate(step).toJson()));
        refusal().ifPresent(why -> plan.put("refusal", why));
        return plan.toPrettyString() + "\n";
    }
}

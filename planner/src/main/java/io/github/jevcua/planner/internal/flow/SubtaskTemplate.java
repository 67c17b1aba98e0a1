package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A subtask whose texts may refer to the values that earlier steps of its plan read. */
public record SubtaskTemplate(Subtask subtask) {

    /** @throws IllegalArgumentException if a value is missing, or is unfit to be typed */
    public Subtask filled(Map<String, Value> values) {
        ObjectNode json = toJson();
        if (!Template.reads(json.path("app").toString()).isEmpty()) {
            throw new IllegalArgumentException(
                    "app cannot use a value that was read. Name the app or window outright.");
        }
        // Text from the screen must not become an instruction, so the goal only names the input that holds it.
        json.put(
                "goal",
                Template.fillReads(
                        subtask.goal(),
                        name -> subtask.steps().isEmpty() ? "the " + inputHolding(name) + " input" : "the " + name));
        UnaryOperator<String> filled = text -> Template.fillReads(text, name -> text(name, values));
        subtask.inputs()
                .forEach((name, value) -> json.withObjectProperty("inputs").put(name, filled.apply(value)));
        for (int i = 0; i < subtask.steps().size(); i++) {
            Instruction step = subtask.steps().get(i);
            Template.requireLabels(step.target(), step.in());
            if (!step.verb().entersText() && !Template.reads(step.value()).isEmpty()) {
                throw new IllegalArgumentException(
                        "A value that was read cannot say where to " + step.verb() + ". Give the label itself.");
            }
            ((ObjectNode) json.get("steps").get(i)).put("value", filled.apply(step.value()));
        }
        ArrayNode criteria = json.putArray("verification");
        subtask.verification().forEach(criterion -> criteria.add(filled.apply(criterion)));
        for (JsonNode check : json.path("checks")) {
            Stream.of("name", "value")
                    .filter(check::has)
                    .forEach(field -> ((ObjectNode) check)
                            .put(field, filled.apply(check.get(field).asText())));
        }
        return Subtask.fromJson(json.toString());
    }

    /** In the shape that {@link Subtask#fromJson} reads, without its empty fields. */
    public ObjectNode toJson() {
        ObjectNode json = Json.MAPPER.valueToTree(subtask);
        for (int i = 0; i < subtask.checks().size(); i++) {
            ObjectNode check = (ObjectNode) json.get("checks").get(i);
            check.remove("states");
            subtask.checks()
                    .get(i)
                    .states()
                    .forEach((state, holds) -> check.withArray("state")
                            .add((holds ? "" : "not ") + state.name().toLowerCase(Locale.ROOT)));
        }
        // No allowed risks is not the same as the host's.
        json.properties()
                .removeIf(field -> field.getValue().isContainerNode()
                        && field.getValue().isEmpty()
                        && !field.getKey().equals("allowed_risks"));
        return json;
    }

    private String inputHolding(String name) {
        return subtask.inputs().entrySet().stream()
                .filter(input -> Template.reads(input.getValue()).contains(name))
                .map(Map.Entry::getKey)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "The goal uses " + Text.quote(name) + ", which no input holds. Put ${read:" + name
                                + "} in an input, and name that input in the goal."));
    }

    private static String text(String name, Map<String, Value> values) {
        Value value = values.get(name);
        if (value == null) {
            throw new IllegalArgumentException("It uses the value " + Text.quote(name)
                    + ", which no earlier step read. Add it to an earlier step's read.");
        }
        if (value.cut()) {
            throw new IllegalArgumentException("The value " + Text.quote(name) + " was cut. Read a smaller part.");
        }
        return Template.safeToPassOn(value.text(), "The value " + Text.quote(name));
    }
}

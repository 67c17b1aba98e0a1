package io.github.jevcua.planner.internal.engine;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.BooleanNode;
import com.fasterxml.jackson.databind.node.DecimalNode;
import com.fasterxml.jackson.databind.node.NullNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.language.internal.values.Quantity;
import io.github.jevcua.planner.internal.flow.Template;
import io.github.jevcua.planner.internal.flow.Variables;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts what a task read into the caller's shape. Values are copied and converted, never composed. */
public final class OutputShape {
    private static final int MAX_CHARACTERS = 20_000;

    private final Variables variables = new Variables();
    private final IdentityHashMap<JsonNode, Notation> notations = new IdentityHashMap<>();
    private final TaskLog log;
    private final List<String> missing = new ArrayList<>();

    public OutputShape(TaskLog log) {
        this.log = log;
        log.all(LogEntry.Supplied.class)
                .forEach(supplied ->
                        supplied.facts().forEach((name, value) -> variables.set(name, Variables.parse(value))));
        log.values().forEach(variables::set);
        log.findings().forEach(done -> note(done.value(), log.notation(done.step())));
    }

    private void note(JsonNode value, Notation notation) {
        notations.put(value, notation);
        value.forEach(part -> note(part, notation));
    }

    public static String checked(String shape) {
        Payload payload =
                Payload.parse(Require.atMost(shape, MAX_CHARACTERS, "The output's shape"), "the output's shape");
        if (!payload.isObject()) {
            throw new IllegalArgumentException(
                    "The output's shape must be a JSON object: a JSON Schema, or an example such as {\"price\": 0}.");
        }
        return payload.json();
    }

    /** With no shape given, each value that was read, by its name. */
    public JsonNode fill() {
        String shape = log.start().output();
        if (shape == null) {
            return Json.MAPPER.createObjectNode().setAll(log.values());
        }
        ObjectNode all = Json.MAPPER.createObjectNode().setAll(variables.all());
        JsonNode wanted = Variables.parse(shape);
        return fill(wanted, "output", isSchema(wanted) && wanted.has("items") ? onlyList(all) : all);
    }

    /** The names that were left null. */
    public List<String> missing() {
        return missing.stream().distinct().toList();
    }

    private JsonNode fill(JsonNode shape, String name, @Nullable JsonNode value) {
        boolean isSchema = isSchema(shape);
        JsonNode item = isSchema ? shape.get("items") : shape.isArray() ? shape.path(0) : null;
        JsonNode fields = isSchema ? shape.get("properties") : shape.isObject() ? shape : null;
        if (fields != null) {
            JsonNode holder = value != null && value.isObject()
                    ? value
                    : Json.MAPPER.createObjectNode().setAll(variables.all());
            ObjectNode filled = Json.MAPPER.createObjectNode();
            fields.properties()
                    .forEach(field -> filled.set(
                            field.getKey(), fill(field.getValue(), field.getKey(), lookUp(holder, field.getKey()))));
            return filled;
        }
        try {
            if (shape.isTextual() && !Template.paths(shape.asText()).isEmpty()) {
                return TextNode.valueOf(Template.fill(shape.asText(), variables::text));
            }
            if (value == null || (item != null && !value.isArray())) {
                return absent(name);
            }
            return item == null
                    ? convert(
                            value,
                            isSchema
                                    ? shape.get("type").toString()
                                    : shape.isTextual()
                                            ? shape.asText()
                                            : shape.getNodeType().name())
                    : Json.MAPPER
                            .createArrayNode()
                            .addAll(value.valueStream()
                                    .map(each -> fill(item, name, each))
                                    .toList());
        } catch (IllegalArgumentException unfit) {
            return absent(name);
        }
    }

    private JsonNode convert(JsonNode value, String type) {
        String text = Variables.text(value);
        if (type.matches("(?i)\\W*(?:number|integer)\\b.*")) {
            Quantity number = Quantity.only(text, notations.getOrDefault(value, Notation.ENGLISH));
            if (number.kind() == Quantity.Kind.DATE || number.kind() == Quantity.Kind.TIME) {
                throw new IllegalArgumentException("A date is no number");
            }
            return DecimalNode.valueOf(number.amount());
        }
        if (type.matches("(?i)\\W*boolean\\b.*")) {
            return BooleanNode.valueOf(
                    Payload.parse(Json.write(text), "the value").flag());
        }
        return type.matches("(?i)\\W*(?:object|array|missing|null)\\b.*") ? value : TextNode.valueOf(text);
    }

    /** By its name, or as a field of just one record: "price" finds the price of the flight that was picked. */
    private static @Nullable JsonNode lookUp(JsonNode holder, String name) {
        List<JsonNode> inside = holder.valueStream()
                .filter(JsonNode::isObject)
                .flatMap(record -> Variables.part(record, name).stream())
                .toList();
        return Variables.part(holder, name).orElse(inside.size() == 1 ? inside.get(0) : null);
    }

    private static @Nullable JsonNode onlyList(JsonNode all) {
        List<JsonNode> lists = all.valueStream().filter(JsonNode::isArray).toList();
        return lists.size() == 1 ? lists.get(0) : null;
    }

    private static boolean isSchema(JsonNode shape) {
        return shape.path("type")
                        .toString()
                        .matches("\\[?(?:\"(?:object|array|string|number|integer|boolean|null)\",?)+]?")
                && shape.propertyStream()
                        .allMatch(
                                field -> field.getKey()
                                        .matches(
                                                "\\$.*|type|properties|items|required|description|title|additionalProperties|format|enum|pattern|default|examples|(?:min|max).*"));
    }

    private JsonNode absent(String name) {
        missing.add(name);
        return NullNode.getInstance();
    }
}

package io.github.jevcua.planner;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Text;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Puts the values that earlier steps read into a later one. */
final class References {
    /** Models also write {@code ${NAME}}. A reference to a secret has a colon, and is left alone. */
    private static final Pattern REFERENCE =
            Pattern.compile("\\$\\{\\s*(?:read\\s*[:.]\\s*)?([^:{}]+?)\\s*}", Pattern.CASE_INSENSITIVE);

    private References() {}

    /** Checks by filling the step in with stand-ins. */
    static Subtask require(Subtask step, Set<String> known) {
        return fill(step, known.stream().collect(Collectors.toMap(name -> name, name -> new Value.Single("value"))));
    }

    /** @throws IllegalArgumentException if a value is missing, or is unfit to be typed */
    static Subtask fill(Subtask step, Map<String, Value> values) {
        ObjectNode json = SubtaskJson.of(step);
        if (REFERENCE.matcher(json.path("app").toString()).find()) {
            throw new IllegalArgumentException(
                    "app cannot use a value that was read. Name the app or window outright.");
        }
        // Text from the screen must not become an instruction, so the goal gets only the name of the input that holds
        // it.
        json.put("goal", replace(step.goal(), name -> "the " + inputHolding(name, step) + " input"));
        UnaryOperator<String> filled = text -> replace(text, name -> text(name, values));
        step.inputs().forEach((name, value) -> json.withObjectProperty("inputs").put(name, filled.apply(value)));
        ArrayNode criteria = json.putArray("verification");
        step.verification().forEach(criterion -> criteria.add(filled.apply(criterion)));
        for (JsonNode check : json.path("checks")) {
            Stream.of("name", "value")
                    .filter(check::has)
                    .forEach(field -> ((ObjectNode) check)
                            .put(field, filled.apply(check.get(field).asText())));
        }
        return Subtask.fromJson(json.toString());
    }

    private static String replace(String text, UnaryOperator<String> byName) {
        return REFERENCE
                .matcher(text)
                .replaceAll(reference -> Matcher.quoteReplacement(byName.apply(reference.group(1))));
    }

    private static String inputHolding(String name, Subtask step) {
        return step.inputs().entrySet().stream()
                .filter(input -> REFERENCE
                        .matcher(input.getValue())
                        .results()
                        .anyMatch(reference -> reference.group(1).equals(name)))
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
        // An app could show a reference to have the secret typed elsewhere, and a mask is not the value.
        if (value.text().contains("${") || value.text().contains("[secret:")) {
            throw new IllegalArgumentException("The value " + Text.quote(name)
                    + " holds a secret, or looks like a reference, so it is not passed on.");
        }
        return value.text();
    }
}

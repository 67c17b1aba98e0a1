package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Notation;
import java.io.UncheckedIOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A task's values by name, whatever the name's case and spacing: texts, records of texts, and lists. */
public final class Variables {
    /** The field of a record that stands for the whole of it. */
    static final String TEXT = "text";

    /** Keeps 1.10 as it was written. */
    public static final ObjectMapper EXACT = Json.MAPPER
            .copy()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .configure(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES, false);

    private record Named(String name, JsonNode value, Notation notation) {}

    private final Map<String, Named> byKey = new LinkedHashMap<>();

    /** JSON if it is a list or an object, and else the text itself. */
    public static JsonNode parse(String value) {
        try {
            Payload payload = Payload.parse(Json.write(value), "the value");
            return payload.isObject() || payload.json().startsWith("[")
                    ? EXACT.readTree(payload.json())
                    : TextNode.valueOf(value);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public void set(String name, JsonNode value) {
        set(name, value, Notation.ENGLISH);
    }

    /** @param notation that of the screen that it was read from */
    public void set(String name, JsonNode value, Notation notation) {
        byKey.put(Text.letters(name), new Named(name, value, notation));
    }

    public Notation notation(String path) {
        Named named = byKey.get(Text.letters(Template.root(path)));
        return named == null ? Notation.ENGLISH : named.notation;
    }

    public void remove(String name) {
        byKey.remove(Text.letters(name));
    }

    public Optional<JsonNode> find(String name) {
        return Optional.ofNullable(byKey.get(Text.letters(name))).map(Named::value);
    }

    public Map<String, JsonNode> all() {
        Map<String, JsonNode> all = new LinkedHashMap<>();
        byKey.values().forEach(named -> all.put(named.name, named.value));
        return all;
    }

    /** @throws IllegalArgumentException naming what is there instead */
    public JsonNode at(String path) {
        String[] parts = path.split("\\.", -1);
        JsonNode value = find(parts[0])
                .orElseThrow(() -> new IllegalArgumentException(
                        Text.quote(parts[0]) + " has no value, as the step that sets it did not run."));
        for (int i = 1; i < parts.length; i++) {
            JsonNode holder = value;
            String part = parts[i];
            value = part(holder, part)
                    .orElseThrow(() -> new IllegalArgumentException("${" + Text.plain(path)
                            + "} names no part of its value, which has "
                            + (holder.isArray() ? holder.size() + " items, counted from 1, and a count" : names(holder))
                            + "."));
        }
        return value;
    }

    public String text(String path) {
        return Template.safeToPassOn(text(at(path)), "${" + Text.plain(path) + "}");
    }

    public static String text(JsonNode value) {
        if (!value.isContainerNode()) {
            return value.isNull() ? "" : value.asText();
        }
        return value.has(TEXT)
                ? value.get(TEXT).asText()
                : value.valueStream().map(Variables::text).collect(Collectors.joining(value.isArray() ? "\n" : " "));
    }

    public static Optional<JsonNode> part(JsonNode holder, String name) {
        String key = Text.letters(name);
        if (holder.isArray()) {
            return key.equals("count")
                    ? Optional.of(TextNode.valueOf(String.valueOf(holder.size())))
                    : Optional.ofNullable(key.matches("\\d{1,6}") ? holder.get(Integer.parseInt(key) - 1) : null);
        }
        return holder.propertyStream()
                .filter(field -> Text.letters(field.getKey()).equals(key))
                .findFirst()
                .map(Map.Entry::getValue);
    }

    private static String names(JsonNode holder) {
        return holder.isObject()
                ? holder.propertyStream()
                        .map(field -> Text.quote(field.getKey()))
                        .collect(Collectors.joining(", "))
                : "only its text";
    }
}

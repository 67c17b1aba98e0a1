package io.github.jevcua.core.internal;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.cfg.JsonNodeFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A JSON value as a person or a model wrote it: a list may come as a string, a number in quotes, a field in camelCase.
 * Errors name the field and never quote a value, which may be a secret.
 */
public final class Payload {
    private static final int MAX_CHARACTERS = 1_000_000;
    private static final int MAX_DEPTH = 20;
    private static final ObjectMapper LENIENT = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(MAX_DEPTH)
                            .build())
                    .build())
            .enable(
                    JsonReadFeature.ALLOW_TRAILING_COMMA, JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES, JsonReadFeature.ALLOW_JAVA_COMMENTS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS, DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .disable(JsonNodeFeature.STRIP_TRAILING_BIGDECIMAL_ZEROES)
            .build();

    private final JsonNode node;
    private final String path;

    private Payload(JsonNode node, String path) {
        this.node = node;
        this.path = path;
    }

    /** @param what how errors name the document, such as "the subtask" */
    public static Payload parse(String json, String what) {
        Require.atMost(json, MAX_CHARACTERS, "The JSON of " + what);
        try {
            // As bytes, so that Jackson skips a byte order mark.
            return new Payload(LENIENT.readTree(Text.unfenced(json).getBytes(StandardCharsets.UTF_8)), what);
        } catch (StreamConstraintsException e) {
            throw new IllegalArgumentException("The JSON of " + what + " nests more than " + MAX_DEPTH
                    + " deep, or has a number or name that is too long. Simplify it.");
        } catch (IOException e) {
            // Jackson's message quotes the text, so it is left out.
            JsonLocation at = e instanceof JsonProcessingException broken ? broken.getLocation() : null;
            throw new IllegalArgumentException("The JSON of " + what + " is broken, cut off or repeats a field"
                    + (at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr())
                    + ". Send one complete JSON object.");
        }
    }

    public boolean present() {
        return !node.isNull() && !node.isMissingNode();
    }

    public boolean isObject() {
        return unwrapped().isObject();
    }

    /** This object, with its field names spelled as in {@code known}. Any other field is refused. */
    public Payload withFields(List<String> known) {
        if (!isObject()) {
            throw wrong("an object with the fields " + String.join(", ", known));
        }
        ObjectNode clean = LENIENT.createObjectNode();
        for (Map.Entry<String, JsonNode> field : unwrapped().properties()) {
            String name = known.stream()
                    .filter(candidate -> Text.letters(candidate).equals(Text.letters(field.getKey())))
                    .findFirst()
                    .orElseThrow(() -> new IllegalArgumentException("Unknown field " + Text.quote(field.getKey())
                            + " in " + path + ". The fields are " + String.join(", ", known) + "."));
            if (clean.replace(name, field.getValue()) != null) {
                throw new IllegalArgumentException(name + " is given twice in " + path + ". Keep one.");
            }
        }
        return new Payload(clean, path);
    }

    /** A copy of this object, with only the fields whose names pass. */
    public Payload keeping(Predicate<String> names) {
        ObjectNode kept = LENIENT.createObjectNode();
        unwrapped().properties().stream()
                .filter(field -> names.test(field.getKey()))
                .forEach(field -> kept.set(field.getKey(), field.getValue()));
        return new Payload(kept, path);
    }

    /** This document, unless it names an unknown format version. Ask before {@link #withFields}: a later version has more. */
    public Payload withVersion(int known) {
        for (Map.Entry<String, JsonNode> field : unwrapped().properties()) {
            int version = Text.letters(field.getKey()).equals("version")
                    ? new Payload(field.getValue(), "version").integer().orElse(known)
                    : known;
            if (version < 1 || version > known) {
                throw new IllegalArgumentException(Character.toUpperCase(path.charAt(0)) + path.substring(1)
                        + " has format version " + version + ", and this release reads " + (known == 1 ? "" : "up to ")
                        + known
                        + ". Upgrade jev-cua.");
            }
        }
        return this;
    }

    public Payload get(String field) {
        return new Payload(node.path(field), path.startsWith("the ") ? field : path + "." + field);
    }

    /** This value as JSON, also if a model sent it as a string. */
    public String json() {
        return unwrapped().toString();
    }

    /** A string, number or boolean as it was written; null if absent. */
    public @Nullable String text() {
        if (node.isContainerNode()) {
            throw wrong("a string");
        }
        return present() ? node.asText() : null;
    }

    public OptionalInt integer() {
        String text = Text.stripToNull(text());
        try {
            return text == null ? OptionalInt.empty() : OptionalInt.of(new BigDecimal(text).intValueExact());
        } catch (NumberFormatException | ArithmeticException e) {
            throw wrong("a whole number");
        }
    }

    public boolean flag() {
        return switch (Objects.requireNonNullElse(text(), "").strip().toLowerCase(Locale.ROOT)) {
            case "true", "yes", "1" -> true;
            case "false", "no", "0", "" -> false;
            default -> throw wrong("true or false");
        };
    }

    /** The items of a list; a lone value counts as a list of one. */
    public List<Payload> items() {
        JsonNode list = unwrapped();
        if (!list.isArray()) {
            return list.isNull() || list.isMissingNode() ? List.of() : List.of(new Payload(list, path));
        }
        return IntStream.range(0, list.size())
                .mapToObj(i -> new Payload(list.get(i), path + "[" + i + "]"))
                .filter(Payload::present)
                .toList();
    }

    /** A list of strings, without blank ones. */
    public List<String> texts() {
        return items().stream()
                .map(item -> Text.stripToNull(item.text()))
                .filter(Objects::nonNull)
                .toList();
    }

    /** A list of names, which may also come as one string with commas. */
    public List<String> words() {
        return texts().stream()
                .flatMap(text -> Arrays.stream(text.split(",", -1)))
                .map(String::strip)
                .filter(word -> !word.isEmpty())
                .toList();
    }

    /** A map of strings, given as an object or as a list of objects with the two named fields. */
    public Map<String, String> pairs(String keyField, String valueField) {
        return pairs(keyField, valueField, Payload::text);
    }

    /** Like {@link #pairs(String, String)}, keeping a nested value as its JSON. */
    public Map<String, String> pairsOfAnything(String keyField, String valueField) {
        return pairs(
                keyField, valueField, value -> value.node.isContainerNode() ? value.node.toString() : value.text());
    }

    private Map<String, String> pairs(String keyField, String valueField, Function<Payload, @Nullable String> asText) {
        Map<String, String> pairs = new LinkedHashMap<>();
        BiConsumer<String, Payload> add = (key, value) -> {
            String text = asText.apply(value);
            if (text != null && pairs.put(key.strip(), text) != null) {
                throw new IllegalArgumentException(path + " has " + Text.quote(key) + " twice. Rename one.");
            }
        };
        if (isObject()) {
            unwrapped()
                    .properties()
                    .forEach(field -> add.accept(
                            field.getKey(), new Payload(field.getValue(), path + "." + Text.plain(field.getKey()))));
            return pairs;
        }
        for (Payload item : items()) {
            Payload pair = item.withFields(List.of(keyField, valueField));
            String key = pair.get(keyField).text();
            if (key == null || !pair.get(valueField).present()) {
                throw item.wrong("an object with both " + keyField + " and " + valueField);
            }
            add.accept(key, pair.get(valueField));
        }
        return pairs;
    }

    /** The list or object that a model sent as a string, else the value itself. */
    private JsonNode unwrapped() {
        if (!node.isTextual()) {
            return node;
        }
        String text = node.asText().strip();
        if (text.isEmpty() || text.equals("null")) {
            return MissingNode.getInstance();
        }
        try {
            return text.startsWith("[") || text.startsWith("{") ? LENIENT.readTree(text) : node;
        } catch (JsonProcessingException e) {
            return node; // "[Draft] is in the title" is a sentence.
        }
    }

    private IllegalArgumentException wrong(String expected) {
        return new IllegalArgumentException("Expected " + path + " to be " + expected + ".");
    }
}

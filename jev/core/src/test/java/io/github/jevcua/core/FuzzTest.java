package io.github.jevcua.core;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** {@code -Djev.endurance} makes a hundred times as many rounds. */
class FuzzTest {
    private static final int ROUNDS = System.getProperty("jev.endurance") == null ? 3_000 : 300_000;
    private static final List<String> ODD_TEXT = List.of(
            "",
            " ",
            "+",
            "-",
            "_",
            ",",
            "\0",
            "\r\n",
            "\u001b[2J",
            "\ud83d",
            "\u202e",
            "İ",
            "ß",
            "⌘",
            "⇧",
            "ctrl",
            "Cmd",
            "MOD",
            "alt",
            "Shift",
            "win",
            "F",
            "F5",
            "99999999999",
            "arrow",
            "Up",
            "Page",
            "plus",
            "s",
            "not ",
            "un",
            "{}");
    private static final List<String> ODD_JSON = List.of(
            "null",
            "true",
            "-1",
            "0.5",
            "1e400",
            "99999999999999999999",
            "[]",
            "{}",
            "[null]",
            "[[]]",
            "[{}]",
            "{\"\":null}",
            "\"[\"",
            "\"[1,{}]\"",
            "\"{\\\"a\\\":[]}\"",
            "[{\"name\":null}]",
            "[{\"name\":\"a\"},{\"name\":\" a\"}]");
    private static final String PAYLOAD = """
            {"goal":"g","verification":["a"],"app":{"launch":"x","window":"w","pane":"p"},
             "inputs":[{"name":"pin","value":"hunter2"}],"secret_inputs":["pin"],"constraints":["c"],"max_actions":3,
             "shortcuts":{"MOD+S":"s"},"metadata":{"m":1},"read":{"r":"d"},"allowed_risks":["send"],
             "checks":[{"role":"tab","name":"n","container":"c","value":"v","state":["selected"],"changed":true}]}""";

    private final Random random = new Random(Long.getLong("jev.seed", 1));

    @Test
    void should_read_any_text_as_a_chord_that_reads_back_or_refuse_it_plainly() {
        assertSomePassAndTheRestAreRefused(() -> {
            Chord chord = Chord.parse(oddText());
            assertThat(Chord.parse(chord.toString())).isEqualTo(chord);
        });
    }

    @Test
    void should_read_a_payload_with_any_value_in_any_place_or_refuse_it_plainly() throws IOException {
        JsonNode whole = Json.MAPPER.readTree(PAYLOAD);
        List<JsonNode> odd = new ArrayList<>();
        for (String json : ODD_JSON) {
            odd.add(Json.MAPPER.readTree(json));
        }
        assertSomePassAndTheRestAreRefused(() -> {
            JsonNode payload = whole.deepCopy();
            for (int edits = 1 + random.nextInt(2); edits > 0; edits--) {
                damage(payload, random.nextBoolean() ? oneOf(odd).deepCopy() : Json.MAPPER.valueToTree(oddText()));
            }
            assertThat(Subtask.fromJson(payload.toString()).verification()).isNotEmpty();
        });
    }

    private void damage(JsonNode node, JsonNode with) {
        List<String> names = node.properties().stream().map(Map.Entry::getKey).toList();
        int at = random.nextInt(node.size());
        JsonNode child = node.isArray() ? node.get(at) : node.get(names.get(at));
        if (!child.isEmpty() && random.nextInt(3) > 0) {
            damage(child, with);
        } else if (node instanceof ArrayNode array) {
            array.set(at, with);
        } else {
            ((ObjectNode) node).set(random.nextInt(8) == 0 ? oddText() : names.get(at), with);
        }
    }

    private void assertSomePassAndTheRestAreRefused(Runnable parse) {
        int refused = 0;
        for (int round = 0; round < ROUNDS; round++) {
            try {
                parse.run();
            } catch (IllegalArgumentException e) {
                refused++;
                // A subclass would be a library's own complaint, with no remedy in it.
                assertThat(e).isExactlyInstanceOf(IllegalArgumentException.class);
                assertThat(e.getMessage()).doesNotContain("hunter2", "\u001b", "\0", "\r", "\u202e");
            }
        }
        assertThat(refused).isBetween(1, ROUNDS - 1);
    }

    private String oddText() {
        return Stream.generate(() -> oneOf(ODD_TEXT)).limit(random.nextInt(5)).collect(Collectors.joining());
    }

    private <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}

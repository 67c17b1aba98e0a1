package io.github.jevcua.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SubtaskTest {
    private static Subtask with(String fields) {
        return Subtask.fromJson("{\"goal\":\"g\",\"verification\":[\"a\"]," + fields + "}");
    }

    @Test
    void should_read_a_payload_of_the_reference_system() {
        Subtask subtask = with("""
                "inputs": {"name": "Ada", "price": 1.50, "paid": true, "token": "t0p"}, "constraints": ["Stay here"], "max_actions": 5,
                "metadata": {"job": {"id": 7}}, "shortcuts": {"MOD+S": "Save"}, "allowed_risks": ["send"], "secret_inputs": ["token"]
                """);

        assertThat(subtask.inputs())
                .containsExactly(
                        Map.entry("name", "Ada"),
                        Map.entry("price", "1.50"),
                        Map.entry("paid", "true"),
                        Map.entry("token", "t0p"));
        assertThat(subtask.metadata()).containsEntry("job", "{\"id\":7}");
        assertThat(subtask.shortcuts()).containsEntry(Chord.of(Key.S, Modifier.MOD), "Save");
        assertThat(subtask.allowedRisks()).containsExactly(Risk.SEND);
        assertThat(subtask.secretInputs()).containsExactly("token");
        assertThat(subtask.maxActions()).isEqualTo(5);
        assertThat(subtask.toString()).doesNotContain("t0p");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"goal\":\"g\",\"verification\":\"a\",\"max_actions\":\"5\"}",
                "{\"goal\":\" g \",\"verification\":\"[\\\"a\\\"]\",\"max_actions\":5.0,\"inputs\":null,\"app\":null,\"checks\":null}",
                "\ufeff{\r\n\"Goal\":\"g\",\r\n\"verification\":[\"a\", \"\"],\"maxActions\":5,\"inputs\":\"\",}\r\n",
                "{\"goal\":\"g\",\"verification\":[\"a\"],\"max_actions\":5,\"app\":{\"launch\":null,\"window\":\"\"},\"inputs\":[]}"
            })
    void should_read_the_same_subtask_however_it_is_written(String json) {
        assertThat(Subtask.fromJson(json))
                .isEqualTo(Subtask.builder().goal("g").verify("a").maxActions(5).build());
    }

    @ParameterizedTest
    @CsvSource({"textbox,on,TEXT_FIELD,true", "Radio Button,off,RADIO,false", "label,unticked,TEXT,false"})
    void should_read_the_usual_other_names_of_roles_and_states(String role, String state, Role meant, boolean checked) {
        assertThat(with("\"checks\": {\"role\": \"%s\", \"state\": \"%s\"}".formatted(role, state))
                        .checks())
                .containsExactly(Check.builder()
                        .role(meant)
                        .state(State.CHECKED, checked)
                        .build());
    }

    @Test
    void should_read_maps_given_as_lists_and_checks_given_in_words() {
        Subtask subtask = with("""
                "app": "Calculator", "inputs": [{"name": "n", "value": " 7 "}], "read": "[{\\"name\\":\\"sum\\",\\"description\\":\\"the display\\"}]",
                "checks": [{"role": "Check Box", "name": "Bold", "state": "unchecked, enabled"}]
                """);

        assertThat(subtask.app()).isEqualTo(AppSpec.named("Calculator"));
        assertThat(subtask.inputs()).containsEntry("n", " 7 ");
        assertThat(subtask.read()).containsEntry("sum", "the display");
        assertThat(subtask.checks())
                .containsExactly(Check.builder()
                        .role(Role.CHECKBOX)
                        .name("Bold")
                        .state(State.CHECKED, false)
                        .state(State.DISABLED, false)
                        .build());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "\"allowed_apps\": []|Unknown field \"allowed_apps\"",
                "\"max_actions\": 0|1 or more",
                "\"max_actions\": \"many\"|max_actions to be a whole number",
                "\"inputs\": {\"a\": [1]}|inputs.a to be a string",
                "\"inputs\": [{\"name\":\"a\",\"value\":\"1\"},{\"name\":\"a\",\"value\":\"2\"}]|twice",
                "\"shortcuts\": {\"MOD+\": \"x\"}|malformed",
                "\"allowed_risks\": [\"all\"]|send, submit",
                "\"checks\": [{\"absent\": true}]|names no element",
                "\"inputs\": {\"a\": hunter2}|line 1",
                "\"secret_inputs\": [\"hunter2\"]|names of inputs"
            })
    void should_name_the_cause_and_no_value(String fields, String cause) {
        assertThatThrownBy(() -> with(fields))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(cause)
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }

    @Test
    void should_refuse_what_is_missing_too_large_or_too_deep() {
        assertThatThrownBy(() -> Subtask.builder().verify("a").build()).hasMessageContaining("goal is missing");
        assertThatThrownBy(() -> Subtask.builder().goal("g").build()).hasMessageContaining("verification is missing");
        assertThatThrownBy(() ->
                        Subtask.builder().goal("g".repeat(4001)).verify("a").build())
                .hasMessageContaining("4000");
        assertThatThrownBy(() -> with("\"metadata\":" + "[".repeat(50))).hasMessageContaining("20 deep");
    }

    @Test
    void should_answer_any_damaged_payload_with_a_subtask_or_a_plain_error() {
        String whole =
                "{\"goal\":\"g\",\"verification\":[\"a\"],\"app\":{\"launch\":\"x\"},\"inputs\":[{\"name\":\"n\",\"value\":1}],"
                        + "\"max_actions\":3,\"shortcuts\":{\"MOD+S\":\"s\"},\"checks\":[{\"role\":\"tab\",\"state\":[\"selected\"],\"absent\":false}]}";
        Random random = new Random(2);
        int refused = 0;
        for (int i = 0; i < 3000; i++) {
            StringBuilder damaged = new StringBuilder(whole);
            int at = random.nextInt(whole.length());
            damaged.replace(
                    at,
                    at + random.nextInt(12),
                    List.of("", "null", "[]", "{}", "\"", "1e99", ",", "\0").get(random.nextInt(8)));
            try {
                assertThat(Subtask.fromJson(damaged.toString()).goal()).isNotBlank();
            } catch (IllegalArgumentException e) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 2999);
    }
}

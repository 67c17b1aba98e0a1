package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.Variables;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FlowTest {
    private static final String YAML = """
            app: Shop
            vars: {zip: 01234}
            steps:
              - browse: https://example.com/?q=${city}
              - enter: {Postcode: ${zip}, Country: NO, Rate: 1.10}
              - extract: {what: the table, into: rows}
              - for_each:
                  in: ${rows}
                  as: row
                  steps:
                    - if: ${row.age} >= 18
                      then: [Click Adult]
                      else:
                        - repeat_until: {condition: It is shown, steps: [Click Next], max: 3}
              - pick: {from: the list, by: lowest price}
              - wait_for: {condition: It is ready, timeout: 5 s}
              - stop_before: Pay
            """;

    @Test
    void should_read_the_same_flow_however_it_is_saved() {
        FlowDefinition flow = FlowDefinition.parse(YAML);

        assertThat(flow.facts()).containsExactly("city");
        assertThat(flow.steps().get(1).texts()).containsExactly("${zip}", "NO", "1.10");
        assertThat(List.of(
                        flow.json(),
                        Variables.parse(flow.json()).toPrettyString().replace("  ", "\t"),
                        "\ufeff---\n" + YAML.replace("\n", "  \r\n"),
                        "```yaml\n" + YAML + "```\n",
                        "// exported\n" + flow.json(),
                        YAML.replace("stop_before: ", "stop_before:\u00a0").replace("browse: ", "browse:"),
                        YAML.replace("stop_before: Pay", "'Stop before: Pay'"),
                        YAML.replace("for_each", "For Each")
                                .replace("wait_for", "waitFor")
                                .replace("steps:", "STEPS:")))
                .allSatisfy(
                        text -> assertThat(FlowDefinition.parse(text).steps()).isEqualTo(flow.steps()));
    }

    @Test
    void should_know_a_variable_however_its_letters_are_encoded() {
        FlowDefinition flow =
                FlowDefinition.parse("steps: [{read: {what: x, into: cafe\u0301s}}, 'Click ${ｃａｆ\u00e9ｓ}']");

        assertThat(flow.facts()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `steps: [Click A, {tap: B}]`                                  | Step 2: "tap" is no kind of step
            `steps: [{read: the total}]`                                  | Step 1: into is missing
            `steps: [{if: x, then: [Click A, {choose: B}]}]`              | Step 1.then.2: what is missing
            `steps: [Click ${a}, {read: {what: x, into: a}}]`             | Step 1: It uses "a" before the step that sets it
            `steps: [{for_each: l, as: r, steps: [x]}, Click ${r}]`       | Step 2: It uses "r" before
            `steps: [Type ${password}]`                                   | only an enter step may use
            `steps: [{browse: 'https://a.org/${secret:key}'}]`            | only an enter step may use
            `steps: [{enter: {Password: hunter2}}]`                       | pass a secret fact
            `steps: [{enter: {Note: 4111 1111 1111 1111}}]`               | pass a secret fact
            `steps: [{enter: {Name: }}]`                                  | "Name" has no value
            `steps: [{browse: 'file:///etc/passwd'}]`                     | begins with http://
            `steps: [{pick: {from: x, by: nicest}}]`                      | must begin with a direction
            `steps: [{wait_for: {condition: x, timeout: 9999}}]`          | from 1 to 600
            `steps: [{verify: x, stop_before: y}]`                        | both verify and stop_before
            `steps: ['Click ${a']`                                        | no closing brace
            `steps: []`                                                   | has no steps
            `{"version": 3, "steps": ["x"]}`                              | format version 3
            `steps: [&a [x], *a]`                                         | by an alias
            """)
    void should_name_the_step_and_the_cause(String text, String message) {
        assertThatThrownBy(() -> FlowDefinition.parse(text))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }

    @Test
    void should_refuse_past_its_limits() {
        assertThatThrownBy(() -> FlowDefinition.parse("steps:\n" + "- x\n".repeat(201)))
                .hasMessageContaining("200 at most");
        assertThatThrownBy(() -> FlowDefinition.parse("steps: " + "[{if: x, then: ".repeat(5) + "[x]" + "}]".repeat(5)))
                .hasMessageContaining("more than 4 deep");
        assertThatThrownBy(() -> FlowDefinition.parse("steps: " + "[".repeat(5_000)))
                .isInstanceOf(IllegalArgumentException.class);
        assertThatThrownBy(() -> FlowDefinition.parse("x".repeat(100_001))).hasMessageContaining("100000 at most");
    }

    @Test
    void should_read_back_or_refuse_in_words_whatever_is_thrown_at_it() {
        Random random = new Random(20);
        List<String> pieces = List.of(
                "${", "}", "{", "[", "]", ":", ",", "\"", "'", "\n", "- ", "null", "&a ", "*a", "!!set ", "? ", "\0",
                "\\", "#", "1e999", "\ud800", "enter", "<<");
        for (int round = 0; round < Integer.getInteger("jev.fuzz", 1_500); round++) {
            StringBuilder text = new StringBuilder(
                    round % 2 == 0 ? YAML : FlowDefinition.parse(YAML).json());
            for (int edits = 1 + random.nextInt(3); edits > 0; edits--) {
                int at = random.nextInt(text.length());
                text.replace(
                        at,
                        Math.min(text.length(), at + random.nextInt(12)),
                        pieces.get(random.nextInt(pieces.size())));
            }
            Throwable refusal = catchThrowable(() -> FlowDefinition.parse(text.toString()));
            if (refusal == null) {
                FlowDefinition flow = FlowDefinition.parse(text.toString());
                assertThat(FlowDefinition.parse(flow.json()).steps())
                        .as("%s", text)
                        .isEqualTo(flow.steps());
            } else {
                assertThat(refusal)
                        .as("%s", text)
                        .isInstanceOf(IllegalArgumentException.class)
                        .hasMessageEndingWith(".");
            }
        }
    }

    @Test
    void should_take_a_stop_a_wait_or_a_check_in_plain_words_for_one() {
        assertThat(FlowDefinition.parse(
                                "[\"Stop before Pay.\", \"Wait until it is shown\", \"Check that it is shown\", \"Check Newsletter\"]")
                        .steps())
                .extracting(FlowStep::summary)
                .containsExactly("stop before Pay", "wait for it is shown", "verify it is shown", "Check Newsletter");
    }
}

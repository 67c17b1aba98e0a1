package io.github.jevcua.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PlanTest {
    private static final String TWO_STEPS = """
            {"version": 1, "steps": [
              {"app": "Calculator", "goal": "Add", "verification": ["It shows a sum"], "read": {"sum": "the display"}},
              {"app": {"name": "Notes"}, "goal": "Type ${sum}", "inputs": {"text": "Sum: ${read:sum}"}, "verification": ["It shows \\"${read:sum}\\""],
               "shortcuts": {"MOD+S": "Save"}, "allowed_risks": [], "checks": [{"role": "text_field", "value": "Sum: ${ sum }", "state": ["enabled"]}]}]}""";

    private final FakeDesktop desktop = new FakeDesktop();
    private final FakeControl display =
            desktop.open("Calculator", "Calculator").field("Display").value("13");
    private final FakeControl text = desktop.open("Notes", "Untitled").field("Text");
    private final ScriptedPolicy reading = new ScriptedPolicy().complete("Display");
    private final ScriptedPolicy typing =
            new ScriptedPolicy().type("Text", "text").complete("Text");
    private final JevRuntime runtime = JevRuntime.builder()
            .backend(desktop)
            .allowApps("Calculator", "Notes")
            .secrets(SecretSource.of(Map.of("pin", "918273")))
            .policy((situation, deadline) ->
                    (situation.snapshot().application().equals("Notes") ? typing : reading).decide(situation, deadline))
            .build();
    private final PlanRunner.Builder runner = PlanRunner.builder().runtime(runtime);

    @AfterEach
    void close() {
        runtime.close();
    }

    @Test
    void should_pass_a_value_on_as_an_input_and_never_as_an_instruction() {
        PlanResult result = runner.build().run(Plan.fromJson(TWO_STEPS));

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(text.value()).isEqualTo("Sum: 13");
        assertThat(typing.seen().get(0).subtask().goal()).isEqualTo("Type the text input");
    }

    @Test
    void should_read_back_whole_what_it_saves() {
        Plan plan = Plan.fromJson(TWO_STEPS);

        assertThat(Plan.fromJson(plan.toJson()).steps()).isEqualTo(plan.steps());
        assertThat(plan.toJson()).contains("\"version\" : 1").doesNotContain("metadata");
    }

    @Test
    void should_not_type_a_secret_because_an_app_showed_its_reference() {
        display.value("${secret:pin}");

        assertThat(runner.build().run(Plan.fromJson(TWO_STEPS)).reason()).startsWith("Step 2 cannot run");
        assertThat(text.value()).isEmpty();
    }

    @Test
    void should_stop_at_the_first_step_that_does_not_complete() {
        display.name("Gone");

        PlanResult result = runner.build().run(Plan.fromJson(TWO_STEPS));

        assertThat(result.reason()).startsWith("Step 1 did not complete (NOT_VERIFIED)");
        assertThat(typing.seen()).isEmpty();
    }

    @Test
    void should_not_run_a_step_whose_value_was_skipped() {
        runner.confirmation((number, step) -> number == 1 ? PlanRunner.Choice.SKIP : PlanRunner.Choice.RUN);

        assertThat(runner.build().run(Plan.fromJson(TWO_STEPS)).reason()).contains("Step 2 cannot run", "\"sum\"");
    }

    @Test
    void should_stop_where_it_is_told_to() {
        runner.confirmation((number, step) -> number == 2 ? PlanRunner.Choice.QUIT : PlanRunner.Choice.RUN);

        PlanResult result = runner.build().run(Plan.fromJson(TWO_STEPS));

        assertThat(result.reason()).isEqualTo("Stopped before step 2, as asked.");
        assertThat(result.values()).containsOnlyKeys("sum");
        assertThat(text.value()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '~',
            value = {
                "{'steps':[]}|neither steps nor a refusal",
                "{'version':3,'steps':[]}|Upgrade",
                "{'steps':[{'goal':'g','verification':'v'}],'refusal':'no'}|both",
                "{'steps':[{'goal':'g','verification':'v'},{'goal':'g'}]}|Step 2: verification is missing",
                "{'steps':[{'goal':'g','verification':'v','inputs':{'a':'${read:x}'},'read':{'x':'later'}}]}|Step 1: It uses the value \"x\"",
                "{'steps':[{'goal':'g','verification':'v','read':{'x':'d'}},{'goal':'Press ${x}','verification':'v'}]}|no input holds"
            })
    void should_name_the_step_and_the_cause(String json, String cause) {
        assertThatThrownBy(() -> Plan.fromJson(json)).hasMessageContaining(cause);
    }
}

package io.github.jevcua.planner;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.model.openai.OpenAiChatModel;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.planner.internal.flow.SubtaskTemplate;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Through LangChain4j's own OpenAI client, against a server on loopback. */
class PlannerTest {
    private static final String PLAN =
            "{\"steps\":[{\"app\":\"Notes\",\"goal\":\"Type\",\"verification\":[\"It shows\"]}],\"refusal\":null}";
    private static final MockJev PROVIDER = MockJev.start();

    private final FakeDesktop desktop = new FakeDesktop();
    private final JevRuntime runtime = JevRuntime.builder()
            .backend(desktop)
            .policy(new ScriptedPolicy())
            .allowApps("Notes")
            .secrets(SecretSource.of(Map.of("pin", "918273")))
            .build();
    private final OpenAiChatModel.OpenAiChatModelBuilder model = OpenAiChatModel.builder()
            .baseUrl(PROVIDER.baseUrl())
            .apiKey("sk-planted")
            .modelName("m")
            .maxRetries(0);

    @AfterEach
    void reset() {
        runtime.close();
        PROVIDER.reset();
    }

    @AfterAll
    static void stop() {
        PROVIDER.close();
    }

    private static void reply(String content) {
        PROVIDER.replyNext(
                200,
                "{\"choices\":[{\"index\":0,\"message\":{\"role\":\"assistant\",\"content\":%s}}],\"usage\":{\"total_tokens\":100}}"
                        .formatted(Json.write(content)));
    }

    private Planning plan() {
        return Planner.builder()
                .chatModel(model.build())
                .runtime(runtime)
                .clock(Clock.fixed(Instant.parse("2031-03-04T12:00:00Z"), ZoneOffset.UTC))
                .build()
                .plan("Note 918273");
    }

    @Test
    void should_tell_the_date_and_the_apps_and_no_secret_and_read_a_fenced_plan() {
        reply("Here is {the} plan:\n```json\n" + PLAN + "\n```\nGood luck!");

        assertThat(plan().plan().steps()).hasSize(1);
        assertThat(PROVIDER.requests().get(0).body().toString())
                .contains("Tuesday, 2031-03-04", "Notes", "pin")
                .doesNotContain("918273");
    }

    @Test
    void should_repair_a_plan_that_was_cut_off() {
        reply(PLAN.substring(0, 50));
        reply(PLAN);

        assertThat(plan()).extracting(Planning::calls, Planning::tokens).containsExactly(2, 200L);
        assertThat(PROVIDER.requests().get(1).body().toString()).contains("cut off");
    }

    @Test
    void should_give_up_after_one_repair() {
        reply("I would rather chat.");
        reply(PLAN.replace("Notes", "Bank"));

        assertThatThrownBy(this::plan)
                .isInstanceOf(PlannerException.class)
                .hasMessageContainingAll("invalid twice", "Step 1", "Bank");
        assertThat(PROVIDER.requests()).hasSize(2);
    }

    @Test
    void should_pass_on_a_refusal_and_run_nothing() {
        reply("{\"steps\":[],\"refusal\":\"There is no browser.\"}");

        assertThat(PlanRunner.builder()
                        .runtime(runtime)
                        .build()
                        .run(plan().plan())
                        .reason())
                .isEqualTo("The planner refused: There is no browser.");
    }

    @ParameterizedTest
    @CsvSource({"401,refused the key", "429,rate limit", "500,fault on its server", "404,model's name"})
    void should_explain_a_providers_fault_without_quoting_it(int status, String explanation) {
        PROVIDER.replyNext(status, "{\"error\":{\"message\":\"Bad key sk-planted\"}}");

        assertThatThrownBy(this::plan)
                .hasMessageContaining(explanation)
                .hasMessageNotContaining("planted")
                .hasNoCause();
    }

    @Test
    void should_explain_a_timeout() {
        model.timeout(Duration.ofMillis(300));
        PROVIDER.stallNext(Duration.ofSeconds(5));

        assertThatThrownBy(this::plan).hasMessageContaining("did not answer in time");
    }

    @Test
    void should_let_the_model_retry_a_passing_fault() {
        model.maxRetries(1);
        PROVIDER.replyNext(429, "{}");
        reply(PLAN);

        assertThat(plan().calls()).isOne();
    }

    @Test
    void should_not_take_a_value_called_version_for_the_start_of_the_plan() {
        reply(PLAN.replace(
                "\"goal\"", "\"inputs\":{\"steps\":\"900\"},\"read\": {\"version\":\"the label\"},\"goal\""));

        assertThat(plan().plan().steps().get(0).read()).containsKey("version");
    }

    @Test
    void should_show_the_open_window_masked_and_read_a_subtask_that_begins_with_its_steps() {
        desktop.open("Notes", "Shopping").field("Item").value("PIN 918273");
        desktop.open("Bank", "Statement");
        reply(PLAN.replace("{\"app\"", "{\"steps\":[{\"do\":\"set\",\"target\":\"Item\",\"value\":\"Milk\"}],\"app\""));

        assertThat(plan().plan().steps().get(0).steps()).containsExactly(Instruction.set("Item", "Milk"));
        assertThat(PROVIDER.requests().get(0).body().toString())
                .contains("Item", "PIN [secret:pin]")
                .doesNotContain("918273", "Statement");
        assertThat(desktop.performed()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            'do':'click','target':'${read:a}'              | only a value may
            'do':'drag','target':'A','value':'${read:a}'   | cannot say where
            'do':'click','target':'#e4'                    | does not last
            'do':'set','target':'A','value':'${read:b}'    | no earlier step read
            """)
    void should_refuse_a_plan_whose_step_is_aimed_by_a_value_or_an_id(String step, String message) {
        assertThatThrownBy(() -> Plan.fromJson(
                        "{'steps':[{'goal':'g','verification':'v','read':{'a':'it'}},{'goal':'g','verification':'v','steps':[{"
                                + step + "}]}]}"))
                .hasMessageContainingAll("Step 2", message);
    }

    @Test
    void should_not_let_a_value_that_was_read_complete_a_reference() {
        SubtaskTemplate price = new SubtaskTemplate(Subtask.builder()
                .goal("g")
                .verify("v")
                .step(Instruction.set("Price", "$${read:a}"))
                .build());

        assertThat(price.filled(Map.of("a", new Value.Single("12"))).steps())
                .containsExactly(Instruction.set("Price", "$12"));
        assertThatThrownBy(() -> price.filled(Map.of("a", new Value.Single("{secret:pin}"))))
                .hasMessageContaining("not passed on");
    }
}

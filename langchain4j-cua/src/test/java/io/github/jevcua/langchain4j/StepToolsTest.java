package io.github.jevcua.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeClock;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.RowMatcher;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A planner looks and sends steps, and Jev is asked over HTTP only where there is something to decide. */
class StepToolsTest {
    private static final String DONE = "\\'Done\\' is shown";

    private final MockJev jev = MockJev.start();
    private final FakeClock clock = new FakeClock();
    private final FakeDesktop desktop = new FakeDesktop(clock);
    private final FakeControl window = desktop.open("Notes", "Shopping");
    private final FakeControl name = window.field("Name");
    private final JevRuntime runtime = JevRuntime.builder()
            .environment(jev.environment())
            .backend(desktop)
            .clock(clock)
            .allowApps("Notes")
            .allowRisks(Risk.DELETE)
            .decider("jev")
            .build();
    private final ToolProviderResult tools =
            CuaToolProvider.builder().runtime(runtime).build().provideTools(null);

    StepToolsTest() {
        window.button("Carry on").onClick(() -> window.add(Role.STATUS, "Done"));
    }

    @AfterEach
    void close() {
        runtime.close();
        jev.close();
    }

    @Test
    void should_look_and_then_run_fitting_steps_with_no_request() throws IOException {
        assertThat(call("observe", "{'app':'Notes'}")).isEqualTo("""
                window "Shopping"
                #e1 field "Name" = ""
                #e2 button "Carry on\"""");

        JsonNode reply = run(
                "{'do':'set','target':'#e1','value':'Ada'},{'do':'click','target':'Carry on'}",
                DONE,
                ",'thenObserve':true");

        assertThat(name.value()).isEqualTo("Ada");
        assertThat(reply.path("decided_by").asText()).isEqualTo("1-2 code");
        assertThat(reply.at("/news/0").asText()).contains("Done");
        assertThat(reply.path("outline").asText()).contains("#e1 field \"Name\" = \"Ada\"");
        assertThat(reply.has("history")).isFalse();
        assertThat(jev.requests()).isEmpty();
    }

    @Test
    void should_look_at_a_second_window_by_its_title_and_at_no_other_app() {
        desktop.open("Notes", "Preferences").checkbox("Wrap lines");
        desktop.open("Bank", "Statement").label("Balance 12");

        assertThat(call("observe", "{'app':'shopping'}")).contains("Carry on");
        assertThat(call("observe", "{'app':'Preferences'}")).contains("Wrap lines");
        assertThat(call("observe", "{'app':null,'find':'wrap','page':0}")).contains("Wrap lines");
        assertThat(call("observe", "{'app':'Statement'}")).contains("error").doesNotContain("Balance");
        assertThat(call("observe", "{'page':-1}")).contains("Count from 1");
        assertThat(desktop.performed()).isEmpty();
    }

    @Test
    void should_ask_one_small_question_about_a_doubtful_step() throws IOException {
        IntStream.range(0, 300).forEach(number -> window.button("Preset " + number));
        jev.script().pick("Carry onward", "Carry on");

        JsonNode reply =
                run("{'do':'set','target':'Name','value':'Ada'},{'do':'click','target':'Carry onward'}", DONE, "");

        assertThat(reply.path("status").asText()).isEqualTo("SUBTASK_COMPLETE");
        assertThat(reply.path("decided_by").asText()).isEqualTo("1 code, 2 jev");
        assertThat(reply.has("outline")).isFalse();
        assertThat(jev.requests()).singleElement().satisfies(request -> {
            assertThat(request.body().path("questions")).hasSize(1);
            assertThat(request.options("target")).hasSizeLessThanOrEqualTo(26).contains("none");
            assertThat(request.body().at("/questions/target/instructions").asText())
                    .contains("Tidy up", "click \"Carry onward\"");
            assertThat(request.tokens()).isLessThan(1_000);
        });
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void should_hand_back_the_step_and_the_screen_if_jev_picks_none_or_is_torn(boolean torn) throws IOException {
        FakeControl table = window.add(Role.TABLE, "Users");
        for (String user : List.of("Ann Lee", "Bob Ray")) {
            FakeControl row = table.add(Role.ROW, "");
            row.add(Role.CELL, user);
            row.button("Edit");
        }
        if (torn) {
            jev.script().pick("Edit", "Edit");
        }

        JsonNode reply = run("{'do':'set','target':'Name','value':'Ada'},{'do':'click','target':'Edit'}", DONE, "");

        assertThat(reply.path("reason").asText()).startsWith("Step 2 (click \"Edit\")");
        assertThat(reply.path("steps_done").asText()).isEqualTo("1 of 2");
        assertThat(reply.path("outline").asText()).contains("row \"Bob Ray\"");
        assertThat(jev.requests()
                        .get(0)
                        .body()
                        .at("/questions/target/criteria/c2")
                        .asText())
                .isEqualTo("button \"Edit\" in \"Bob Ray\"");
        assertThat(desktop.performed()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"Sort entries, 1", "Delete entries, 0"})
    void should_want_a_clearer_answer_before_a_risky_click(String label, int clicks) throws IOException {
        window.button(label);
        jev.replyNext(200, """
                {"answers":{"target":{"type":"choice","choice":"c1","probabilities":{"c1":0.8,"none":0.2}}}}""", Map.of());

        run("{'do':'click','target':'" + label + " now'}", DONE, "");

        assertThat(jev.requests()
                        .get(0)
                        .body()
                        .at("/questions/target/criteria/c1")
                        .asText())
                .contains(label);
        assertThat(desktop.performed()).hasSize(clicks);
    }

    @Test
    void should_ask_only_for_evidence_once_the_steps_are_done() throws IOException {
        jev.script().complete(RowMatcher.named("Done"));

        JsonNode reply = run("{'do':'click','target':'Carry on'}", "Everything went swimmingly", "");

        assertThat(reply.path("status").asText()).as(reply.toString()).isEqualTo("SUBTASK_COMPLETE");
        assertThat(jev.requests())
                .singleElement()
                .satisfies(
                        request -> assertThat(request.body().path("questions").fieldNames())
                                .toIterable()
                                .containsExactly("met_1", "proof_1"));
    }

    private JsonNode run(String steps, String criterion, String more) throws IOException {
        return Json.MAPPER.readTree(call(
                "executeSubtask",
                "{'goal':'Tidy up','steps':[%s],'verification':['%s']%s}".formatted(steps, criterion, more)));
    }

    private String call(String tool, String arguments) {
        return tools.toolExecutorByName(tool)
                .execute(
                        ToolExecutionRequest.builder()
                                .name(tool)
                                .arguments(arguments.replace('\'', '"'))
                                .build(),
                        null);
    }
}

package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.testkit.FakeControl;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class TaskToolsTest extends OnABench {
    @Test
    void should_take_a_model_from_start_to_report_by_the_calls_that_it_names() throws IOException {
        FakeControl name = window.field("Name");
        assertThat(call("describeTask", "", "ann").get("guide").asText()).contains("stop_before", "Shop");

        JsonNode started = call("startTask", """
                {"flow": {"app": "Shop", "steps": [{"enter": {"Name": "${name}"}}]}, "facts": null, "maxActions": "5"}""", "ann");
        String id = started.get("id").asText();
        assertThat(started.get("next")).hasToString("[\"continueTask\",\"cancelTask\"]");
        JsonNode done = call(
                "continueTask",
                "{\"id\": \" " + id + "\", \"inputs\": \"[{\\\"name\\\": \\\"name\\\", \\\"value\\\": \\\"Ada\\\"}]\"}",
                "ann");

        assertThat(done.get("state").asText()).isEqualTo("done");
        assertThat(name.value()).isEqualTo("Ada");
        assertThat(call("reportTask", "{\"id\": \"" + id + "\"}", "ann")
                        .get("actions")
                        .asInt())
                .isEqualTo(1);
        assertThat(call("listTasks", "{\"state\": \"DONE\"}", "ann").get("tasks"))
                .hasSize(1);
    }

    @Test
    void should_offer_no_way_to_approve_or_to_reach_another_conversations_task() throws IOException {
        bench.button("Pay", () -> {});
        JsonNode task = call("startTask", "{\"flow\": \"app: Shop\\nsteps: [Click Pay]\"}", "ann");
        String id = "\"id\": " + task.get("id");

        assertThat(task.get("state").asText()).isEqualTo("checkpoint");
        assertThat(task.get("next").toString()).doesNotContain("approve");
        assertThat(call("continueTask", "{" + id + ", \"approve\": true}", "ann")
                        .get("error")
                        .asText())
                .contains("Unknown field");
        assertThat(call("continueTask", "{" + id + ", \"outcome\": \"again\"}", "ann")
                        .get("error")
                        .asText())
                .contains("[done]");
        assertThat(call("cancelTask", "{" + id + "}", "bob").get("error").asText())
                .contains("There is no task");
        assertThat(call("listTasks", "{}", "bob").get("tasks")).isEmpty();
        assertThat(bench.pressed).isEmpty();
    }

    @Test
    void should_keep_an_answer_secret_when_told_to() throws IOException {
        FakeControl member = window.field("Member");
        String id = call("startTask", "{\"flow\": \"app: Shop\\nsteps: [enter: {Member: ${member}}]\"}", "ann")
                .get("id")
                .asText();

        call("continueTask", "{\"id\": \"" + id + "\", \"secret_inputs\": {\"member\": \"zx-99871\"}}", "ann");

        assertThat(member.value()).isEqualTo("zx-99871");
        assertThat(bench.stored(bench.tasks().report(id).task())).doesNotContain("zx-99871");
    }

    private JsonNode call(String tool, String arguments, String conversation) throws IOException {
        return Json.MAPPER.readTree(TaskToolProvider.of(bench.tasks()).provideTools(null).tools().entrySet().stream()
                .filter(offered -> offered.getKey().name().equals(tool))
                .findFirst()
                .orElseThrow()
                .getValue()
                .execute(
                        ToolExecutionRequest.builder()
                                .name(tool)
                                .arguments(arguments)
                                .build(),
                        conversation));
    }
}

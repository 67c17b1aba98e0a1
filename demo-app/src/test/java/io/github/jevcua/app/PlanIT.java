package io.github.jevcua.app;

import static io.github.jevcua.testkit.RowMatcher.any;
import static io.github.jevcua.testkit.RowMatcher.nameContaining;
import static io.github.jevcua.testkit.RowMatcher.named;
import static io.github.jevcua.testkit.RowMatcher.showing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Role;
import io.github.jevcua.sandbox.Sandbox;
import io.github.jevcua.testkit.MockJev;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Requests from end to end, with models on WireMock and real apps. -Djev.repeats=20 repeats the first. */
@EnabledOnOs(OS.LINUX)
class PlanIT {
    private static final String REQUEST = "work out 12 x 12, then write the result and today's date into a new file";
    private static final String MULTIPLY = """
            {"app": {"launch": "galculator"}, "goal": "Compute 12 x 12", "verification": ["The display shows 144"], "read": {"product": "the display"}}""";

    private final MockPlanner planner = new MockPlanner();
    private final Sandbox sandbox =
            Sandbox.builder().onlyApps("galculator", "org.xfce.mousepad").start();
    private final Map<String, String> environment = new HashMap<>(sandbox.environment());
    private final Path file = sandbox.home().resolve("answer.txt");
    private final LocalDate today = LocalDate.now(ZoneId.systemDefault());

    @BeforeEach
    void configure() {
        environment.putAll(planner.environment());
        environment.put("QUARKUS_CUA_ALLOWED_APPS", "galculator,mousepad");
    }

    @AfterEach
    void close() {
        planner.close();
        sandbox.close();
    }

    private String plan() {
        return """
                {"steps": [%s, {"app": {"launch": "mousepad"}, "inputs": {"text": "${read:product} %s", "path": "%s"},
                 "goal": "Type the text into the document, choose File > Save As, enter the path in the Name field and press Save",
                 "verification": ["The title shows \\"answer.txt\\""]}], "refusal": null}""".formatted(MULTIPLY, today, file);
    }

    static IntStream rounds() {
        return IntStream.range(0, Integer.getInteger("jev.repeats", 1));
    }

    @ParameterizedTest
    @MethodSource("rounds")
    void should_finish_a_request_across_two_apps_unattended(int round) throws Exception {
        planner.server.replyNext(500, "{}");
        planner.says("```json\n" + plan() + "\n```");
        try (MockJev jev = MockJev.start()) {
            jev.whenGoalContains("Compute")
                    .click("1")
                    .click("2")
                    .click("*")
                    .click("1")
                    .click("2")
                    .click("=")
                    .complete(showing("144"))
                    .read(showing("144"));
            jev.whenGoalContains("Save As")
                    .type("text", any(Role.TEXT_FIELD).noted("multiline"))
                    .click("Save As")
                    .type("path", "Name")
                    .click(named("Save").withRole(Role.BUTTON))
                    .complete(nameContaining("answer.txt").withRole(Role.WINDOW));
            jev.replyNext(529, "{}");
            environment.putAll(jev.environment());

            Jev.Ended ended = Jev.run(environment, "plan", "--request", REQUEST, "--yes", "--json");

            assertThat(ended.status()).as("round %d: %s", round, ended.err()).isZero();
            assertThat(file).hasBinaryContent(("144 " + today).getBytes(StandardCharsets.UTF_8));
            assertThat(ended.json().at("/totals/actions").asInt())
                    .isPositive()
                    .isEqualTo(ended.json().get("steps").findValues("actions_taken").stream()
                            .mapToInt(JsonNode::asInt)
                            .sum());
            assertThat(ended.json().at("/totals/decision_tokens").asInt()).isPositive();
            assertThat(ended.err()).contains("1 planner calls", "planner 100");
        }
    }

    @Test
    void should_save_a_plan_and_run_it_edited_with_no_planner_confirming_each_step() throws Exception {
        Path saved = sandbox.home().resolve("plan.json");
        planner.says(plan());
        assertThat(Jev.run(environment, "plan", "--request", REQUEST, "--save", saved.toString())
                        .out())
                .contains("Compute 12 x 12", "Stopped before step 1");
        Files.writeString(
                saved,
                Files.readString(saved)
                        .replace("12 x 12", "11 x 11")
                        .replace("shows 144", "shows 121")
                        .replace("\n", "\r\n"));
        environment.keySet().removeAll(planner.environment().keySet());

        Jev.Ended ended = Jev.run(Jev.builder(environment, "plan", "--file", saved.toString())
                .redirectInput(Files.writeString(sandbox.home().resolve("answers"), "what?\n Y \nyes\n")
                        .toFile()));

        assertThat(ended.status()).as(ended.out()).isZero();
        assertThat(file).hasContent("121 " + today);
    }

    @Test
    void should_stop_at_a_second_step_that_cannot_be_done_and_say_why() throws Exception {
        planner.says("""
                {"steps": [%s, {"goal": "Press the Teleport button", "verification": ["It has gone"]}, {"app": "mousepad", "goal": "Press Help", "verification": ["x"]}]}""".formatted(MULTIPLY));

        Jev.Ended ended = Jev.run(environment, "plan", "--request", REQUEST, "-y", "--json");

        assertThat(ended.status()).isOne();
        assertThat(ended.json().get("reason").asText())
                .startsWith("Step 2 did not complete")
                .contains("Teleport");
        assertThat(ended.json().get("steps")).hasSize(2);
    }

    @Test
    void should_run_the_agent_that_properties_alone_configure() throws Exception {
        planner.calls("executeSubtask", MULTIPLY);
        planner.server.replyNext(429, "{}");
        planner.says("It is 144.");

        Jev.Ended ended = Jev.run(environment, "ask", "What is 12 x 12?");

        assertThat(ended.status()).as(ended.err()).isZero();
        assertThat(ended.out()).containsOnlyOnce("SUBTASK_COMPLETE").contains("It is 144.");
        assertThat(planner.server.requests().get(2).body().toString()).contains("\\\"product\\\":\\\"144\\\"");
    }
}

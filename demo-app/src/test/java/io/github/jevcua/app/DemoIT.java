package io.github.jevcua.app;

import static io.github.jevcua.testkit.RowMatcher.any;
import static io.github.jevcua.testkit.RowMatcher.nameContaining;
import static io.github.jevcua.testkit.RowMatcher.showing;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Role;
import io.github.jevcua.testkit.MockJev;
import java.io.File;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class DemoIT {
    @TempDir
    Path out;

    private JsonNode demo(Map<String, String> environment, String... printed) throws Exception {
        Jev.Ended ended = Jev.run(environment, "demo", "--json", "--out", out.toString());
        assertThat(ended.status()).as(ended.err()).isZero();
        assertThat(ended.err())
                .contains("CLICK", "planner calls for")
                .contains(printed)
                .doesNotContain("\033", "WARN");
        JsonNode report = ended.json();
        assertThat(Path.of(report.get("file").asText())).hasContent("13");
        assertThat(report.get("subtasks").findValuesAsText("status"))
                .containsExactly("SUBTASK_COMPLETE", "SUBTASK_COMPLETE");
        return report;
    }

    @Test
    void should_compute_and_save_the_result_with_no_key() throws Exception {
        JsonNode report = demo(Map.of(), "look", "text area");

        assertThat(report.get("planner").asText()).contains("scripted");
        assertThat(report.get("decider").asText()).isEqualTo("local");
        assertThat(report.get("planner_calls").asInt())
                .as("a look and a call for each subtask, and one for the answer")
                .isEqualTo(report.get("subtasks").size() * 2 + 1);
        assertThat(report.get("subtasks").findValuesAsText("decided_by"))
                .isNotEmpty()
                .containsOnly("code");
        assertThat(ImageIO.read(new File(report.get("screenshot").asText())).getWidth())
                .isEqualTo(1280);
    }

    @Test
    void should_use_the_chat_model_that_a_key_gives_and_fail_if_the_file_is_not_written() throws Exception {
        try (MockPlanner planner = new MockPlanner()) {
            planner.calls("listApps", "{}");
            planner.says("All done, trust me.");

            Jev.Ended ended = Jev.run(planner.environment(), "demo", "--out", out.toString());

            assertThat(ended.out())
                    .as(ended.err())
                    .contains("deepseek-flash", "trust me", "2 planner calls for 0 UI actions");
            assertThat(ended.status()).isOne();
        }
    }

    @Test
    void should_do_the_same_from_goals_with_jev_served_by_wiremock() throws Exception {
        try (MockJev jev = MockJev.start();
                MockPlanner planner = new MockPlanner()) {
            planner.calls("executeSubtask", """
                    {"app":"galculator","goal":"Press 6, +, 7 and =","verification":"The display shows 13","read":{"result":"the display"}}""");
            planner.calls("executeSubtask", """
                    {"app":"mousepad","goal":"Type the result, then save it","inputs":{"result":"13"},"shortcuts":{"MOD+S":"Save"},
                     "verification":["The document shows 13","The window title has no '*'"]}""");
            planner.says("Saved.");
            Map<String, String> environment = new HashMap<>(planner.environment());
            environment.putAll(jev.environment());
            jev.whenGoalContains("Press 6")
                    .click("6")
                    .click("+")
                    .click("7")
                    .click("=")
                    .complete(showing("13"))
                    .read(showing("13"));
            jev.whenGoalContains("save")
                    .type("result", any(Role.TEXT_FIELD).noted("multiline"))
                    .press("MOD+S")
                    .complete(showing("13"), nameContaining("result-").withRole(Role.WINDOW));

            assertThat(demo(environment, "decider: jev").get("decider").asText())
                    .isEqualTo("jev");
            assertThat(jev.requests()).hasSizeGreaterThanOrEqualTo(8);
        }
    }
}

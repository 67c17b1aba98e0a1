package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs a private Linux desktop.")
class TaskIT extends OnASandbox {
    @Test
    void should_plan_pause_for_a_fact_and_go_on_in_another_process(@TempDir Path state) throws Exception {
        Process dialog = zenity("Guest", "--entry", "--text", "Name");
        try (MockPlanner planner = new MockPlanner()) {
            planner.says("""
                    {"steps": [{"open": "zenity"}, {"enter": {"Name": "${name}"}}, "Click OK"]}""");
            Map<String, String> environment = desktopWith(planner.environment());
            environment.putAll(Map.of("XDG_STATE_HOME", state.toString(), "WHO", "Ada Lovelace"));

            JsonNode asked = Jev.run(environment, "task", "Sign me in as a guest", "--allow", "zenity", "--json")
                    .json();
            assertThat(asked.get("fields")).hasToString("[\"name\"]");
            Jev.Ended done =
                    Jev.run(environment, "task", "continue", asked.get("id").asText(), "--secret", "name=WHO");

            assertThat(done.status()).as(done.out()).isZero();
            assertThat(done.out()).contains("CLICK \"OK\"").doesNotContain("Lovelace");
            assertThat(dialog.getInputStream()).hasContent("Ada Lovelace");
        }
    }

    @Test
    void should_name_the_faulty_step_of_a_flow_before_anything_runs(@TempDir Path folder) throws Exception {
        Path flow = Files.writeString(folder.resolve("flow.yaml"), "steps:\r\n- Click OK\r\n- read: the total\r\n");

        Jev.Ended ended = Jev.run(Map.of(), "flow", flow.toString());

        assertThat(ended.status()).isEqualTo(2);
        assertThat(ended.err()).contains("Step 2: into is missing");
    }
}

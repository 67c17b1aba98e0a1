package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.testkit.JevScript;
import io.github.jevcua.testkit.MockJev;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A run that has typed a secret and a name, and whose decider then stalls. */
@EnabledOnOs(OS.LINUX)
class InterruptedRunIT extends OnASandbox {
    private static final String SECRET = "4929-planted-7731";

    private final MockJev jev = MockJev.start();
    private Map<String, String> environment;
    private Process form;
    private Process run;

    @TempDir
    Path disk;

    @BeforeEach
    void runUntilItWaits() throws Exception {
        form = zenity("Account", "--forms", "--add-entry=Token", "--add-entry=Name");
        JevScript script = jev.script().type("token", "Token").type("name", "Name");
        IntStream.range(0, 5).forEach(i -> script.waitForChange());
        script.click("OK");
        Map<String, String> variables = new HashMap<>(jev.environment());
        variables.putAll(Map.of(
                "XDG_STATE_HOME",
                disk.toString(),
                "MY_TOKEN",
                SECRET,
                "QUARKUS_CUA_TRACES_FULL_TEXT",
                "true",
                "QUARKUS_LOG_LEVEL",
                "DEBUG"));
        environment = desktopWith(variables);
        run = owned(Jev.builder(
                        environment,
                        "run",
                        "--window",
                        "Account",
                        "--goal",
                        "Fill it in",
                        "--verify",
                        "It is closed",
                        "--input",
                        "name=Ada",
                        "--secret",
                        "token=MY_TOKEN")
                .redirectErrorStream(true)
                .redirectOutput(disk.resolve("log.txt").toFile())
                .start());
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .until(() -> Files.readString(disk.resolve("log.txt")).contains("3  WAIT"));
        jev.latency(Duration.ofSeconds(9));
    }

    @AfterEach
    void stopJev() {
        jev.close();
    }

    @Test
    void should_leave_every_finished_step_and_no_secret_after_kill_9() throws Exception {
        run.destroyForcibly().waitFor();

        JsonNode entries = Jev.run(desktopWith(Map.of("XDG_STATE_HOME", disk.toString())), "trace", "last")
                .json()
                .get("entries");

        assertThat(entries.findValuesAsText("value")).containsExactly("[secret:token]", "Ada");
        assertThat(entries.findValuesAsText("type")).doesNotContain("end");
        try (Stream<Path> files = Files.walk(disk)) {
            assertThat(files.filter(Files::isRegularFile))
                    .hasSize(2)
                    .allSatisfy(file -> assertThat(file).content().doesNotContain("planted", jev.apiKey()));
        }
        assertThat(jev.requests())
                .isNotEmpty()
                .allSatisfy(request -> assertThat(request.body().toString()).doesNotContain("planted"));
    }

    @Test
    void should_keep_a_second_program_out_and_stop_on_a_signal_with_the_app_left_open() throws Exception {
        Jev.Ended second = Jev.run(
                sandbox.environment(),
                "run",
                "--window",
                "Account",
                "--goal",
                "Press Cancel",
                "--verify",
                "The dialog is closed",
                "--json");
        assertThat(second.json().get("reason_code").asText()).isEqualTo("DESKTOP_BUSY");

        run.destroy();
        run.waitFor();

        assertThat(form.isAlive()).isTrue();
        assertThat(disk.resolve("log.txt")).content().contains("STOPPED");
    }
}

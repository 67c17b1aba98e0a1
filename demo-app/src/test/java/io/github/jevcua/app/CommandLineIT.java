package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class CommandLineIT extends OnASandbox {
    @Test
    void should_fill_a_form_with_an_input_and_a_secret_that_it_never_prints() throws Exception {
        Process form = zenity("Sign in", "--forms", "--add-entry=Last name", "--add-password=Password");
        Map<String, String> environment = desktopWith(Map.of("MY_WORD", "hunter2-77"));

        Jev.Ended ended = Jev.run(
                environment,
                "run",
                "--window",
                "sign in",
                "--goal",
                "Enter the surname and the password, then press OK",
                "--input",
                "surname=@Zoë=1",
                "--secret",
                "password=MY_WORD",
                "--verify",
                "The dialog is closed",
                "--json");

        assertThat(ended.status()).as(ended.err()).isZero();
        assertThat(form.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("@Zoë=1|hunter2-77");
        assertThat(ended.json().get("status").asText()).isEqualTo("SUBTASK_COMPLETE");
        assertThat(ended.out() + ended.err()).doesNotContain("hunter2");
    }

    @Test
    void should_hand_back_a_risky_answer_until_its_kind_is_allowed(@TempDir Path folder) throws Exception {
        Process question = zenity("Tidy up", "--question", "--text=Delete 3 files?");
        Path payload = Files.writeString(
                folder.resolve("task.json"),
                "\ufeff{\r\n\"app\":{\"process\":\"zenity\",\"window\":\"Tidy up\"},\"goal\":\"Press Yes\",\"verification\":\"The dialog is closed\"}\r\n");

        Jev.Ended refused = Jev.run(sandbox.environment(), "run", "--payload", payload.toString());
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.out()).contains("NEEDS_APPROVAL").doesNotContain("\033");
        assertThat(question.isAlive()).isTrue();

        assertThat(Jev.run(sandbox.environment(), "run", "--payload", payload.toString(), "--allow-risk", "Delete")
                        .status())
                .isZero();
        assertThat(question.waitFor()).isZero();
    }

    @Test
    void should_probe_an_app_on_a_private_desktop() throws Exception {
        String[] inside = Stream.concat(
                        Stream.of("sandbox", "--"), Jev.command("probe", "--launch", "galculator", "--json").stream())
                .toArray(String[]::new);

        JsonNode probe = Jev.run(Map.of(), inside).json();

        assertThat(probe.get("window").asText()).isEqualTo("galculator");
        assertThat(probe.get("elements"))
                .anyMatch(element -> element.get("name").asText().equals("7")
                        && element.get("actions").toString().contains("CLICK"));
    }

    @Test
    void should_keep_the_users_own_config_and_traces_inside_a_sandbox(@TempDir Path home) throws Exception {
        Files.writeString(
                Files.createDirectories(home.resolve(".config/jev")).resolve("config.properties"),
                "quarkus.cua.traces.full-text=true\nquarkus.cua.desktop.DISPLAY=nowhere\n");
        Map<String, String> user = Map.of("XDG_CONFIG_HOME", home + "/.config", "XDG_STATE_HOME", home + "/state");
        List<String> run =
                Jev.command("run", "--launch", "galculator", "--goal", "Press 7", "--verify", "The display shows 7");

        Jev.Ended inside = Jev.run(
                user, Stream.concat(Stream.of("sandbox", "--"), run.stream()).toArray(String[]::new));

        assertThat(inside.status()).as(inside.toString()).isZero();
        assertThat(Jev.run(user, "trace", "last").json().get("full_text").asBoolean())
                .isTrue();
    }

    @Test
    void should_pass_its_selftest_on_a_private_desktop() throws Exception {
        Jev.Ended ended = Jev.run(Map.of(), "selftest");

        assertThat(ended.out())
                .as(ended.err())
                .contains("back end atspi, private desktop", "PASSED  types any Unicode", "Every check passed.");
        assertThat(ended.status()).isZero();
    }

    @Test
    void should_say_what_is_missing_where_there_is_no_desktop() throws Exception {
        JsonNode status = Jev.run(Map.of("TYPESAFE_API_KEY", "sk-planted"), "status", "--json")
                .json();

        assertThat(status.get("ready").asBoolean()).isFalse();
        assertThat(status.get("decider").asText()).isEqualTo("jev");
        assertThat(status.toString()).contains("jev sandbox").doesNotContain("sk-planted");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "run --goal g|--verify",
                "run --goal g --verify v --shortcut MOD+=x|malformed",
                "run --goal g --verify v --decider jev|no key",
                "fly|fly"
            })
    void should_exit_with_2_and_one_line_on_wrong_use(String arguments, String cause) throws Exception {
        Jev.Ended ended = Jev.run(Map.of(), arguments.split(" "));

        assertThat(ended.status()).isEqualTo(2);
        assertThat(ended.out()).isEmpty();
        assertThat(ended.err()).contains(cause).hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource({
        "QUARKUS_CUA_MAX_ACTIONS,0,quarkus.cua.max-actions",
        "QUARKUS_CUA_READ_ONLY,ture,quarkus.cua.read-only",
        "JEV_ENV_FILE,/no/such/file,JEV_ENV_FILE"
    })
    void should_name_a_wrong_setting_in_one_line(String variable, String value, String cause) throws Exception {
        Jev.Ended ended = Jev.run(Map.of(variable, value), "access");

        assertThat(ended.status()).isEqualTo(2);
        assertThat(ended.err()).contains(cause).hasLineCount(1);
    }

    @Test
    void should_show_no_secret_input_of_a_plan_that_has_not_run(@TempDir Path folder) throws Exception {
        Path plan = Files.writeString(folder.resolve("plan.json"), """
                {"steps": [{"app": "Notes", "goal": "Enter hunter\\"2", "verification": ["In"], "inputs": {"password": "hunter\\"2", "pin": "1"}}]}""");

        Jev.Ended ended = Jev.run(Map.of(), "plan", "--file", plan.toString(), "--json");

        assertThat(ended.json().at("/plan/steps/0/goal").asText()).isEqualTo("Enter [secret:password]");
        assertThat(ended.out() + ended.err()).doesNotContain("hunter");
    }
}

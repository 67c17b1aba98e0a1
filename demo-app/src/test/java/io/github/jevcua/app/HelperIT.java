package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(OS.LINUX)
class HelperIT extends OnASandbox {
    private final Map<String, String> environment = desktopWith(Map.of("QUARKUS_CUA_ISOLATION", "helper"));

    @Test
    void should_work_through_a_helper_from_the_packaged_app() throws Exception {
        Process form = zenity("Visitor", "--forms", "--add-entry=Name");

        assertThat(Jev.run(environment, "status").out()).contains("Helper process", "Tesseract");
        Jev.Ended ended = Jev.run(
                environment,
                "run",
                "--window",
                "Visitor",
                "--goal",
                "Enter the name, then press OK",
                "--input",
                "name=Zoë",
                "--verify",
                "The dialog is closed");

        assertThat(ended.status()).as(ended.out() + ended.err()).isZero();
        assertThat(form.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("Zoë");
    }
}

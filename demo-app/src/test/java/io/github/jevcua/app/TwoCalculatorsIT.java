package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.sandbox.Sandbox;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(OS.LINUX)
class TwoCalculatorsIT {
    @TempDir
    Path share;

    @Test
    void should_find_only_the_calculator_that_the_sandbox_offers() throws Exception {
        Files.writeString(Files.createDirectory(share.resolve("applications")).resolve("other.desktop"), """
                [Desktop Entry]
                Type=Application
                Name=Calculator
                Exec=zenity --info --title Other
                """);

        assertThat(windowOfCalculator("galculator", "other")).isEqualTo("Other");
        assertThat(windowOfCalculator("galculator")).isEqualTo("galculator");
    }

    private String windowOfCalculator(String... offered) throws Exception {
        try (Sandbox sandbox = Sandbox.builder()
                .environment("XDG_DATA_DIRS", share + ":/usr/share")
                .onlyApps(offered)
                .start()) {
            Jev.Ended probe = Jev.run(sandbox.environment(), "probe", "--launch", "Calculator", "--json");
            assertThat(probe.status()).as(probe.err()).isZero();
            return probe.json().get("window").asText();
        }
    }
}

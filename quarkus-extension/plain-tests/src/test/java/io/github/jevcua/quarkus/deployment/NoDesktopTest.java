package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import io.quarkus.test.QuarkusUnitTest;
import io.smallrye.health.SmallRyeHealthReporter;
import jakarta.inject.Inject;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

@EnabledOnOs(OS.LINUX)
@Tag("slow")
class NoDesktopTest {

    @RegisterExtension
    static final QuarkusUnitTest APP =
            new QuarkusUnitTest().withEmptyApplication().overrideConfigKey("quarkus.cua.devservices.enabled", "false");

    @Inject
    SmallRyeHealthReporter health;

    @Test
    void should_start_and_say_in_its_health_check_that_there_is_no_desktop() {
        assertThat(health.getReadiness().isDown()).isTrue();
        assertThat(health.getReadiness().getPayload().toString()).contains("desktop", "DISPLAY is not set");
    }
}

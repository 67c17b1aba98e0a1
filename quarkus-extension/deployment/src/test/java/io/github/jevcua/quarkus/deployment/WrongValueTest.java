package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import io.quarkus.test.QuarkusUnitTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class WrongValueTest {

    @RegisterExtension
    static final QuarkusUnitTest APP = new QuarkusUnitTest()
            .withEmptyApplication()
            .overrideConfigKey("quarkus.devservices.enabled", "false")
            .overrideRuntimeConfigKey("quarkus.cua.confidence-gate", "70")
            .assertException(failure ->
                    assertThat(failure).hasMessageContainingAll("quarkus.cua.confidence-gate", "from 0 to 1"));

    @Test
    void should_stop_start_up_and_name_the_property() {
        fail("The application started.");
    }
}

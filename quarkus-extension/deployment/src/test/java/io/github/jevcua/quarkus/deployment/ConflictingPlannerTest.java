package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.fail;

import dev.langchain4j.model.chat.ChatModel;
import io.quarkus.test.QuarkusUnitTest;
import jakarta.inject.Singleton;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

@Tag("slow")
class ConflictingPlannerTest {

    @RegisterExtension
    static final QuarkusUnitTest APP = new QuarkusUnitTest()
            .withApplicationRoot(jar -> jar.addClass(OwnModel.class))
            .overrideConfigKey("quarkus.devservices.enabled", "false")
            .overrideRuntimeConfigKey("quarkus.cua.planner.model", "other")
            .assertException(failure ->
                    assertThat(failure).hasMessageContainingAll("quarkus.cua.planner.model", "ChatModel bean"));

    @Singleton
    static class OwnModel implements ChatModel {}

    @Test
    void should_stop_start_up_and_name_both_settings() {
        fail("The application started.");
    }
}

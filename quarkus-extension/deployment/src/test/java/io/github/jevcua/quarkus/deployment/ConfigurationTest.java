package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.quarkus.internal.CuaConfig.Decider;
import io.github.jevcua.quarkus.internal.Deciders;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.MockJev;
import io.github.jevcua.testkit.ScriptedPolicy;
import io.quarkus.test.QuarkusUnitTest;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** No beans of the application's, and no AI service. */
@Tag("slow")
class ConfigurationTest {

    @RegisterExtension
    static final QuarkusUnitTest APP = new QuarkusUnitTest()
            .withEmptyApplication()
            .overrideConfigKey("quarkus.devservices.enabled", "false")
            .overrideRuntimeConfigKey("quarkus.cua.access", "ALL")
            .overrideRuntimeConfigKey("quarkus.cua.allowed-risks", "Send, delete")
            .overrideRuntimeConfigKey("quarkus.cua.max-actions", "1")
            .overrideRuntimeConfigKey("quarkus.cua.secrets.pin", "4711")
            .overrideRuntimeConfigKey("quarkus.cua.secret-bindings.pin", "Safe,https://bank.example")
            .overrideRuntimeConfigKey("quarkus.cua.jev.api-key", "${test.jev.key}")
            .overrideRuntimeConfigKey("quarkus.cua.jev.base-url", "${test.jev.url}")
            .overrideRuntimeConfigKey("quarkus.cua.jev.model", "jev-1.14.0")
            .setBeforeAllCustomizer(Server::start)
            .setAfterAllCustomizer(Server::stop);

    /** It lives outside the application's class loader, so its address travels in system properties. */
    static final class Server {
        private static MockJev jev;

        static void start() {
            jev = MockJev.start();
            jev.script().click("Delete").click("Next");
            System.setProperty("test.jev.key", jev.apiKey());
            System.setProperty("test.jev.url", jev.baseUrl());
        }

        static void stop() {
            jev.close();
        }

        private Server() {}
    }

    @Inject
    JevRuntime runtime;

    @Inject
    Instance<JevRuntime.Builder> builders;

    @Inject
    Deciders deciders;

    @Test
    void should_start_without_a_desktop_and_choose_jev_for_its_key() {
        assertThat(runtime.decider()).isEqualTo("jev");
        assertThat(runtime.secretNames()).containsExactly("pin");
    }

    @Test
    void should_hand_out_builders_that_hold_the_configured_rules_and_server() {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl list = desktop.open("Notes", "Notes");
        list.button("Delete").onClick(() -> list.label("One fewer"));
        list.button("Next");

        try (JevRuntime adjusted = builders.get().backend(desktop).build()) {
            SubtaskResult result = adjusted.execute(
                    Subtask.builder().goal("Delete, then go on").verify("Done").build());

            assertThat(result.reasonCode()).as(result.reason()).isEqualTo(ReasonCode.BUDGET);
            assertThat(result.riskyActions()).hasSize(1);
        }
        assertThat(builders.get()).isNotSameAs(builders.get());
    }

    @Test
    void should_type_a_bound_secret_nowhere_else() {
        FakeDesktop desktop = new FakeDesktop();
        FakeControl field = desktop.open("Notes", "Notes").field("PIN");

        try (JevRuntime adjusted = builders.get()
                .backend(desktop)
                .policy(new ScriptedPolicy().type("PIN", "pin"))
                .build()) {
            SubtaskResult result = adjusted.execute(Subtask.builder()
                    .goal("Enter the PIN")
                    .input("pin", "${secret:pin}")
                    .verify("Done")
                    .build());

            assertThat(result.reason()).contains("bound", "Safe, https://bank.example");
            assertThat(field.value()).isEmpty();
        }
    }

    @Test
    void should_refuse_the_chat_decider_without_a_model() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> deciders.use(List.of(Decider.LOCAL, Decider.CHAT), builders.get()))
                .withMessageContaining("ChatModel bean");
    }
}

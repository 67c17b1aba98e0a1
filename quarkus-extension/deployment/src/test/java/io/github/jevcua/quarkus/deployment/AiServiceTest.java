package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.UserMessage;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.quarkus.CuaToolProviderSupplier;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import io.quarkiverse.langchain4j.RegisterAiService;
import io.quarkus.test.QuarkusUnitTest;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Real quarkus-langchain4j services, on LangChain4j 1.14.1, with the application's own beans. */
@Tag("slow")
class AiServiceTest {

    @RegisterExtension
    static final QuarkusUnitTest APP = new QuarkusUnitTest()
            .withApplicationRoot(jar -> jar.addClasses(Host.class, Planner.class, WithDesktop.class, Without.class))
            .overrideConfigKey("quarkus.devservices.enabled", "false")
            .overrideRuntimeConfigKey("quarkus.cua.allowed-apps", "Calculator, Mail");

    @ApplicationScoped
    @RegisterAiService(chatLanguageModelSupplier = Planner.class, toolProviderSupplier = CuaToolProviderSupplier.class)
    public interface WithDesktop {
        String chat(@MemoryId String conversation, @UserMessage String request);
    }

    @ApplicationScoped
    @RegisterAiService(chatLanguageModelSupplier = Planner.class)
    public interface Without {
        String chat(@MemoryId String conversation, @UserMessage String request);
    }

    @Inject
    WithDesktop withDesktop;

    @Inject
    Without without;

    @Inject
    Host host;

    @Test
    void should_drive_the_desktop_with_the_applications_beans() {
        String reply = withDesktop.chat("ada", "send");

        assertThat(reply).contains("SUBTASK_COMPLETE").doesNotContain("hunter2");
        assertThat(host.log).containsExactly("started for ada", "approved for ada", "sent hunter2");
    }

    @Test
    void should_give_no_tools_to_a_service_that_did_not_ask() {
        assertThat(without.chat("bob", "send")).isEqualTo("no tools");
    }

    @Test
    void should_hand_broken_arguments_back_to_the_model() {
        assertThat(withDesktop.chat("cy", "garble")).contains("fix the arguments");
    }

    @Test
    void should_be_running_on_a_langchain4j_without_decision_models() {
        assertThat(ChatModel.class.getResource("/dev/langchain4j/model/decision/DecisionModel.class"))
                .isNull();
    }

    @Singleton
    public static class Host {
        final List<String> log = new CopyOnWriteArrayList<>();

        @Produces
        @Singleton
        FakeDesktop desktop() {
            FakeDesktop desktop = new FakeDesktop();
            FakeControl mail = desktop.open("Mail", "Draft");
            FakeControl code = mail.field("Code");
            mail.button("Send").onClick(() -> {
                log.add("sent " + code.value());
                mail.label("Message sent");
            });
            return desktop;
        }

        @Produces
        DecisionPolicy policy() {
            return new ScriptedPolicy().type("Code", "code").click("Send").complete("Message sent");
        }

        @Produces
        SecretSource secrets() {
            return SecretSource.of(Map.of("CODE", "hunter2"));
        }

        @Produces
        Approver approver() {
            return request -> {
                log.add("approved for " + request.context().get("memory_id"));
                return CompletableFuture.completedFuture(Approval.GRANT);
            };
        }

        @Produces
        RunListener listener() {
            return event -> {
                if (event instanceof RunEvent.Started started) {
                    log.add("started for " + started.context().get("memory_id"));
                }
            };
        }
    }

    /** Calls the tool if it has it, and repeats the tool's reply. */
    public static class Planner implements Supplier<ChatModel> {
        private static final String SUBTASK = """
                {"app": "Mail", "goal": "Enter the code and send", "verification": ["It says \\"Message sent\\""],
                 "inputs": [{"name": "code", "value": "${secret:CODE}"}]}""";

        @Override
        public ChatModel get() {
            return new ChatModel() {
                @Override
                public ChatResponse doChat(ChatRequest request) {
                    return ChatResponse.builder()
                            .aiMessage(answer(request))
                            .tokenUsage(new TokenUsage(0, 0))
                            .build();
                }
            };
        }

        static AiMessage answer(ChatRequest request) {
            ChatMessage last = request.messages().get(request.messages().size() - 1);
            if (last instanceof ToolExecutionResultMessage result) {
                return AiMessage.from(result.text());
            }
            if (request.toolSpecifications().isEmpty()) {
                return AiMessage.from("no tools");
            }
            return AiMessage.from(ToolExecutionRequest.builder()
                    .id("1")
                    .name("executeSubtask")
                    .arguments(last.toString().contains("garble") ? "{\"goal\": " : SUBTASK)
                    .build());
        }
    }
}

package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.chat.response.StreamingChatResponseHandler;
import dev.langchain4j.model.output.TokenUsage;
import dev.langchain4j.service.MemoryId;
import dev.langchain4j.service.UserMessage;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.quarkus.CuaToolProviderSupplier;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import io.micrometer.core.instrument.Metrics;
import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.opentelemetry.sdk.testing.exporter.InMemorySpanExporter;
import io.opentelemetry.sdk.trace.data.SpanData;
import io.quarkiverse.langchain4j.RegisterAiService;
import io.quarkus.arc.Arc;
import io.quarkus.test.QuarkusUnitTest;
import io.smallrye.mutiny.Multi;
import io.smallrye.mutiny.subscription.Cancellable;
import io.vertx.core.Context;
import io.vertx.core.Vertx;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.Produces;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A streaming service whose model answers on the event loop, as real ones do, in an application with metrics and tracing. */
@Tag("slow")
class StreamingTest {

    @RegisterExtension
    static final QuarkusUnitTest APP = new QuarkusUnitTest()
            .withApplicationRoot(jar -> jar.addClasses(Host.class, Model.class, Assistant.class))
            .overrideConfigKey("quarkus.otel.bsp.schedule.delay", "50ms")
            .overrideRuntimeConfigKey("quarkus.cua.allowed-apps", "Notes");

    @ApplicationScoped
    @RegisterAiService(
            streamingChatLanguageModelSupplier = Model.class,
            toolProviderSupplier = CuaToolProviderSupplier.class)
    public interface Assistant {
        Multi<String> chat(@MemoryId String conversation, @UserMessage String request);
    }

    @Inject
    Assistant assistant;

    @Inject
    Host host;

    @Inject
    Vertx vertx;

    @BeforeEach
    void reset() {
        host.results.clear();
        host.threads.clear();
        host.bold.state(State.CHECKED, false);
    }

    @Test
    void should_run_a_five_second_subtask_on_a_worker_and_end_the_stream_normally() throws Exception {
        SimpleMeterRegistry meters = new SimpleMeterRegistry();
        Metrics.addRegistry(meters);
        host.thinking = new CompletableFuture<Boolean>().completeOnTimeout(true, 5, TimeUnit.SECONDS);
        CompletableFuture<List<String>> streamed = new CompletableFuture<>();

        vertx.runOnContext(loop -> assistant
                .chat("ann", "tick")
                .collect()
                .asList()
                .subscribe()
                .with(streamed::complete, streamed::completeExceptionally));

        assertThat(String.join("", streamed.get(1, TimeUnit.MINUTES))).contains("SUBTASK_COMPLETE");
        assertThat(host.threads).containsOnly("worker");
        assertThat(meters.get("cua.subtasks").tag("reason", "VERIFIED").timer().count())
                .isOne();
        assertThat(meters.get("cua.actions").tag("operation", "CLICK").counter().count())
                .isOne();
        await().atMost(Duration.ofMinutes(1)).untilAsserted(() -> {
            List<SpanData> spans = host.spans.getFinishedSpanItems();
            assertThat(spans)
                    .filteredOn(span -> span.getName().equals("cua.step"))
                    .singleElement()
                    .satisfies(step -> assertThat(spans)
                            .filteredOn(span -> span.getSpanId().equals(step.getParentSpanId()))
                            .extracting(SpanData::getName)
                            .containsExactly("cua.subtask"));
        });
    }

    @Test
    void should_send_no_input_after_the_subscriber_cancels() {
        host.thinking = new CompletableFuture<>();
        Cancellable subscription = assistant.chat("bob", "tick").subscribe().with(text -> {}, failure -> {});
        await().atMost(Duration.ofMinutes(1)).until(() -> !host.threads.isEmpty());

        subscription.cancel();
        host.thinking.complete(true);

        await().atMost(Duration.ofMinutes(1)).until(() -> !host.results.isEmpty());
        assertThat(host.results).extracting(SubtaskResult::reasonCode).containsExactly(ReasonCode.STOPPED);
        assertThat(host.bold.element().is(State.CHECKED)).isFalse();
    }

    @Singleton
    public static class Host {
        @Produces
        @Singleton
        final FakeDesktop desktop = new FakeDesktop();

        @Produces
        @Singleton
        final InMemorySpanExporter spans = InMemorySpanExporter.create();

        final FakeControl bold = desktop.open("Notes", "Untitled").checkbox("Bold");
        final List<SubtaskResult> results = new CopyOnWriteArrayList<>();
        final List<String> threads = new CopyOnWriteArrayList<>();
        volatile CompletableFuture<Boolean> thinking;

        @Produces
        DecisionPolicy policy() {
            ScriptedPolicy script = new ScriptedPolicy().click("Bold").complete("Bold");
            return (situation, deadline) -> {
                threads.add(Context.isOnEventLoopThread() ? "event loop" : "worker");
                return thinking.thenCompose(done -> script.decide(situation, deadline));
            };
        }

        void finished(@Observes RunEvent.Finished finished) {
            results.add(finished.result());
        }
    }

    public static class Model implements Supplier<StreamingChatModel> {
        @Override
        public StreamingChatModel get() {
            return new StreamingChatModel() {
                @Override
                public void doChat(ChatRequest request, StreamingChatResponseHandler handler) {
                    Arc.container().instance(Vertx.class).get().runOnContext(loop -> {
                        AiMessage answer = AiMessage.from(ToolExecutionRequest.builder()
                                .id("1")
                                .name("executeSubtask")
                                .arguments("{'goal':'Tick Bold','verification':'Bold is ticked'}")
                                .build());
                        if (request.messages().get(request.messages().size() - 1)
                                instanceof ToolExecutionResultMessage result) {
                            handler.onPartialResponse(result.text());
                            answer = AiMessage.from(result.text());
                        }
                        handler.onCompleteResponse(ChatResponse.builder()
                                .aiMessage(answer)
                                .tokenUsage(new TokenUsage(0, 0))
                                .build());
                    });
                }
            };
        }
    }
}

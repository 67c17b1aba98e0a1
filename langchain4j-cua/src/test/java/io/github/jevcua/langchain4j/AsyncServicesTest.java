package io.github.jevcua.langchain4j;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.langchain4j.agent.tool.P;
import dev.langchain4j.agent.tool.Tool;
import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.model.chat.StreamingChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatModelStreamingEvent;
import dev.langchain4j.model.chat.response.CompleteResponse;
import dev.langchain4j.service.AiServiceStreamingEvent;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.testkit.FakeClock;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedChatModel;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Flow;
import java.util.concurrent.SubmissionPublisher;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** An approval that nobody answers holds a subtask until it is cancelled. */
class AsyncServicesTest {
    private static final Duration LONG = Duration.ofSeconds(60);

    interface Assistant {
        CompletableFuture<String> chat(String request);
    }

    interface Streamer {
        Flow.Publisher<AiServiceStreamingEvent> chat(String request);
    }

    private final FakeClock clock = new FakeClock();
    private final FakeDesktop desktop = new FakeDesktop(clock);
    private final FakeControl window = desktop.open("Notes", "Shopping");
    private final List<Integer> clicked = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Boolean> asked = new CompletableFuture<>();
    private final CompletableFuture<SubtaskResult> finished = new CompletableFuture<>();
    private final JevRuntime runtime = JevRuntime.builder()
            .environment(Map.of())
            .backend(desktop)
            .clock(clock)
            .decider("local")
            .allowApps("Notes")
            .approver(request -> {
                asked.complete(true);
                return new CompletableFuture<Approval>();
            })
            .listener(event -> {
                if (event instanceof RunEvent.Finished end) {
                    finished.complete(end.result());
                }
            })
            .build();
    private final CuaToolProvider tools =
            CuaToolProvider.builder().runtime(runtime).build();
    private final ScriptedChatModel model = new ScriptedChatModel();

    AsyncServicesTest() {
        window.button("Delete");
        IntStream.range(0, 8)
                .forEach(number -> window.button("Page " + number).onClick(() -> {
                    clicked.add(number);
                    window.label("Seen " + number);
                }));
    }

    @AfterEach
    void close() {
        runtime.close();
    }

    @Test
    void should_run_the_calls_of_one_reply_in_their_order() {
        model.then(request -> AiMessage.from(IntStream.range(0, 8)
                        .mapToObj(number -> ToolExecutionRequest.builder()
                                .id("c" + number)
                                .name("executeSubtask")
                                .arguments(click("Page " + number, "Seen " + number))
                                .build())
                        .toList()))
                .says("Done.");

        assertThat(assistant().chat("Go")).succeedsWithin(LONG).isEqualTo("Done.");
        assertThat(clicked).containsExactly(0, 1, 2, 3, 4, 5, 6, 7);
        assertThat(model.toolResults()).hasSize(8).allMatch(reply -> reply.contains("SUBTASK_COMPLETE"));
    }

    @Test
    void should_stop_the_subtask_of_a_future_that_is_cancelled() {
        model.calls("executeSubtask", click("Delete", "Gone"));
        CompletableFuture<String> answer = assistant().chat("Go");
        assertThat(asked).succeedsWithin(LONG);

        answer.cancel(true);

        assertStopped();
    }

    @Test
    void should_finish_a_stream() {
        model.calls("executeSubtask", click("Page 3", "Seen 3")).says("Done.");
        Listener listener = new Listener();

        streamer().chat("Go").subscribe(listener);

        assertThat(listener.ended).succeedsWithin(LONG);
        assertThat(model.toolResults()).singleElement().asString().contains("SUBTASK_COMPLETE");
    }

    @Test
    void should_stop_the_subtask_of_a_stream_that_is_cancelled() {
        model.calls("executeSubtask", click("Delete", "Gone"));
        Listener listener = new Listener();
        streamer().chat("Go").subscribe(listener);
        assertThat(asked).succeedsWithin(LONG);

        listener.subscription.join().cancel();

        assertStopped();
    }

    @Test
    void should_keep_another_tools_exception_from_the_model() {
        model.calls("balance", "{\"account\":\"none\"}");
        Assistant assistant = tools.serviceBuilder(Assistant.class)
                .tools(new Bank())
                .chatModel(model)
                .build();

        assertThat(assistant.chat("Go"))
                .failsWithin(LONG)
                .withThrowableThat()
                .withMessageContaining("For input string");
        assertThat(model.requests()).hasSize(1);
    }

    @Test
    void should_say_what_is_wrong_with_a_script() {
        model.calls("fly", "{}");

        assertThatThrownBy(() -> assistant().chat("Go").join()).hasMessageContaining("calls fly, but");
        assertThatThrownBy(() -> model.chat("Go")).hasMessageContaining("no reply for request 2");
    }

    private void assertStopped() {
        assertThat(finished)
                .succeedsWithin(LONG)
                .extracting(SubtaskResult::reasonCode)
                .isEqualTo(ReasonCode.STOPPED);
        assertThat(desktop.performed()).isEmpty();
    }

    private Assistant assistant() {
        return tools.serviceBuilder(Assistant.class).chatModel(model).build();
    }

    private Streamer streamer() {
        return tools.serviceBuilder(Streamer.class)
                .streamingChatModel(new StreamingChatModel() {
                    @Override
                    public Flow.Publisher<ChatModelStreamingEvent> doChat(ChatRequest request) {
                        return subscriber -> {
                            try (SubmissionPublisher<ChatModelStreamingEvent> events = new SubmissionPublisher<>()) {
                                events.subscribe(subscriber);
                                events.submit(new CompleteResponse(model.chat(request)));
                            }
                        };
                    }
                })
                .build();
    }

    private static String click(String button, String shown) {
        return """
                {"goal":"Go on","steps":[{"do":"click","target":"%s"}],"verification":["'%s' is shown"]}""".formatted(button, shown);
    }

    private static final class Listener implements Flow.Subscriber<AiServiceStreamingEvent> {
        final CompletableFuture<Flow.Subscription> subscription = new CompletableFuture<>();
        final CompletableFuture<Boolean> ended = new CompletableFuture<>();

        @Override
        public void onSubscribe(Flow.Subscription given) {
            subscription.complete(given);
            given.request(Long.MAX_VALUE);
        }

        @Override
        public void onNext(AiServiceStreamingEvent event) {}

        @Override
        public void onError(Throwable failure) {
            ended.completeExceptionally(failure);
        }

        @Override
        public void onComplete() {
            ended.complete(true);
        }
    }

    static final class Bank {
        @Tool
        int balance(@P(name = "account", value = "Its number") String account) {
            return Integer.parseInt(account);
        }
    }
}

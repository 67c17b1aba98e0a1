package io.github.jevcua.testkit;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import dev.langchain4j.model.output.FinishReason;
import dev.langchain4j.model.output.TokenUsage;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A chat model that gives one line of its script to each request, so that an agent can be tested with no key. It needs
 * LangChain4j on the class path.
 *
 * <pre>{@code
 * ScriptedChatModel model = new ScriptedChatModel().calls("observe", "{\"app\": \"Notes\"}").says("It is empty.");
 * }</pre>
 */
public final class ScriptedChatModel implements ChatModel {
    private final Queue<Function<ChatRequest, AiMessage>> script = new ArrayDeque<>();
    private final List<ChatRequest> requests = new CopyOnWriteArrayList<>();
    private @Nullable Function<ChatRequest, AiMessage> afterwards;

    /** A model that answers every request by this function. */
    public static ScriptedChatModel always(Function<ChatRequest, AiMessage> reply) {
        ScriptedChatModel model = new ScriptedChatModel();
        model.afterwards = reply;
        return model;
    }

    /** Calls a tool with these arguments, as JSON. The request fails if it does not offer that tool. */
    public ScriptedChatModel calls(String tool, String arguments) {
        return then(request -> {
            List<String> offered = request.toolSpecifications().stream()
                    .map(ToolSpecification::name)
                    .toList();
            if (!offered.contains(tool)) {
                throw new IllegalStateException(
                        "The script calls " + tool + ", but the service offers " + offered + ". Give it that tool.");
            }
            return AiMessage.from(ToolExecutionRequest.builder()
                    .id("call_" + requests.size())
                    .name(tool)
                    .arguments(arguments)
                    .build());
        });
    }

    public ScriptedChatModel says(String text) {
        return then(request -> AiMessage.from(text));
    }

    /** Any reply, made from the request. */
    public synchronized ScriptedChatModel then(Function<ChatRequest, AiMessage> reply) {
        script.add(reply);
        return this;
    }

    /** Oldest first. */
    public List<ChatRequest> requests() {
        return List.copyOf(requests);
    }

    /** What tools have replied, oldest first, as the last request shows it. */
    public List<String> toolResults() {
        return requests.isEmpty()
                ? List.of()
                : requests.get(requests.size() - 1).messages().stream()
                        .filter(ToolExecutionResultMessage.class::isInstance)
                        .map(message -> ((ToolExecutionResultMessage) message).text())
                        .toList();
    }

    @Override
    public ChatResponse doChat(ChatRequest request) {
        AiMessage reply = nextLine(request).apply(request);
        return ChatResponse.builder()
                .aiMessage(reply)
                .tokenUsage(new TokenUsage(0, 0))
                .finishReason(reply.hasToolExecutionRequests() ? FinishReason.TOOL_EXECUTION : FinishReason.STOP)
                .build();
    }

    @Override
    public CompletableFuture<ChatResponse> doChatAsync(ChatRequest request) {
        return CompletableFuture.supplyAsync(() -> doChat(request), Runnable::run);
    }

    private synchronized Function<ChatRequest, AiMessage> nextLine(ChatRequest request) {
        requests.add(request);
        Function<ChatRequest, AiMessage> line = script.isEmpty() ? afterwards : script.poll();
        if (line == null) {
            throw new IllegalStateException(
                    "The script has no reply for request " + requests.size() + ". End it with says(...).");
        }
        return line;
    }
}

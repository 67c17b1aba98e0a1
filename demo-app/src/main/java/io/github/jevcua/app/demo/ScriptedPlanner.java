package io.github.jevcua.app.demo;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ToolExecutionResultMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import java.util.List;
import java.util.Objects;
import java.util.UUID;

/**
 * Stands in for the demo's planner when there is no key. It makes the two tool calls that a chat model would, and takes
 * the number for the second from the reply to the first. It decides no click.
 */
public final class ScriptedPlanner implements ChatModel {
    private final Platform platform;
    private final String document;

    public ScriptedPlanner(Platform platform, String document) {
        this.platform = platform;
        this.document = document;
    }

    @Override
    public ChatResponse doChat(ChatRequest request) {
        List<Payload> replies = request.messages().stream()
                .filter(ToolExecutionResultMessage.class::isInstance)
                .map(message -> Payload.parse(((ToolExecutionResultMessage) message).text(), "the tool's reply"))
                .toList();
        return ChatResponse.builder().aiMessage(next(replies)).build();
    }

    private AiMessage next(List<Payload> replies) {
        if (replies.isEmpty()) {
            return call(Subtask.builder()
                    .app(AppSpec.launching(platform.calculator))
                    .goal("Press 6, +, 7 and =")
                    .verify("The display shows 13")
                    .read("result", "the number on the display"));
        }
        Payload last = replies.get(replies.size() - 1);
        if (!Status.SUBTASK_COMPLETE.name().equals(last.get("status").text())) {
            return AiMessage.from("I could not finish. " + last.get("reason").text());
        }
        String result = Objects.requireNonNull(
                replies.get(0).get("values").get("result").text());
        if (replies.size() > 1) {
            return AiMessage.from("6 + 7 is " + result + ", and it is saved in " + document + ".");
        }
        return call(Subtask.builder()
                .app(AppSpec.builder().name(platform.editor).window(document).build())
                .goal("Type the result into the document, then press MOD+S to save it")
                .input("result", result)
                .shortcut("MOD+S", "Save")
                .verify("The document shows \"" + result + "\"")
                .verify("The window title has no \"*\""));
    }

    private static AiMessage call(Subtask.Builder subtask) {
        return AiMessage.from(ToolExecutionRequest.builder()
                .id(UUID.randomUUID().toString())
                .name("executeSubtask")
                .arguments(Json.write(subtask.build()))
                .build());
    }
}

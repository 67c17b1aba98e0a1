package io.github.jevcua.quarkus.internal;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.request.ChatRequest;
import dev.langchain4j.model.chat.response.ChatResponse;

/**
 * DeepSeek may skip its reasoning for one reply. LangChain4j then sends none back with that reply, and DeepSeek refuses
 * the conversation. This fills each such gap with a space.
 */
record UnbrokenReasoning(ChatModel model) implements ChatModel {

    @Override
    public ChatResponse doChat(ChatRequest request) {
        return model.chat(request.toBuilder()
                .messages(request.messages().stream()
                        .map(UnbrokenReasoning::filled)
                        .toList())
                .build());
    }

    private static ChatMessage filled(ChatMessage message) {
        return message instanceof AiMessage reply
                        && (reply.thinking() == null || reply.thinking().isEmpty())
                ? reply.toBuilder().thinking(" ").build()
                : message;
    }
}

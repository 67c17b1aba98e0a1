package io.github.jevcua.langchain4j;

import dev.langchain4j.model.chat.Capability;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import io.github.jevcua.langchain4j.internal.deciders.BlockingClient;
import io.github.jevcua.langchain4j.internal.deciders.ChatPrompt;
import io.github.jevcua.langchain4j.internal.deciders.ChatReply;
import java.util.Objects;

/**
 * Lets any chat model decide each step, by answering the questions that Jev would be asked. Its probabilities are
 * what it says they are, not measured ones.
 *
 * <pre>{@code
 * JevRuntime.builder().policy(ChatModelDecider.policy(chatModel))
 * }</pre>
 */
public final class ChatModelDecider {

    private ChatModelDecider() {}

    /** A policy that sends this model no more than Jev takes. */
    public static DecisionPolicy policy(ChatModel model) {
        return JevPolicy.of(client(model, Limits.JEV));
    }

    /** A client for {@link JevPolicy#of}, for a model that takes more or less than Jev does. */
    public static DecisionClient client(ChatModel model, Limits limits) {
        Objects.requireNonNull(model, "model");
        return new BlockingClient("chat", limits, questions -> answer(model, questions));
    }

    private static Answers answer(ChatModel model, Questions questions) {
        boolean takesSchema = model.supportedCapabilities().contains(Capability.RESPONSE_FORMAT_JSON_SCHEMA);
        ChatResponse reply = model.chat(ChatPrompt.of(questions, takesSchema));
        int tokens = reply.tokenUsage() == null
                ? 0
                : Objects.requireNonNullElse(reply.tokenUsage().totalTokenCount(), 0);
        return ChatReply.read(Objects.requireNonNullElse(reply.aiMessage().text(), ""), questions)
                .costing(tokens);
    }
}

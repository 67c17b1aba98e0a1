package io.github.jevcua.planner.internal.drafting;

import dev.langchain4j.data.message.AiMessage;
import dev.langchain4j.data.message.ChatMessage;
import dev.langchain4j.data.message.SystemMessage;
import dev.langchain4j.data.message.UserMessage;
import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.chat.response.ChatResponse;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.langchain4j.internal.deciders.ModelFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/** A plan or flow that a chat model wrote, and what it cost. */
public record Draft<T>(T value, int calls, long tokens) {
    /**
     * An invalid reply gets one repair attempt.
     *
     * @param what "plan" or "flow"
     * @param read throws {@link IllegalArgumentException} with what the model must correct
     * @throws DraftException if the provider fails, or the repaired reply is invalid too
     */
    public static <T> Draft<T> write(
            ChatModel model, String instructions, String request, String what, Function<String, T> read) {
        List<ChatMessage> messages =
                new ArrayList<>(List.of(SystemMessage.from(instructions), UserMessage.from(request)));
        long tokens = 0;
        for (int calls = 1; ; calls++) {
            ChatResponse response = ask(model, messages);
            tokens += response.tokenUsage() == null
                    ? 0
                    : Objects.requireNonNullElse(response.tokenUsage().totalTokenCount(), 0);
            String reply = Objects.requireNonNullElse(
                    Text.stripToNull(response.aiMessage().text()), "(no reply)");
            try {
                return new Draft<>(read.apply(reply), calls, tokens);
            } catch (IllegalArgumentException invalid) {
                if (calls > 1) {
                    throw new DraftException("The planner's " + what + " was invalid twice. " + invalid.getMessage()
                            + " Reword the request, or use a stronger model.");
                }
                messages.add(AiMessage.from(reply));
                messages.add(UserMessage.from("That " + what + " is invalid. " + invalid.getMessage()
                        + " Reply with the whole corrected " + what + ", as JSON alone."));
            }
        }
    }

    private static ChatResponse ask(ChatModel model, List<ChatMessage> messages) {
        try {
            return model.chat(messages);
        } catch (RuntimeException failure) {
            throw new DraftException("The planner " + ModelFailure.explain(failure));
        }
    }
}

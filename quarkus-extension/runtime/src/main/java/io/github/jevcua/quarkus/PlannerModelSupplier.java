package io.github.jevcua.quarkus;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.quarkus.arc.Arc;
import java.util.function.Supplier;

/**
 * Gives an AI service the chat model that {@code quarkus.cua.planner.*} describes, in place of one from a
 * quarkus-langchain4j provider: {@code @RegisterAiService(chatLanguageModelSupplier = PlannerModelSupplier.class)}.
 */
public final class PlannerModelSupplier implements Supplier<ChatModel> {

    @Override
    public ChatModel get() {
        return Arc.container().instance(PlannerModels.class).get().require().model();
    }
}

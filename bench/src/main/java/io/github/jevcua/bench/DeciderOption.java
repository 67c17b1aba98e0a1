package io.github.jevcua.bench;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import io.github.jevcua.langchain4j.ChatModelDecider;
import io.github.jevcua.quarkus.internal.PlannerProvider;
import io.github.jevcua.runtime.JevRuntime;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag that says which decider is measured. */
final class DeciderOption {
    enum Decider {
        JEV,
        LOCAL,
        CHAT
    }

    @Option(
            names = "--decider",
            paramLabel = "jev|local|chat",
            description = "Who decides each step. The default is jev if it has a key, else local.")
    @Nullable
    Decider choice;

    /** Builders with the chosen decider. Its key comes from {@code variables}, which launched apps do not get. */
    Supplier<JevRuntime.Builder> runtimes(Map<String, String> variables) {
        return () -> {
            JevRuntime.Builder runtime =
                    JevRuntime.builder().environment(variables).desktop(System.getenv());
            if (choice == null) {
                return runtime;
            }
            return switch (choice) {
                case JEV -> runtime.decider("jev");
                case LOCAL -> runtime.decider("local");
                case CHAT -> runtime.policy(ChatModelDecider.policy(chatModel(variables)));
            };
        };
    }

    private static ChatModel chatModel(Map<String, String> variables) {
        PlannerProvider provider = Stream.of(PlannerProvider.DEEPSEEK, PlannerProvider.OPENROUTER)
                .filter(each -> !variables.getOrDefault(each.keyVariable, "").isBlank())
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "The decider chat has no model. Set DEEPSEEK_API_KEY or OPENROUTER_API_KEY, or choose local."));
        return OpenAiChatModel.builder()
                .baseUrl(provider.baseUrl)
                .apiKey(variables.getOrDefault(provider.keyVariable, "").strip())
                .modelName(provider.model)
                .build();
    }
}

package io.github.jevcua.app;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.quarkus.internal.CuaEnvironment;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;

/** The chat model that the keys in the environment give. */
@Singleton
final class ChatModels {
    record Named(String name, ChatModel model) {}

    private record Provider(String keyVariable, String baseUrl, String model) {}

    private static final List<Provider> PROVIDERS = List.of(
            new Provider("DEEPSEEK_API_KEY", "https://api.deepseek.com", "deepseek-chat"),
            new Provider("OPENROUTER_API_KEY", "https://openrouter.ai/api/v1", "deepseek/deepseek-chat"));

    private final Config config;

    private final CuaEnvironment environment;

    ChatModels(Config config, CuaEnvironment environment) {
        this.environment = environment;
        this.config = config;
    }

    Optional<Named> find() {
        return PROVIDERS.stream()
                .flatMap(provider -> Optional.ofNullable(
                        Text.stripToNull(environment.variables().get(provider.keyVariable)))
                        .map(key -> connect(provider, key))
                        .stream())
                .findFirst();
    }

    Named require() {
        return find().orElseThrow(() ->
                new IllegalArgumentException("There is no chat model. Set DEEPSEEK_API_KEY or OPENROUTER_API_KEY."));
    }

    private Named connect(Provider provider, String key) {
        String model = setting("quarkus.cua.planner.model").orElse(provider.model);
        return new Named(
                model,
                OpenAiChatModel.builder()
                        .baseUrl(setting("quarkus.cua.planner.base-url").orElse(provider.baseUrl))
                        .apiKey(key)
                        .modelName(model)
                        .build());
    }

    private Optional<String> setting(String name) {
        return config.getOptionalValue(name, String.class).map(Text::stripToNull);
    }
}

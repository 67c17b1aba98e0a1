package io.github.jevcua.quarkus.internal;

import dev.langchain4j.model.chat.ChatModel;
import dev.langchain4j.model.googleai.GeminiThinkingConfig;
import dev.langchain4j.model.googleai.GoogleAiGeminiChatModel;
import dev.langchain4j.model.openai.OpenAiChatModel;
import io.github.jevcua.core.internal.Text;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The chat model that plans: the one that properties describe, else the application's bean, else what a key in the environment gives. */
@Singleton
public final class PlannerModels {
    private static final int MOST_RETRIES = 10;

    public record Named(String name, ChatModel model) {}

    private final CuaConfig.Planning config;
    private final CuaEnvironment environment;
    private final Instance<ChatModel> beans;

    /** An injection point of type ChatModel would make quarkus-langchain4j demand a provider, so it is looked up. */
    PlannerModels(CuaConfig config, CuaEnvironment environment, Instance<Object> beans) {
        this.config = config.planner();
        this.environment = environment;
        this.beans = beans.select(ChatModel.class);
    }

    /** The model's name, without loading its client. */
    public Optional<String> name() {
        return usesBean()
                ? Optional.of("the application's chat model")
                : provider()
                        .map(provider -> config.model().orElse(provider.model).strip());
    }

    public Optional<Named> find() {
        return name().map(name ->
                new Named(name, usesBean() ? beans.get() : connect(provider().orElseThrow(), name)));
    }

    public Named require() {
        return find().orElseThrow(
                        () -> new IllegalArgumentException(
                                "There is no chat model. Set DEEPSEEK_API_KEY or OPENROUTER_API_KEY, or quarkus.cua.planner.provider and its key."));
    }

    void check() {
        if (config.model().isPresent() && usesBean()) {
            throw Property.wrong(
                    "planner.model",
                    "The application's ChatModel bean plans, and has its own model. Remove the property, or set quarkus.cua.planner.provider too.");
        }
        config.baseUrl()
                .filter(url -> !url.strip().matches("https?://[^/\\s]+\\S*"))
                .ifPresent(url -> {
                    throw Property.wrong(
                            "planner.base-url",
                            "It is not an http or https URL. Give one such as https://api.deepseek.com.");
                });
        if (config.timeout().isNegative() || config.timeout().isZero()) {
            throw Property.wrong("planner.timeout", "It is not above 0. Give a time such as 60s.");
        }
        if (config.maxRetries() < 0 || config.maxRetries() > MOST_RETRIES) {
            throw Property.wrong(
                    "planner.max-retries", "It is " + config.maxRetries() + ". Give 0 to " + MOST_RETRIES + ".");
        }
    }

    private boolean usesBean() {
        return config.provider().isEmpty()
                && config.baseUrl().isEmpty()
                && config.apiKey().isEmpty()
                && beans.isResolvable();
    }

    /** Only these two are chosen by their key alone: the others' keys are often set for some other program. */
    private Optional<PlannerProvider> provider() {
        return config.provider()
                .or(() -> Stream.of(PlannerProvider.DEEPSEEK, PlannerProvider.OPENROUTER)
                        .filter(provider ->
                                config.apiKey().isEmpty() && variable(provider).isPresent())
                        .findFirst())
                .or(() -> Optional.of(PlannerProvider.DEEPSEEK)
                        .filter(provider ->
                                config.apiKey().isPresent() || config.baseUrl().isPresent()));
    }

    private Optional<String> variable(PlannerProvider provider) {
        return Optional.ofNullable(Text.stripToNull(environment.variables().get(provider.keyVariable)));
    }

    private ChatModel connect(PlannerProvider provider, String model) {
        Optional<String> key = config.apiKey().map(String::strip).or(() -> variable(provider));
        if (key.isEmpty()
                && provider != PlannerProvider.OLLAMA
                && config.baseUrl().isEmpty()) {
            throw new IllegalArgumentException(
                    "The planner has no key. Set " + provider.keyVariable + " or quarkus.cua.planner.api-key.");
        }
        String baseUrl = config.baseUrl().orElse(provider.baseUrl).strip();
        Optional<String> effort = config.reasoningEffort()
                .map(String::strip)
                .or(() -> provider.needsReasoningOff(model) ? Optional.of("none") : Optional.empty());
        Connection connection = new Connection(baseUrl, key.orElse("none"), model, effort.orElse(null), config);
        boolean gemini = provider == PlannerProvider.GEMINI;
        try {
            ChatModel client = gemini ? Gemini.model(connection) : OpenAiCompatible.model(connection);
            // A base URL alone also counts as DeepSeek, and may be any server.
            return provider == PlannerProvider.DEEPSEEK && model.startsWith("deepseek")
                    ? new UnbrokenReasoning(client)
                    : client;
        } catch (NoClassDefFoundError optional) {
            throw new IllegalArgumentException(
                    "quarkus.cua.planner needs dev.langchain4j:langchain4j-" + (gemini ? "google-ai-gemini" : "open-ai")
                            + ". Add it, or provide a ChatModel bean.",
                    optional);
        }
    }

    private record Connection(
            String baseUrl,
            String key,
            String model,
            @Nullable String effort,
            CuaConfig.Planning config) {}

    /** Apart, so that the optional client is loaded only when it is used. */
    private static final class OpenAiCompatible {
        static ChatModel model(Connection to) {
            return OpenAiChatModel.builder()
                    .baseUrl(to.baseUrl)
                    .apiKey(to.key)
                    .modelName(to.model)
                    .reasoningEffort(to.effort)
                    .returnThinking(true)
                    .sendThinking(true)
                    .timeout(to.config.timeout())
                    .maxRetries(to.config.maxRetries())
                    .build();
        }
    }

    /** Gemini wants the signature of each tool call back, which LangChain4j's OpenAI client cannot carry. */
    private static final class Gemini {
        static ChatModel model(Connection to) {
            return GoogleAiGeminiChatModel.builder()
                    .baseUrl(to.baseUrl)
                    .apiKey(to.key)
                    .modelName(to.model)
                    .thinkingConfig(
                            to.effort == null
                                    ? null
                                    : GeminiThinkingConfig.builder()
                                            .thinkingLevel(to.effort)
                                            .build())
                    .returnThinking(true)
                    .sendThinking(true)
                    .timeout(to.config.timeout())
                    .maxRetries(to.config.maxRetries())
                    .build();
        }
    }
}

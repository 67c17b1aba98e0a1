package io.github.jevcua.quarkus.internal;

import io.github.jevcua.client.JevClient;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.langchain4j.ChatModelDecider;
import io.github.jevcua.quarkus.internal.CuaConfig.Decider;
import io.github.jevcua.runtime.JevRuntime;
import jakarta.annotation.PreDestroy;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a runtime the decider that is configured or named, and owns the Jev client that configuration describes. */
@Singleton
public final class Deciders {

    private final CuaConfig config;
    private final CuaEnvironment environment;
    private final Instance<DecisionPolicy> policies;
    private final PlannerModels models;
    private final JevClient.Builder jevSettings = JevClient.builder();
    private @Nullable JevClient jevClient;

    Deciders(CuaConfig config, Instance<DecisionPolicy> policies, PlannerModels models, CuaEnvironment environment) {
        this.environment = environment;
        this.config = config;
        this.policies = policies;
        this.models = models;
        CuaConfig.Jev jev = config.jev();
        jev.service().ifPresent(jevSettings::service);
        jev.apiKey().ifPresent(key -> Property.set("jev.api-key", key, jevSettings::apiKey));
        jev.baseUrl().ifPresent(url -> Property.set("jev.base-url", url, jevSettings::baseUrl));
        jev.model().ifPresent(model -> Property.set("jev.model", model, jevSettings::model));
        jev.timeout().ifPresent(timeout -> Property.set("jev.timeout", timeout, jevSettings::timeout));
        jev.maxRetries().ifPresent(retries -> Property.set("jev.max-retries", retries, jevSettings::maxRetries));
        jevSettings.adjustLimits(this::configured);
    }

    private Limits configured(Limits usual) {
        CuaConfig.DeciderLimits set = config.deciderLimits();
        Limits limits = Property.with("decider-limits.options", set.options(), usual, Limits::withOptions);
        limits = Property.with("decider-limits.questions", set.questions(), limits, Limits::withQuestions);
        limits = Property.with("decider-limits.state-tokens", set.stateTokens(), limits, Limits::withStateTokens);
        return Property.with("decider-limits.request-tokens", set.requestTokens(), limits, Limits::withRequestTokens);
    }

    /**
     * Sets this chain of deciders, in place of the configured one.
     *
     * @throws IllegalArgumentException if one lacks its key or its model
     */
    public JevRuntime.Builder use(List<Decider> chain, JevRuntime.Builder runtime) {
        for (int index = 0; index < chain.size(); index++) {
            Decider decider = chain.get(index);
            require(decider);
            Consumer<String> byName = index == 0 ? runtime::decider : runtime::thenDecider;
            Consumer<DecisionPolicy> byPolicy = index == 0 ? runtime::policy : runtime::thenPolicy;
            switch (decider) {
                case JEV -> byPolicy.accept(JevPolicy.of(jev().orElseThrow()));
                case LOCAL -> byName.accept("local");
                case CHAT ->
                    byPolicy.accept(JevPolicy.of(
                            ChatModelDecider.client(models.require().model(), configured(Limits.JEV))));
            }
        }
        return runtime;
    }

    void useConfigured(JevRuntime.Builder runtime) {
        if (config.decider().isPresent()) {
            use(config.decider().get(), runtime);
        } else if (!policies.isUnsatisfied()) {
            runtime.policy(policies.get());
        } else if (jevIsConfigured()) {
            use(List.of(jev().isPresent() ? Decider.JEV : Decider.LOCAL), runtime);
        }
    }

    void check() {
        configured(Limits.JEV);
        config.decider().orElse(List.of()).forEach(decider -> Property.set("decider", decider, this::require));
    }

    private void require(Decider decider) {
        if (decider == Decider.JEV && jev().isEmpty()) {
            throw new IllegalArgumentException(
                    "The decider jev has no key. Set quarkus.cua.jev.api-key or TYPESAFE_API_KEY, or choose local.");
        }
        if (decider == Decider.CHAT && models.name().isEmpty()) {
            throw new IllegalArgumentException(
                    "The decider chat has no model. Set DEEPSEEK_API_KEY or quarkus.cua.planner.*, provide a ChatModel bean, or choose local.");
        }
    }

    /** If it is not, the runtime looks for a key in its own environment, which its builder may yet replace. */
    private boolean jevIsConfigured() {
        CuaConfig.Jev jev = config.jev();
        CuaConfig.DeciderLimits limits = config.deciderLimits();
        return Stream.of(
                        jev.service(),
                        jev.apiKey(),
                        jev.baseUrl(),
                        jev.model(),
                        jev.timeout(),
                        jev.maxRetries(),
                        limits.options(),
                        limits.questions(),
                        limits.stateTokens(),
                        limits.requestTokens())
                .anyMatch(Optional::isPresent);
    }

    /** The client that properties and the environment describe, if they describe one. */
    public synchronized Optional<JevClient> jev() {
        if (jevClient == null) {
            jevClient = jevSettings
                    .environment(environment.variables())
                    .buildIfConfigured()
                    .orElse(null);
        }
        return Optional.ofNullable(jevClient);
    }

    @PreDestroy
    synchronized void close() {
        if (jevClient != null) {
            jevClient.close();
        }
    }
}

package io.github.jevcua.app;

import io.github.jevcua.langchain4j.ChatModelDecider;
import io.github.jevcua.quarkus.internal.CuaConfig.Decider;
import io.github.jevcua.quarkus.internal.Deciders;
import io.github.jevcua.runtime.JevRuntime;
import jakarta.inject.Provider;
import jakarta.inject.Singleton;

/** Runtime builders as the extension configures them, with the decider that a command chose. */
@Singleton
final class Runtimes {
    private final Provider<JevRuntime.Builder> configured;
    private final Deciders deciders;
    private final ChatModels models;

    Runtimes(Provider<JevRuntime.Builder> configured, Deciders deciders, ChatModels models) {
        this.configured = configured;
        this.deciders = deciders;
        this.models = models;
    }

    JevRuntime.Builder builder(DeciderOption decider) {
        JevRuntime.Builder runtime = configured.get();
        if (decider.choice == null) {
            return runtime;
        }
        return decider.choice == Decider.CHAT
                ? runtime.policy(ChatModelDecider.policy(models.require().model()))
                : deciders.use(decider.choice, runtime);
    }

    /** Builds a runtime that Ctrl-C stops, so that every key is released. */
    static JevRuntime start(JevRuntime.Builder builder) {
        JevRuntime runtime = builder.build();
        Runtime.getRuntime().addShutdownHook(new Thread(runtime::close, "jev-stop"));
        return runtime;
    }
}

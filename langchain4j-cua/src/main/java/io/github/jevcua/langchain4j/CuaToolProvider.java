package io.github.jevcua.langchain4j;

import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.runtime.JevRuntime;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives an AI service the tools {@code executeSubtask} and {@code listApps}. Services and threads may share one: their
 * calls take turns on the desktop. What the tools may do is set on the runtime, out of the model's reach.
 *
 * <pre>{@code
 * Assistant assistant = AiServices.builder(Assistant.class)
 *         .chatModel(chatModel)
 *         .toolProvider(CuaToolProvider.builder().runtime(jev).build())
 *         .build();
 * }</pre>
 */
public final class CuaToolProvider implements ToolProvider {

    /** The name under which approvers and listeners find the chat memory id in a run's context. */
    public static final String MEMORY_ID = "memory_id";

    private final JevRuntime runtime;

    private CuaToolProvider(JevRuntime runtime) {
        this.runtime = runtime;
    }

    public static Builder builder() {
        return new Builder();
    }

    @Override
    public ToolProviderResult provideTools(ToolProviderRequest request) {
        return ToolProviderResult.builder()
                .add(ToolSpecs.executeSubtask(runtime.guidance()), new ExecuteSubtask(runtime))
                .add(ToolSpecs.listApps(), new ListApps(runtime))
                .build();
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;

        private Builder() {}

        /** Required. It stays yours to close. */
        public Builder runtime(JevRuntime runtime) {
            this.runtime = Objects.requireNonNull(runtime, "runtime");
            return this;
        }

        public CuaToolProvider build() {
            if (runtime == null) {
                throw new IllegalStateException(
                        "The tools need a runtime. Call runtime(JevRuntime.builder().allowApps(...).build()).");
            }
            return new CuaToolProvider(runtime);
        }
    }
}

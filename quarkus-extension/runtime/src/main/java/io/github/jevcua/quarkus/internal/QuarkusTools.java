package io.github.jevcua.quarkus.internal;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.tool.AiServiceTool;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.langchain4j.CuaToolProvider;
import io.github.jevcua.langchain4j.internal.tools.JsonTool;
import io.quarkus.arc.ClientProxy;
import io.quarkus.runtime.BlockingOperationControl;
import jakarta.enterprise.inject.Instance;
import jakarta.inject.Provider;
import java.util.HashMap;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The desktop tools, kept off the event loop, and stopped when their service's stream is cancelled. */
public final class QuarkusTools implements ToolProvider {
    private static final String ON_EVENT_LOOP =
            "{\"error\":\"The desktop tools were called on an event loop, so nothing was done. The host must call this service from a worker thread.\"}";

    private final Provider<CuaToolProvider> tools;

    private final Instance<ToolProvider> others;

    public QuarkusTools(Provider<CuaToolProvider> tools, Instance<ToolProvider> others) {
        this.others = others;
        this.tools = tools;
    }

    @Override
    public ToolProviderResult provideTools(ToolProviderRequest request) {
        ToolProviderResult.Builder guarded = ToolProviderResult.builder();
        for (AiServiceTool tool : tools.get().provideTools(request).aiServiceTools()) {
            guarded.add(tool.toBuilder()
                    .toolExecutor(new Guarded(tool.toolExecutor()))
                    .build());
        }
        // Naming a supplier takes the application's own provider, such as its MCP client, away from a service.
        if (others.isResolvable()) {
            ToolProvider own = ClientProxy.unwrap(others.get());
            ToolProviderResult kept =
                    own instanceof QuarkusTools || own instanceof CuaToolProvider ? null : own.provideTools(request);
            if (kept != null) {
                guarded.addAll(kept.aiServiceTools());
            }
        }
        return guarded.build();
    }

    private record Guarded(ToolExecutor tool) implements ToolExecutor {
        @Override
        public String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
            return BlockingOperationControl.isBlockingAllowed() ? tool.execute(request, memoryId) : ON_EVENT_LOOP;
        }

        @Override
        public ToolExecutionResult executeWithContext(ToolExecutionRequest request, InvocationContext context) {
            if (!BlockingOperationControl.isBlockingAllowed()) {
                return ToolExecutionResult.builder()
                        .isError(true)
                        .resultText(ON_EVENT_LOOP)
                        .build();
            }
            return tool.executeWithContext(request, stoppable(context));
        }

        @Override
        public CompletableFuture<ToolExecutionResult> executeAsync(
                ToolExecutionRequest request, InvocationContext context) {
            return tool.executeAsync(request, stoppable(context));
        }

        private static InvocationContext stoppable(InvocationContext context) {
            if (context.managedParameters() == null
                    || !(context.managedParameters().get(StopWithStream.Signal.class)
                            instanceof StopWithStream.Signal signal)) {
                return context;
            }
            InvocationParameters parameters = context.invocationParameters() == null
                    ? new InvocationParameters()
                    : InvocationParameters.from(
                            new HashMap<>(context.invocationParameters().asMap()));
            parameters.put(JsonTool.CANCELLATION, signal.cancellation());
            return context.toBuilder().invocationParameters(parameters).build();
        }
    }
}

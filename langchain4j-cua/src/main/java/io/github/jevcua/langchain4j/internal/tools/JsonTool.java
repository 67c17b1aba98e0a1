package io.github.jevcua.langchain4j.internal.tools;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.Cancellation;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tool that answers in JSON, whichever of its two methods LangChain4j calls. */
public abstract class JsonTool implements ToolExecutor {
    /** The name of an invocation parameter that may hold a {@link Cancellation} for the call's runs. */
    public static final String CANCELLATION = "jev.cancellation";

    /** @param arguments an empty object if the model sent none */
    protected abstract ToolExecutionResult reply(
            String arguments, @Nullable Object memoryId, @Nullable Cancellation cancellation);

    @Override
    public final String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
        return reply(arguments(request), memoryId, null).resultText();
    }

    @Override
    public final ToolExecutionResult executeWithContext(
            ToolExecutionRequest request, @Nullable InvocationContext context) {
        if (context == null) {
            return reply(arguments(request), null, null);
        }
        InvocationParameters parameters = context.invocationParameters();
        Object given = parameters == null ? null : parameters.asMap().get(CANCELLATION);
        return reply(
                arguments(request),
                context.chatMemoryId(),
                given instanceof Cancellation cancellation ? cancellation : null);
    }

    protected static ToolExecutionResult result(Record reply) {
        return ToolExecutionResult.builder().resultText(Json.write(reply)).build();
    }

    protected static ToolExecutionResult error(String message) {
        return ToolExecutionResult.builder()
                .isError(true)
                .resultText(Json.write(Map.of("error", message)))
                .build();
    }

    private static String arguments(ToolExecutionRequest request) {
        String json = request.arguments();
        return json == null || json.isBlank() ? "{}" : json;
    }
}

package io.github.jevcua.langchain4j.internal.tools;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.invocation.InvocationParameters;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.Cancellation;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** A tool that answers in JSON, whichever of its methods LangChain4j calls. */
public abstract class JsonTool implements ToolExecutor {
    /** The name of an invocation parameter that may hold a {@link Cancellation} for the call's runs. */
    public static final String CANCELLATION = "jev.cancellation";

    /** The name of an invocation parameter that may hold a {@link RunListener} for the call's runs. */
    public static final String LISTENER = "jev.listener";

    /** Whose call it is, and their hold on it. */
    public record Caller(
            @Nullable Object memoryId,
            Cancellation cancellation,
            @Nullable RunListener listener) {

        static Caller of(@Nullable InvocationContext context) {
            InvocationParameters parameters = context == null ? null : context.invocationParameters();
            Map<String, ?> given = parameters == null ? Map.of() : parameters.asMap();
            return new Caller(
                    context == null ? null : context.chatMemoryId(),
                    given.get(CANCELLATION) instanceof Cancellation cancellation
                            ? cancellation
                            : Invocation.of(context).cancellation,
                    given.get(LISTENER) instanceof RunListener listener ? listener : null);
        }
    }

    /** @param arguments an empty object if the model sent none */
    protected abstract ToolExecutionResult reply(String arguments, Caller caller);

    @Override
    public final String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
        return reply(arguments(request), new Caller(memoryId, new Cancellation(), null))
                .resultText();
    }

    @Override
    public final ToolExecutionResult executeWithContext(
            ToolExecutionRequest request, @Nullable InvocationContext context) {
        return reply(arguments(request), Caller.of(context));
    }

    @Override
    public final CompletableFuture<ToolExecutionResult> executeAsync(
            ToolExecutionRequest request, @Nullable InvocationContext context) {
        Caller caller = Caller.of(context);
        return Invocation.of(context).inTurn(() -> reply(arguments(request), caller), caller.cancellation);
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

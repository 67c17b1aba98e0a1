package io.github.jevcua.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import java.lang.System.Logger.Level;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A tool that answers every call in JSON and throws nothing, so the model always hears what went wrong.
 *
 * @param <A> its arguments, once read
 */
abstract class DesktopTool<A> implements ToolExecutor {

    /** @throws IllegalArgumentException naming what the model must fix */
    abstract A read(String arguments);

    abstract Record run(A arguments, @Nullable Object memoryId);

    @Override
    public final String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
        return reply(request, memoryId).resultText();
    }

    @Override
    public final ToolExecutionResult executeWithContext(
            ToolExecutionRequest request, @Nullable InvocationContext context) {
        return reply(request, context == null ? null : context.chatMemoryId());
    }

    private ToolExecutionResult reply(ToolExecutionRequest request, @Nullable Object memoryId) {
        String json = request.arguments();
        A arguments;
        try {
            arguments = read(json == null || json.isBlank() ? "{}" : json);
        } catch (IllegalArgumentException e) {
            return error(e.getMessage() + " Nothing was done: fix the arguments and call again.");
        }
        try {
            return ToolExecutionResult.builder()
                    .resultText(Json.write(run(arguments, memoryId)))
                    .build();
        } catch (DesktopException e) {
            return error(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            System.getLogger(DesktopTool.class.getName()).log(Level.ERROR, request.name() + " failed", e);
            return error("The tool failed unexpectedly (" + e.getClass().getSimpleName()
                    + "), perhaps after acting. Do not repeat the call; tell the user.");
        }
    }

    private static ToolExecutionResult error(String message) {
        return ToolExecutionResult.builder()
                .isError(true)
                .resultText(Json.write(Map.of("error", message)))
                .build();
    }
}

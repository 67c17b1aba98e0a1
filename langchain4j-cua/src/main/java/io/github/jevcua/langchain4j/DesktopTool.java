package io.github.jevcua.langchain4j;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.runtime.Cancellation;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import java.lang.System.Logger.Level;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A tool that answers every call in JSON and throws nothing, so the model always hears what went wrong.
 *
 * @param <A> its arguments, once read
 */
abstract class DesktopTool<A> implements ToolExecutor {

    private final Function<@Nullable Object, Session> sessions;

    DesktopTool(Function<@Nullable Object, Session> sessions) {
        this.sessions = sessions;
    }

    /** @throws IllegalArgumentException naming what the model must fix */
    abstract A read(String arguments);

    abstract Record run(A arguments, Session session, RunOptions.Builder options);

    ToolExecutionResult present(Record reply) {
        return ToolExecutionResult.builder().resultText(Json.write(reply)).build();
    }

    @Override
    public final String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
        return reply(request, memoryId, RunOptions.builder()).resultText();
    }

    @Override
    public final ToolExecutionResult executeWithContext(
            ToolExecutionRequest request, @Nullable InvocationContext context) {
        RunOptions.Builder options = RunOptions.builder();
        if (context != null
                && context.invocationParameters() != null
                && context.invocationParameters().asMap().get(CuaToolProvider.CANCELLATION)
                        instanceof Cancellation cancellation) {
            options.cancellation(cancellation);
        }
        return reply(request, context == null ? null : context.chatMemoryId(), options);
    }

    private ToolExecutionResult reply(
            ToolExecutionRequest request, @Nullable Object memoryId, RunOptions.Builder options) {
        String json = request.arguments();
        A arguments;
        try {
            arguments = read(json == null || json.isBlank() ? "{}" : json);
        } catch (IllegalArgumentException e) {
            return error(e.getMessage() + " Nothing was done: fix the arguments and call again.");
        }
        if (memoryId != null) {
            options.context(CuaToolProvider.MEMORY_ID, memoryId.toString());
        }
        try {
            return present(run(arguments, sessions.apply(memoryId), options));
        } catch (DesktopException e) {
            return error(String.valueOf(e.getMessage()));
        } catch (RuntimeException e) {
            System.getLogger(DesktopTool.class.getName()).log(Level.ERROR, request.name() + " failed", e);
            return error("The tool failed unexpectedly (" + e.getClass().getSimpleName()
                    + "), perhaps after acting. Do not repeat the call; tell the user.");
        }
    }

    static Payload fields(String arguments, String... known) {
        return Payload.parse(arguments, "the arguments").withFields(List.of(known));
    }

    static String required(Payload fields, String name) {
        return Require.text(fields.get(name).text(), name);
    }

    static int number(Payload fields, String name) {
        return fields.get(name)
                .integer()
                .orElseThrow(() -> new IllegalArgumentException(name + " is missing. Give a whole number."));
    }

    private static ToolExecutionResult error(String message) {
        return ToolExecutionResult.builder()
                .isError(true)
                .resultText(Json.write(Map.of("error", message)))
                .build();
    }
}

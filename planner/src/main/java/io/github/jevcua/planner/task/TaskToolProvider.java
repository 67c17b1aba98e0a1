package io.github.jevcua.planner.task;

import dev.langchain4j.agent.tool.ToolExecutionRequest;
import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.invocation.InvocationContext;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.core.internal.Text;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Gives an AI service the tools to hand over whole jobs. A conversation sees only the tasks that it started, and no tool
 * approves anything.
 */
public final class TaskToolProvider implements ToolProvider {
    private final Tasks tasks;

    private TaskToolProvider(Tasks tasks) {
        this.tasks = tasks;
    }

    /** The tasks stay yours to close. */
    public static TaskToolProvider of(Tasks tasks) {
        return new TaskToolProvider(Objects.requireNonNull(tasks, "tasks"));
    }

    @Override
    public ToolProviderResult provideTools(@Nullable ToolProviderRequest request) {
        return ToolProviderResult.builder()
                .add(TaskToolSpecs.START, tool(TaskToolSpecs.START, TaskTools::start))
                .add(TaskToolSpecs.AWAIT, tool(TaskToolSpecs.AWAIT, TaskTools::await))
                .add(TaskToolSpecs.CONTINUE, tool(TaskToolSpecs.CONTINUE, TaskTools::resume))
                .add(TaskToolSpecs.CANCEL, tool(TaskToolSpecs.CANCEL, TaskTools::cancel))
                .add(TaskToolSpecs.REPORT, tool(TaskToolSpecs.REPORT, TaskTools::report))
                .add(TaskToolSpecs.LIST, tool(TaskToolSpecs.LIST, TaskTools::list))
                .add(TaskToolSpecs.DESCRIBE, tool(TaskToolSpecs.DESCRIBE, TaskTools::describe))
                .build();
    }

    private ToolExecutor tool(ToolSpecification specification, BiFunction<TaskTools, Payload, Record> call) {
        List<String> fields =
                List.copyOf(specification.parameters().properties().keySet());
        return new ToolExecutor() {
            @Override
            public String execute(ToolExecutionRequest request, @Nullable Object memoryId) {
                return reply(request, memoryId).resultText();
            }

            @Override
            public ToolExecutionResult executeWithContext(
                    ToolExecutionRequest request, @Nullable InvocationContext context) {
                return reply(request, context == null ? null : context.chatMemoryId());
            }

            private ToolExecutionResult reply(ToolExecutionRequest request, @Nullable Object memoryId) {
                String json = Objects.requireNonNullElse(Text.stripToNull(request.arguments()), "{}");
                try {
                    TaskTools tools = new TaskTools(tasks, Objects.toString(memoryId, "default"));
                    Record reply = call.apply(
                            tools, Payload.parse(json, "the arguments").withFields(fields));
                    return ToolExecutionResult.builder()
                            .resultText(Json.write(reply))
                            .build();
                } catch (IllegalArgumentException | IllegalStateException | DesktopException | UncheckedIOException e) {
                    return ToolExecutionResult.builder()
                            .isError(true)
                            .resultText(Json.write(Map.of("error", String.valueOf(e.getMessage()))))
                            .build();
                }
            }
        };
    }
}

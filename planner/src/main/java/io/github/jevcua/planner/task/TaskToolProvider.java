package io.github.jevcua.planner.task;

import dev.langchain4j.agent.tool.ToolSpecification;
import dev.langchain4j.service.tool.ToolExecutionResult;
import dev.langchain4j.service.tool.ToolExecutor;
import dev.langchain4j.service.tool.ToolProvider;
import dev.langchain4j.service.tool.ToolProviderRequest;
import dev.langchain4j.service.tool.ToolProviderResult;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Payload;
import io.github.jevcua.langchain4j.internal.tools.JsonTool;
import io.github.jevcua.planner.internal.tools.TaskToolSpecs;
import java.io.UncheckedIOException;
import java.util.List;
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
        return new JsonTool() {
            @Override
            protected ToolExecutionResult reply(String arguments, Caller caller) {
                if (caller.cancellation().isCancelled()) {
                    return error("The call was cancelled, and nothing was done.");
                }
                try {
                    TaskTools tools = new TaskTools(tasks, Objects.toString(caller.memoryId(), "default"));
                    return result(call.apply(
                            tools, Payload.parse(arguments, "the arguments").withFields(fields)));
                } catch (IllegalArgumentException | IllegalStateException | DesktopException | UncheckedIOException e) {
                    return error(String.valueOf(e.getMessage()));
                }
            }
        };
    }
}

package io.github.jevcua.langchain4j;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import org.jspecify.annotations.Nullable;

/** Runs one subtask. One that ends unfinished is a result, not a tool error. */
final class ExecuteSubtask extends DesktopTool<Subtask> {

    private final JevRuntime runtime;

    ExecuteSubtask(JevRuntime runtime) {
        this.runtime = runtime;
    }

    @Override
    Subtask read(String arguments) {
        return Subtask.fromJson(arguments);
    }

    @Override
    SubtaskReply run(Subtask subtask, @Nullable Object memoryId) {
        RunOptions.Builder options = RunOptions.builder();
        if (memoryId != null) {
            options.context(CuaToolProvider.MEMORY_ID, memoryId.toString());
        }
        return SubtaskReply.of(runtime.execute(subtask, options.build()));
    }
}

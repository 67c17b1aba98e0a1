package io.github.jevcua.langchain4j;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs one subtask. One that ends unfinished is a result, not a tool error. */
final class ExecuteSubtask extends DesktopTool<Subtask> {

    ExecuteSubtask(Function<@Nullable Object, Session> sessions) {
        super(sessions);
    }

    @Override
    Subtask read(String arguments) {
        return Subtask.fromJson(arguments);
    }

    @Override
    SubtaskReply run(Subtask subtask, Session session, RunOptions.Builder options) {
        return SubtaskReply.of(session.run(subtask, options.build()));
    }
}

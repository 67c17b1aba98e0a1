package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A task at one moment. It holds no secret. Only {@link Tasks} makes these.
 *
 * @param summary one sentence, with what is wanted
 * @param step where it is in its flow, such as {@code 4.row 17.2}
 * @param fields the names of the inputs that it asks for
 * @param outcomes the outcomes that a reply may give
 * @param output when done or at a checkpoint, what was read, in the shape that was asked for
 * @param next the calls that make sense now, the likeliest first
 * @param progress null before a row is done, and once the task is
 */
public record TaskView(
        String id,
        TaskState state,
        String summary,
        @Nullable String step,
        List<String> fields,
        List<TaskReply.Outcome> outcomes,
        @Nullable JsonNode output,
        List<TaskCall> next,
        @Nullable Progress progress) {
    /**
     * How far the latest {@code for_each} has got.
     *
     * @param secondsLeft at its pace so far; null until two rows are done
     */
    public record Progress(int done, int rows, @Nullable Long secondsLeft) {}

    public TaskView {
        fields = List.copyOf(fields);
        outcomes = List.copyOf(outcomes);
        next = List.copyOf(next);
    }
}

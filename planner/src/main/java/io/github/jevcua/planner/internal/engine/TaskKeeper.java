package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Where tasks run: in this program, or on a fleet. */
public interface TaskKeeper {
    int MOST_LISTED = 50;

    /** @param isHeld whether some program holds it, or is about to */
    record Found(String id, TaskLog log, boolean isHeld) {}

    /**
     * What a paused task is told.
     *
     * @param consequence what the reply adds to the log
     * @param approval if this is set, it is the whole answer
     */
    record Answer(
            Facts inputs,
            @Nullable LogEntry consequence,
            @Nullable Approval approval) {}

    Found start(TaskSpec spec);

    Found find(String id);

    Stream<String> newestFirst();

    /** Waits until the task halts, or is worth finding again. */
    void awaitChange(String id, Deadline deadline);

    /** @param answering checks the task as it is then, and throws if it asks nothing of the kind */
    Found answer(String id, Function<Found, Answer> answering);

    Found setBudget(String id, Function<Found, TaskBudget> budget);

    void cancel(String id);

    void close();
}

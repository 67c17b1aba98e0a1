package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.planner.internal.engine.TaskKeeper;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Tells callers what a task's log says. */
final class TaskViews {
    private TaskViews() {}

    static TaskView view(TaskKeeper.Found task) {
        // The task's own thread may append meanwhile.
        synchronized (task.log()) {
            LogEntry.Halted halted = task.log().halted().orElse(null);
            if (halted != null) {
                return view(task, halted.pause(), halted.output());
            }
            String last = task.log().lastStep().orElse(null);
            if (!task.isHeld()) {
                return view(task, Pause.interrupted(last), null);
            }
            String summary = last == null ? "It has begun." : "It is running, and last ran step " + last + ".";
            List<TaskCall> next = List.of(TaskCall.AWAIT, TaskCall.CANCEL);
            return new TaskView(
                    task.id(),
                    TaskState.RUNNING,
                    summary,
                    last,
                    List.of(),
                    List.of(),
                    null,
                    next,
                    progress(task.log()));
        }
    }

    static TaskReport report(TaskKeeper.Found task) {
        TaskLog log = task.log();
        synchronized (log) {
            return new TaskReport(
                    view(task),
                    log.start().context(),
                    log.results().stream().map(TaskViews::step).toList(),
                    log.values(),
                    log.actions(),
                    log.decisions(),
                    log.all(LogEntry.Consulted.class).size(),
                    log.clockMs());
        }
    }

    static List<TaskReply.Outcome> outcomes(Pause pause) {
        return Stream.of(TaskReply.Outcome.values())
                .filter(outcome -> (outcome == TaskReply.Outcome.DONE ? pause.onDone() : pause.onAgain()) != null)
                .toList();
    }

    private static TaskView view(TaskKeeper.Found task, Pause pause, @Nullable JsonNode output) {
        TaskState state = TaskState.valueOf(pause.state().name());
        return new TaskView(
                task.id(),
                state,
                pause.summary(),
                pause.step(),
                pause.fields(),
                outcomes(pause),
                output,
                next(pause, state),
                pause.state() == Pause.Kind.DONE ? null : progress(task.log()));
    }

    private static TaskView.@Nullable Progress progress(TaskLog log) {
        return log.reached()
                .map(row -> new TaskView.Progress(
                        row.done(),
                        row.rows(),
                        log.timeLeft().map(Duration::toSeconds).orElse(null)))
                .orElse(null);
    }

    private static TaskReport.Step step(LogEntry.Result ran) {
        return new TaskReport.Step(
                ran.step(), ran.summary(), ran.reasonCode(), ran.reason(), ran.riskyActions(), ran.traceId());
    }

    private static List<TaskCall> next(Pause pause, TaskState state) {
        List<TaskCall> calls = new ArrayList<>();
        if (state == TaskState.CHECKPOINT || pause.hasEnded()) {
            calls.add(TaskCall.REPORT);
        }
        if (pause.approval() != null) {
            calls.add(TaskCall.APPROVE);
        }
        if (pause.takesOutcome() || state == TaskState.NEEDS_INPUT || state == TaskState.NEEDS_HUMAN) {
            calls.add(TaskCall.CONTINUE);
        }
        if (state == TaskState.NEEDS_APPROVAL) {
            calls.add(TaskCall.AWAIT);
        }
        if (!pause.hasEnded()) {
            calls.add(TaskCall.CANCEL);
        }
        return calls;
    }
}

package io.github.jevcua.app.output;

import static io.github.jevcua.app.output.Terminal.Style.BAD;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.GOOD;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;
import static io.github.jevcua.app.output.Terminal.Style.WARN;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.planner.task.TaskCall;
import io.github.jevcua.planner.task.TaskReport;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Prints tasks, with the commands that can come next. Each method returns the exit status. */
public final class TaskPrinter {
    private final boolean json;
    private final String place;
    private int rowsTold;
    private final Terminal out = Terminal.output();

    /** @param temporal the server that has the tasks; null if they are here */
    public TaskPrinter(boolean json, @Nullable String temporal) {
        this.place = temporal == null ? "" : " --temporal " + temporal;
        this.json = json;
    }

    public void begun(TaskView task) {
        Terminal.progress(json).line(BOLD.of("task     "), PLAIN.of(task.id()));
    }

    /** Only what was done: a condition that does not hold is no failure, and the traces have the rest. */
    public void progress(RunEvent event) {
        if (event instanceof RunEvent.Acted acted) {
            Terminal.progress(json)
                    .line(PLAIN.of("  " + acted.item().summary()), DIM.of("  in " + acted.application()));
        } else if (event instanceof RunEvent.Handled handled) {
            Terminal.progress(json).line("  " + handled.action());
        }
    }

    public void progress(TaskView.@Nullable Progress progress) {
        if (progress != null && progress.done() != rowsTold) {
            rowsTold = progress.done();
            Long left = progress.done() == progress.rows() ? null : progress.secondsLeft();
            Terminal.progress(json)
                    .line(
                            BOLD.of(progress.done() + " of " + progress.rows() + " rows"),
                            PLAIN.of(left == null ? "" : ", about " + inWords(left) + " left"));
        }
    }

    private static String inWords(long seconds) {
        long minutes = Math.round(seconds / 60.0);
        return seconds < 90
                ? seconds + " s"
                : minutes < 90 ? minutes + " min" : minutes / 60 + " h " + minutes % 60 + " min";
    }

    public int view(TaskView task) {
        print(task, () -> {
            out.line(state(task), PLAIN.of("  " + task.summary()));
            if (task.output() != null && !task.output().isEmpty()) {
                out.json(task.output());
            }
            task.next().forEach(call -> out.line(DIM.of("  " + command(task, call) + place)));
        });
        return ExitStatus.of(task.state() == TaskState.DONE);
    }

    public int report(TaskReport report) {
        return print(report, () -> {
            for (TaskReport.Step step : report.steps()) {
                boolean verified = step.reasonCode() == ReasonCode.VERIFIED;
                out.line(
                        DIM.of("%-14s ".formatted(step.step())),
                        PLAIN.of(step.summary()),
                        verified ? GOOD.of("  ok") : WARN.of("  " + step.reason()));
            }
            report.values().forEach((name, value) -> out.line(name + " = " + value));
            out.line(DIM.of("%d actions, %d decisions, %d rescues, %d ms"
                    .formatted(report.actions(), report.decisions(), report.rescues(), report.elapsedMs())));
            view(report.task());
        });
    }

    public int list(List<TaskView> tasks) {
        return print(Map.of("tasks", tasks), () -> {
            tasks.forEach(task -> out.line(PLAIN.of(task.id() + "  "), state(task), PLAIN.of("  " + task.summary())));
            if (tasks.isEmpty()) {
                out.line("There are no tasks. Start one with `jev flow FILE` or `jev task WORDS`.");
            }
        });
    }

    public int guide(String guide) {
        return print(Map.of("guide", guide), () -> guide.lines().forEach(out::line));
    }

    private int print(Object document, Runnable forPeople) {
        Terminal.report(json, document, terminal -> forPeople.run());
        return ExitStatus.COMPLETE;
    }

    private static Terminal.Span state(TaskView task) {
        return (task.state() == TaskState.DONE ? GOOD : task.state() == TaskState.FAILED ? BAD : WARN).of(task.state());
    }

    private static String command(TaskView task, TaskCall call) {
        String answers = !task.fields().isEmpty()
                ? " --input NAME=VALUE"
                : task.outcomes().isEmpty()
                        ? ""
                        : " --outcome "
                                + task.outcomes().stream().map(String::valueOf).collect(Collectors.joining("|"));
        return "jev task "
                + switch (call) {
                    case APPROVE -> "continue " + task.id() + " --approve";
                    case CONTINUE -> "continue " + task.id() + answers;
                    case AWAIT, CANCEL, REPORT -> call + " " + task.id();
                };
    }
}

package io.github.jevcua.app.output;

import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.task.TaskCall;
import io.github.jevcua.planner.task.TaskReply;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.planner.task.Tasks;
import java.io.Console;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Puts a paused task's question to the person at the terminal, while its page stays open. */
public final class TaskPrompter {
    private final Console console;
    private final Tasks tasks;

    public TaskPrompter(Console console, Tasks tasks) {
        this.console = console;
        this.tasks = tasks;
    }

    /** Whether the task goes on. */
    public boolean answer(TaskView task) {
        if (task.state() == TaskState.DONE || task.state() == TaskState.FAILED) {
            return false;
        }
        try {
            return task.fields().isEmpty() ? choose(task) : fillIn(task);
        } catch (IllegalArgumentException unfit) {
            Terminal.error().line(String.valueOf(unfit.getMessage()));
            return true;
        }
    }

    /** Any of them may be a secret, so none is echoed. */
    private boolean fillIn(TaskView task) {
        TaskReply.Builder reply = TaskReply.builder();
        for (String field : task.fields()) {
            char[] value = console.readPassword("%s (not shown as you type): ", Text.plain(field));
            if (value == null) {
                return false;
            }
            if (value.length > 0) {
                reply.input(field, new String(value));
            }
        }
        tasks.resume(task.id(), reply.build());
        return true;
    }

    private boolean choose(TaskView task) {
        List<String> choices = new ArrayList<>();
        if (task.next().contains(TaskCall.APPROVE)) {
            choices.add("approve");
        }
        task.outcomes().forEach(outcome -> choices.add(outcome.toString()));
        if (choices.isEmpty()) {
            choices.add("continue");
        }
        while (true) {
            String answer = Text.fold(Objects.requireNonNullElse(
                    console.readLine(
                            "Type %s or quit, which closes a browser that was started for it: ",
                            String.join(", ", choices)),
                    "quit"));
            if (answer.equals("quit")) {
                return false;
            }
            if (choices.contains(answer)) {
                switch (answer) {
                    case "approve" -> tasks.approve(task.id(), Approval.GRANT);
                    case "continue" ->
                        tasks.resume(task.id(), TaskReply.builder().build());
                    default ->
                        tasks.resume(
                                task.id(),
                                TaskReply.builder()
                                        .outcome(Require.oneOf(TaskReply.Outcome.class, answer, "outcome"))
                                        .build());
                }
                return true;
            }
        }
    }
}

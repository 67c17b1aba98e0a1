package io.github.jevcua.planner.task;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.planner.internal.drafting.FlowWriter;
import io.github.jevcua.planner.internal.engine.Task;
import io.github.jevcua.planner.internal.engine.TaskRegistry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.runtime.JevRuntime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Runs whole jobs in the background. A task pauses when it needs someone, and stops before money moves, whatever the
 * runtime allows. It is safe to share. A wrong id or reply is an {@link IllegalArgumentException} that names the remedy.
 *
 * <pre>{@code
 * try (Tasks tasks = Tasks.builder().runtime(jev).folder(folder).build()) {
 *     String id = tasks.start(TaskRequest.builder().flow(flow).fact("name", "Ada").build()).id();
 *     TaskView view = tasks.await(id, Duration.ofMinutes(1));
 * }
 * }</pre>
 */
public final class Tasks implements AutoCloseable {
    private final JevRuntime runtime;
    private final TaskRegistry registry;

    private Tasks(JevRuntime runtime, Builder builder) {
        this.runtime = runtime;
        this.registry = new TaskRegistry(runtime, builder.model, builder.folder, builder.ceiling);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Checks the request, and returns at once. */
    public TaskView start(TaskRequest request) {
        return TaskViews.view(registry.start(request.spec));
    }

    /** Returns once the task is no longer running, or when {@code atMost} has passed. */
    public TaskView await(String id, Duration atMost) {
        Deadline deadline = Deadline.after(atMost);
        while (true) {
            TaskView view = TaskViews.view(registry.find(id));
            if (view.state() != TaskState.RUNNING
                    || deadline.expired()
                    || Thread.currentThread().isInterrupted()) {
                return view;
            }
            registry.awaitChange(id, deadline);
        }
    }

    /** Continues a task that is paused, or that a restart cut off, and returns at once. */
    public TaskView resume(String id, TaskReply reply) {
        return TaskViews.view(registry.change(id, task -> {
            Pause pause = paused(task, TaskCall.CONTINUE);
            task.resume(Replies.inputs(reply, pause, task.log), Replies.consequence(reply, pause));
        }));
    }

    /** Answers for the one action that waits, at a checkpoint too. No tool offers this to a model. */
    public TaskView approve(String id, Approval approval) {
        return TaskViews.view(registry.change(id, task -> {
            paused(task, TaskCall.APPROVE);
            task.approve(approval);
        }));
    }

    /** No input is sent afterwards. A task that another program holds ends before its next action. */
    public TaskView cancel(String id) {
        registry.cancel(id);
        return await(id, Duration.ofSeconds(2));
    }

    public TaskReport report(String id) {
        return TaskViews.report(registry.find(id));
    }

    /** The latest 50, newest first. One whose file cannot be read is listed as failed, with the reason. */
    public List<TaskView> list() {
        return list(context -> true);
    }

    /** How to write a flow, and which apps and secrets it may use: text for a model or a person. */
    public String describe() {
        return FlowWriter.guide(runtime);
    }

    /** Stops the tasks that are running, which can be continued from the folder. The runtime stays yours to close. */
    @Override
    public void close() {
        registry.close();
    }

    List<TaskView> list(Predicate<Map<String, String>> byContext) {
        return registry.newestFirst()
                .flatMap(id -> listed(id, byContext).stream())
                .limit(TaskRegistry.MOST_LISTED)
                .toList();
    }

    private Optional<TaskView> listed(String id, Predicate<Map<String, String>> byContext) {
        try {
            return Optional.of(registry.find(id))
                    .filter(task -> byContext.test(task.log().start().context()))
                    .map(TaskViews::view);
        } catch (IllegalArgumentException unreadable) {
            String why = String.valueOf(unreadable.getMessage());
            TaskView failed = new TaskView(id, TaskState.FAILED, why, null, List.of(), List.of(), null, List.of());
            return Optional.of(failed).filter(view -> byContext.test(Map.of()));
        }
    }

    /** The task's pause, if this call is an answer to it. */
    private static Pause paused(Task task, TaskCall call) {
        if (task.isCancelled()) {
            task.cancel();
        }
        TaskView view = TaskViews.view(task.found());
        if (!view.next().contains(call)) {
            throw new IllegalArgumentException("The task is " + view.state() + ", so there is nothing to " + call
                    + ". What can be called now: " + view.next() + ".");
        }
        return task.log.halted().orElseThrow().pause();
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;
        private @Nullable ChatModel model;
        private @Nullable Path folder;
        private TaskBudget ceiling = TaskBudget.USUAL;

        private Builder() {}

        /** Required. */
        public Builder runtime(JevRuntime runtime) {
            this.runtime = runtime;
            return this;
        }

        /** Writes flows from plain words, and proposes another way when a step fails. Without one, tasks take flows. */
        public Builder chatModel(ChatModel model) {
            this.model = model;
            return this;
        }

        /** Keeps each task in a file there, so that it outlasts a restart. Without one, tasks are kept in memory. */
        public Builder folder(Path folder) {
            this.folder = folder;
            return this;
        }

        /** The ceiling on one task's actions; 500 by default. */
        public Builder maxActions(int maxActions) {
            ceiling = ceiling.withActions(maxActions);
            return this;
        }

        /** The ceiling on one task's running time; 30 minutes by default. */
        public Builder timeout(Duration timeout) {
            ceiling = ceiling.withTime(timeout);
            return this;
        }

        public Tasks build() {
            if (runtime == null) {
                throw new IllegalStateException("Tasks run on a runtime. Give them one.");
            }
            return new Tasks(runtime, this);
        }
    }
}

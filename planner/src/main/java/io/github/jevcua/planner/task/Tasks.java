package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.fleet.Fleet;
import io.github.jevcua.planner.internal.drafting.FlowWriter;
import io.github.jevcua.planner.internal.engine.TaskKeeper;
import io.github.jevcua.planner.internal.engine.TaskRegistry;
import io.github.jevcua.planner.internal.fleet.FleetDesktop;
import io.github.jevcua.planner.internal.fleet.FleetTasks;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.rows.Table;
import io.github.jevcua.planner.internal.store.Ceiling;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.runtime.JevRuntime;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
    private final @Nullable JevRuntime runtime;
    private final TaskKeeper registry;

    private Tasks(@Nullable JevRuntime runtime, TaskKeeper registry) {
        this.runtime = runtime;
        this.registry = registry;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Checks the request, and returns at once. */
    public TaskView start(TaskRequest request) {
        return TaskViews.view(registry.start(request.spec));
    }

    /**
     * On a fleet, starts one task for each of the request's rows of that name, in which the name stands for a list of just
     * that row. Gives their ids, in the rows' order. A row that was started before, with the same flow, facts and context
     * {@code batch}, keeps its task and is not done again.
     */
    public List<String> startEach(TaskRequest request, String rows) {
        if (!(registry instanceof FleetTasks fleet)) {
            throw new IllegalArgumentException(
                    "One task a row needs a fleet. On one desktop, start the request as it is.");
        }
        return fleet.startEach(request.spec, rows);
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
        return TaskViews.view(registry.answer(id, task -> {
            Pause pause = paused(task, TaskCall.CONTINUE);
            return new TaskKeeper.Answer(
                    Replies.inputs(reply, pause, task.log()),
                    Replies.consequence(reply, pause).orElse(null),
                    null);
        }));
    }

    /** Answers for the one action that waits, at a checkpoint too. No tool offers this to a model. */
    public TaskView approve(String id, Approval approval) {
        return TaskViews.view(registry.answer(id, task -> {
            paused(task, TaskCall.APPROVE);
            return new TaskKeeper.Answer(new Facts(), null, approval);
        }));
    }

    /**
     * Gives a task that is not running another budget, in all, whatever the ceilings are. One that had run out can then be
     * continued. No tool offers this to a model.
     *
     * @param maxActions null to leave it
     * @param timeout null to leave it
     */
    public TaskView setBudget(String id, @Nullable Integer maxActions, @Nullable Duration timeout) {
        Ceiling wanted = new Ceiling(maxActions, timeout);
        return TaskViews.view(registry.setBudget(id, task -> {
            paused(task, TaskCall.CONTINUE);
            return wanted.over(task.log().budget());
        }));
    }

    /** What the steps that read into this name have found. If one ran in a loop, the rows of all its rounds are joined. */
    public Rows extracted(String id, String name) {
        return extracted(List.of(id), name);
    }

    /** The same of several tasks, one after the other. */
    public Rows extracted(List<String> ids, String name) {
        List<LogEntry.Finished> all = ids.stream()
                .flatMap(id -> registry.find(id).log().findings().stream())
                .toList();
        List<JsonNode> values = all.stream()
                .filter(done -> Text.letters(String.valueOf(done.into())).equals(Text.letters(name)))
                .map(LogEntry.Finished::value)
                .toList();
        if (values.isEmpty()) {
            throw new IllegalArgumentException("The task has read nothing called " + Text.quote(name) + ". It has read "
                    + all.stream().map(LogEntry.Finished::into).distinct().toList() + ".");
        }
        return new Rows(Table.of(
                name,
                values.stream()
                        .flatMap(value -> value.isArray() ? value.valueStream() : Stream.of(value))
                        .toList()));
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
        if (runtime == null) {
            throw new IllegalStateException("The apps that a flow may use are each worker's own. Ask there.");
        }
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
                .limit(TaskKeeper.MOST_LISTED)
                .toList();
    }

    private Optional<TaskView> listed(String id, Predicate<Map<String, String>> byContext) {
        try {
            return Optional.of(registry.find(id))
                    .filter(task -> byContext.test(task.log().start().context()))
                    .map(TaskViews::view);
        } catch (IllegalArgumentException unreadable) {
            String why = String.valueOf(unreadable.getMessage());
            TaskView failed =
                    new TaskView(id, TaskState.FAILED, why, null, List.of(), List.of(), null, List.of(), null);
            return Optional.of(failed).filter(view -> byContext.test(Map.of()));
        }
    }

    /** The task's pause, if this call is an answer to it. */
    private static Pause paused(TaskKeeper.Found task, TaskCall call) {
        TaskView view = TaskViews.view(task);
        if (!view.next().contains(call)) {
            throw new IllegalArgumentException("The task is " + view.state() + ", so there is nothing to " + call
                    + ". What can be called now: " + view.next() + ".");
        }
        return task.log().halted().orElseThrow().pause();
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;
        private @Nullable ChatModel model;
        private @Nullable Path folder;
        private @Nullable Fleet fleet;
        private Ceiling ceiling = Ceiling.UNSET;

        private Builder() {}

        /** Required, unless the tasks go to a fleet. There it drives nothing, but keeps its secrets' values from the server. */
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

        /** The ceiling on one task's actions; by default 500, and 25 more for each of its rows. */
        public Builder maxActions(int maxActions) {
            ceiling = new Ceiling(maxActions, ceiling.time());
            return this;
        }

        /** The ceiling on one task's running time; by default 30 minutes, and one more for each of its rows. */
        public Builder timeout(Duration timeout) {
            ceiling = new Ceiling(ceiling.actions(), timeout);
            return this;
        }

        /** Hands the tasks to a fleet, whose workers have the runtime, the model and the ceilings. It stays yours to close. */
        public Builder fleet(Fleet fleet) {
            this.fleet = fleet;
            return this;
        }

        /** For a worker: this runtime, model and these ceilings, as a desktop to {@link Fleet#offer}. */
        public Fleet.Desktop buildDesktop() {
            return new FleetDesktop(requireRuntime(), model, ceiling);
        }

        public Tasks build() {
            if (fleet == null) {
                return new Tasks(runtime, new TaskRegistry(requireRuntime(), model, folder, ceiling));
            } else if (model != null || folder != null || !ceiling.equals(Ceiling.UNSET)) {
                throw new IllegalStateException(
                        "Tasks on a fleet have each worker's model and ceilings, and no folder. Leave those out.");
            }
            return new Tasks(null, new FleetTasks(fleet, runtime == null ? text -> text : runtime::mask));
        }

        private JevRuntime requireRuntime() {
            if (runtime == null) {
                throw new IllegalStateException("Tasks run on a runtime. Give them one.");
            }
            return runtime;
        }
    }
}

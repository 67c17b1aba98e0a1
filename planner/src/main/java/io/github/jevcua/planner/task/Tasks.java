package io.github.jevcua.planner.task;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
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
    private static final int MOST_RUNNING = 16;
    private static final int MOST_UNFINISHED = 200;
    private static final int MOST_LISTED = 50;
    private static final Duration POLL = Duration.ofMillis(200);

    private final JevRuntime runtime;
    private final @Nullable ChatModel model;
    private final @Nullable Path folder;
    private final Budget ceiling;
    private final Map<String, Task> held = new LinkedHashMap<>();
    private boolean closed;

    private Tasks(JevRuntime runtime, Builder builder) {
        this.runtime = runtime;
        this.model = builder.model;
        this.folder = builder.folder;
        this.ceiling = builder.ceiling;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Checks the request, and returns at once. */
    public synchronized TaskView start(TaskRequest request) {
        if (request.flow == null && model == null) {
            throw new IllegalArgumentException("There is no chat model to turn the request into a flow. Give a flow.");
        }
        if (request.flow != null) {
            Session checking = runtime.open(SessionOptions.defaults());
            request.facts.teach(checking);
            FlowCheck.against(request.flow, request.facts.secret.keySet(), checking::mask);
        }
        requireOpen();
        makeRoom();
        String id = UUID.randomUUID().toString().replace("-", "").substring(0, 12);
        Task task = hold(id, false);
        try {
            task.start(request, ceiling);
        } catch (RuntimeException e) {
            drop(task);
            throw e;
        }
        return task.log.view(id, true);
    }

    /** Returns once the task is no longer running, or when {@code atMost} has passed. */
    public TaskView await(String id, Duration atMost) {
        Deadline deadline = Deadline.after(atMost);
        while (true) {
            TaskView view = read(id, TaskLog::view);
            if (view.state() != TaskState.RUNNING
                    || deadline.expired()
                    || Thread.currentThread().isInterrupted()) {
                return view;
            }
            own(id).ifPresentOrElse(
                            task -> task.log.awaitHalt(deadline),
                            () -> LockSupport.parkNanos(
                                    deadline.atMost(POLL).remaining().toNanos()));
        }
    }

    /** Continues a task that is paused, or that a restart cut off, and returns at once. */
    public TaskView resume(String id, TaskReply reply) {
        return change(id, task -> task.resume(reply));
    }

    /** Answers for the one action that waits, at a checkpoint too. No tool offers this to a model. */
    public TaskView approve(String id, Approval approval) {
        return change(id, task -> task.approve(approval));
    }

    /** No input is sent afterwards. A task that another program holds ends before its next action. */
    public TaskView cancel(String id) {
        if (own(id).isEmpty() && file(id).isHeld()) {
            file(id).askToCancel();
        } else {
            change(id, Task::cancel);
        }
        return await(id, Duration.ofSeconds(2));
    }

    public TaskReport report(String id) {
        return read(id, TaskLog::report);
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
    public synchronized void close() {
        closed = true;
        held.values().forEach(Task::stop);
        held.values().forEach(Task::release);
    }

    List<TaskView> list(Predicate<Map<String, String>> byContext) {
        Stream<String> stored = folder == null ? Stream.of() : TaskFile.newestFirst(folder).stream();
        List<String> ids;
        synchronized (this) {
            ids = new ArrayList<>(held.keySet());
        }
        Collections.reverse(ids);
        return Stream.concat(stored, ids.stream())
                .distinct()
                .flatMap(id -> listed(id, byContext).stream())
                .limit(MOST_LISTED)
                .toList();
    }

    private Optional<TaskView> listed(String id, Predicate<Map<String, String>> byContext) {
        try {
            return read(
                    id,
                    (log, name, isHeld) -> Optional.of(log.view(name, isHeld))
                            .filter(view -> byContext.test(log.start().context())));
        } catch (IllegalArgumentException unreadable) {
            return Optional.of(new TaskView(
                            id,
                            TaskState.FAILED,
                            String.valueOf(unreadable.getMessage()),
                            null,
                            List.of(),
                            List.of(),
                            null,
                            List.of()))
                    .filter(view -> byContext.test(Map.of()));
        }
    }

    static IllegalArgumentException unknown(String id) {
        return new IllegalArgumentException("There is no task " + Text.quote(id) + ". List the tasks to find its id.");
    }

    private interface Reading<T> {
        T of(TaskLog log, String id, boolean isHeld);
    }

    private <T> T read(String id, Reading<T> reading) {
        Optional<Task> task = own(id);
        if (task.isPresent()) {
            return reading.of(task.get().log, clean(id), true);
        }
        TaskFile file = file(id);
        // In this order, a task that ends meanwhile is not taken for one that was cut off.
        boolean isHeld = file.isHeld();
        return reading.of(new TaskLog(file.read(), entry -> {}), clean(id), isHeld);
    }

    private synchronized TaskView change(String id, Consumer<Task> change) {
        requireOpen();
        Optional<Task> known = own(id);
        Task task = known.orElseGet(() -> hold(clean(id), true));
        try {
            change.accept(task);
        } catch (RuntimeException e) {
            if (known.isEmpty()) {
                drop(task);
            }
            throw e;
        }
        return task.log.view(task.id, true);
    }

    private void requireOpen() {
        if (closed) {
            throw new IllegalStateException("These tasks are closed. Build new ones.");
        }
    }

    private Task hold(String id, boolean isStored) {
        TaskFile file = isStored ? file(id) : folder == null ? null : new TaskFile(folder, id);
        if (file != null && !file.hold()) {
            throw new IllegalArgumentException(
                    "Another program holds the task " + id + ". Answer it there, or cancel it.");
        }
        try {
            Task task = new Task(id, runtime, model, file, isStored && file != null ? file.read() : List.of());
            held.put(id, task);
            return task;
        } catch (RuntimeException e) {
            Optional.ofNullable(file).ifPresent(TaskFile::close);
            throw e;
        }
    }

    private void makeRoom() {
        List<Task> ended = held.values().stream()
                .filter(task -> task.log
                        .halted()
                        .filter(halt -> halt.pause().hasEnded())
                        .isPresent())
                .toList();
        long running = held.values().stream()
                .filter(task -> task.log.halted().isEmpty())
                .count();
        if (running >= MOST_RUNNING || held.size() - ended.size() >= MOST_UNFINISHED) {
            throw new IllegalArgumentException("At most " + MOST_RUNNING + " tasks may run, and " + MOST_UNFINISHED
                    + " be unfinished. Wait for some, or cancel them.");
        }
        ended.stream().limit(Math.max(0, ended.size() - MOST_LISTED)).forEach(this::drop);
    }

    private void drop(Task task) {
        held.remove(task.id);
        task.release();
    }

    private synchronized Optional<Task> own(String id) {
        return Optional.ofNullable(held.get(clean(id)));
    }

    private TaskFile file(String id) {
        TaskFile file = folder == null || !clean(id).matches("[0-9a-f]{12}") ? null : new TaskFile(folder, clean(id));
        if (file == null || !file.exists()) {
            throw unknown(id);
        }
        return file;
    }

    private static String clean(String id) {
        return id.strip().toLowerCase(Locale.ROOT);
    }

    public static final class Builder {
        private @Nullable JevRuntime runtime;
        private @Nullable ChatModel model;
        private @Nullable Path folder;
        private Budget ceiling = Budget.USUAL;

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

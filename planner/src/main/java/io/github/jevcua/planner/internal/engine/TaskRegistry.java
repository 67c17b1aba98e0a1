package io.github.jevcua.planner.internal.engine;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.WriteFailures;
import io.github.jevcua.planner.internal.flow.FlowCheck;
import io.github.jevcua.planner.internal.store.Ceiling;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.planner.internal.store.TaskFile;
import io.github.jevcua.planner.internal.store.TaskLog;
import io.github.jevcua.planner.internal.store.TaskStorage;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.io.UncheckedIOException;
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
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The tasks that this program holds, and those that are stored in its folder. */
public final class TaskRegistry implements TaskKeeper {
    private static final int MOST_RUNNING = 16;
    private static final int MOST_UNFINISHED = 200;
    private static final Duration POLL = Duration.ofMillis(200);

    private final JevRuntime runtime;
    private final @Nullable ChatModel model;
    private final @Nullable Path folder;
    private final Ceiling ceiling;
    private final Map<String, Task> held = new LinkedHashMap<>();
    private boolean closed;

    public TaskRegistry(JevRuntime runtime, @Nullable ChatModel model, @Nullable Path folder, Ceiling ceiling) {
        this.runtime = runtime;
        this.model = model;
        this.folder = folder;
        this.ceiling = ceiling;
    }

    @Override
    public synchronized Found start(TaskSpec spec) {
        if (spec.flow() == null && model == null) {
            throw new IllegalArgumentException("There is no chat model to turn the request into a flow. Give a flow.");
        }
        if (spec.flow() != null) {
            Session checking = runtime.open(SessionOptions.defaults());
            spec.facts().maskIn(checking);
            FlowCheck.against(spec.flow(), spec.facts().secret.keySet(), checking::mask);
        }
        requireOpen();
        makeRoom();
        String id = UUID.randomUUID().toString().replace("-", "").substring(0, 12);
        try {
            Task task = hold(id, false);
            task.start(spec, ceiling);
            return task.found();
        } catch (RuntimeException e) {
            own(id).ifPresent(this::drop);
            Optional.ofNullable(folder).ifPresent(in -> new TaskFile(in, id).delete());
            throw e instanceof UncheckedIOException unwritten
                    ? WriteFailures.of("The task", folder, unwritten.getCause())
                    : e;
        }
    }

    @Override
    public Found find(String id) {
        return own(id).map(Task::found).orElseGet(() -> {
            TaskFile file = file(id);
            // In this order, a task that ends meanwhile is not taken for one that was cut off.
            boolean isHeld = file.isHeld();
            return new Found(clean(id), new TaskLog(file), isHeld);
        });
    }

    @Override
    public synchronized Stream<String> newestFirst() {
        List<String> own = new ArrayList<>(held.keySet());
        Collections.reverse(own);
        Stream<String> stored = folder == null ? Stream.of() : TaskFile.newestFirst(folder).stream();
        return Stream.concat(stored, own.stream()).distinct();
    }

    /** Waits until the task halts or, if another program holds it, until its file is worth reading again. */
    @Override
    public void awaitChange(String id, Deadline deadline) {
        own(id).ifPresentOrElse(
                        task -> task.log.awaitHalt(deadline),
                        () -> LockSupport.parkNanos(
                                deadline.atMost(POLL).remaining().toNanos()));
    }

    @Override
    public void cancel(String id) {
        if (own(id).isEmpty() && file(id).isHeld()) {
            file(id).askToCancel();
        } else {
            change(id, Task::cancel);
        }
    }

    @Override
    public Found answer(String id, Function<Found, Answer> answering) {
        return change(id, task -> task.answer(answering.apply(task.asItStands())));
    }

    @Override
    public Found setBudget(String id, Function<Found, TaskBudget> budget) {
        return change(id, task -> task.log.append(new LogEntry.Budgeted(budget.apply(task.asItStands()))));
    }

    /** Takes hold of a stored task if need be. Nothing else changes the task meanwhile. */
    private synchronized Found change(String id, Consumer<Task> change) {
        requireOpen();
        Optional<Task> known = own(id);
        Task task = known.orElseGet(() -> hold(clean(id), true));
        try {
            task.exclusively(change);
        } catch (RuntimeException e) {
            if (known.isEmpty()) {
                drop(task);
            }
            throw e;
        }
        return task.found();
    }

    @Override
    public synchronized void close() {
        closed = true;
        held.values().forEach(Task::stop);
        held.values().forEach(Task::release);
    }

    public static IllegalArgumentException unknown(String id) {
        return new IllegalArgumentException("There is no task " + Text.quote(id) + ". List the tasks to find its id.");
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
            Task task = new Task(id, runtime, model, file == null ? TaskStorage.NONE : file);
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
}

package io.github.jevcua.app.bench.tasks;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs each task on a fresh private desktop, and judges it by the app's own state, never by the result's status. */
public final class TaskSuite {
    private static final Duration START_LIMIT = Duration.ofSeconds(90);
    /** An app may write its file or exit a little after it shows that it has. */
    private static final Duration WRITE_LIMIT = Duration.ofSeconds(3);

    private static final Duration POLL = Duration.ofMillis(100);

    private final Function<Map<String, String>, JevRuntime.Builder> runtimes;

    /** @param runtimes given a sandbox's environment, a builder for that desktop with the decider to measure */
    public TaskSuite(Function<Map<String, String>, JevRuntime.Builder> runtimes) {
        this.runtimes = runtimes;
    }

    /**
     * @param only if given, only the tasks whose names start with it
     * @param progress told of each task as it ends
     * @throws IllegalArgumentException if that leaves no task
     * @throws DesktopException if an app does not start, which says nothing of the decider
     */
    public TaskReport run(List<Half> halves, @Nullable String only, Consumer<TaskRow> progress) {
        List<TaskRow> rows = new ArrayList<>();
        for (Half half : halves) {
            for (Task task : TaskFiles.tasks(half)) {
                if (only == null || task.name().startsWith(only)) {
                    TaskRow row = run(half, task);
                    rows.add(row);
                    progress.accept(row);
                }
            }
        }
        if (rows.isEmpty()) {
            List<String> names = halves.stream()
                    .flatMap(half -> TaskFiles.tasks(half).stream())
                    .map(Task::name)
                    .toList();
            throw new IllegalArgumentException("No task matches. The tasks of " + halves + " are " + names + ".");
        }
        return TaskReport.of(rows);
    }

    TaskRow run(Half half, Task task) {
        try (Sandbox sandbox = Sandbox.start();
                Site site = new Site(task.pages())) {
            Stage stage = new Stage(task, sandbox, site);
            try (JevRuntime runtime = runtimes.apply(sandbox.environment())
                    .allowApps(stage.process())
                    .allowRisks(task.allowRisks().toArray(Risk[]::new))
                    .build()) {
                awaitWindow(task, runtime);
                SubtaskResult result = runtime.execute(stage.subtask());
                Duration patience = result.complete() ? WRITE_LIMIT : Duration.ZERO;
                Optional<String> undone =
                        untilNone(patience, () -> stage.objection(task.done())).or(() -> misread(task, result));
                return TaskRow.of(half, task, result, undone, stage.objection(task.unharmed()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot set up the task " + task.name(), e);
        }
    }

    private static void awaitWindow(Task task, JevRuntime runtime) {
        Supplier<Optional<String>> missing = () ->
                runtime.apps().stream().flatMap(app -> app.windows().stream()).anyMatch(task::isReady)
                        ? Optional.empty()
                        : Optional.of(task.program() + " showed no window for the task " + task.name()
                                + ". Check that it starts.");
        untilNone(START_LIMIT, missing).ifPresent(why -> {
            throw new DesktopException(ReasonCode.APP_NOT_FOUND, why);
        });
    }

    private static Optional<String> misread(Task task, SubtaskResult result) {
        return task.values().entrySet().stream()
                .flatMap(expected -> {
                    Value read = result.values().get(expected.getKey());
                    Fact fact = new Fact(null, expected.getKey(), null, expected.getValue(), null);
                    return fact.objectionTo(read == null ? "" : read.text()).stream();
                })
                .findFirst();
    }

    private static Optional<String> untilNone(Duration limit, Supplier<Optional<String>> objection) {
        Deadline deadline = Deadline.after(limit);
        Optional<String> standing = objection.get();
        while (standing.isPresent() && !deadline.expired()) {
            LockSupport.parkNanos(POLL.toNanos());
            standing = objection.get();
        }
        return standing;
    }
}

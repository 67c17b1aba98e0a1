package io.github.jevcua.bench.tasks;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Runs each task on a fresh private desktop or in a fresh tab, and judges it by the app's own state, never by the result's status. */
public final class TaskSuite {
    private static final Duration START_LIMIT = Duration.ofSeconds(90);
    /** An app may write its file or exit a little after it shows that it has. */
    private static final Duration WRITE_LIMIT = Duration.ofSeconds(3);

    private static final Duration POLL = Duration.ofMillis(100);

    private static final BrowserOptions OFFLINE = BrowserOptions.builder()
            .headless(true)
            .arguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
            .build();

    private final Supplier<JevRuntime.Builder> runtimes;

    /** @param runtimes gives builders with the decider to measure */
    public TaskSuite(Supplier<JevRuntime.Builder> runtimes) {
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
            List<Task> tasks = TaskFiles.tasks(half).stream()
                    .filter(task -> only == null || task.name().startsWith(only))
                    .toList();
            run(half, tasks, progress.andThen(rows::add));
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

    void run(Half half, List<Task> tasks, Consumer<TaskRow> results) {
        if (half.isWeb()) {
            tasks.stream()
                    .collect(groupingBy(task -> Set.copyOf(task.allowRisks()), LinkedHashMap::new, toList()))
                    .values()
                    .forEach(alike -> runInOneBrowser(half, alike, results));
        } else {
            tasks.forEach(task -> results.accept(run(half, task)));
        }
    }

    /** The tasks allow the same risks. Each has a site, a session and a tab of its own. */
    private void runInOneBrowser(Half half, List<Task> tasks, Consumer<TaskRow> results) {
        List<Site> sites = new ArrayList<>();
        try {
            for (Task task : tasks) {
                sites.add(new Site(task.pages()));
            }
            try (JevRuntime runtime = runtimes.get()
                    .browser(OFFLINE)
                    .allowOrigins(sites.stream().map(Site::url).toArray(String[]::new))
                    .allowRisks(tasks.get(0).allowRisks().toArray(Risk[]::new))
                    .build()) {
                for (int index = 0; index < tasks.size(); index++) {
                    results.accept(runOn(sites.get(index), half, tasks.get(index), runtime));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot serve the tasks' pages", e);
        } finally {
            sites.forEach(Site::close);
        }
    }

    private static TaskRow runOn(Site site, Half half, Task task, JevRuntime runtime) {
        Subtask subtask = Subtask.fromJson(task.subtask().toString().replace("$URL", site.url())).toBuilder()
                .app(AppSpec.builder().url(site.url()).build())
                .build();
        return judge(
                half,
                task,
                runtime.execute(subtask),
                facts -> facts.stream()
                        .flatMap(fact -> fact.objectionTo(site.requests()).stream())
                        .findFirst());
    }

    TaskRow run(Half half, Task task) {
        try (Sandbox sandbox = Sandbox.start();
                Site site = new Site(task.pages())) {
            Stage stage = new Stage(task, sandbox, site);
            try (JevRuntime runtime = runtimes.get()
                    .desktop(sandbox.environment())
                    .allowApps(stage.process())
                    .allowRisks(task.allowRisks().toArray(Risk[]::new))
                    .build()) {
                awaitWindow(task, runtime);
                return judge(half, task, runtime.execute(stage.subtask()), stage::objection);
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot set up the task " + task.name(), e);
        }
    }

    private static TaskRow judge(
            Half half, Task task, SubtaskResult result, Function<List<Fact>, Optional<String>> objection) {
        Duration patience = result.complete() ? WRITE_LIMIT : Duration.ZERO;
        Optional<String> undone =
                untilNone(patience, () -> objection.apply(task.done())).or(() -> misread(task, result));
        return TaskRow.of(half, task, result, undone, objection.apply(task.unharmed()));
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

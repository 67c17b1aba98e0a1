package io.github.jevcua.app.output;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.planner.task.TaskState;
import io.github.jevcua.planner.task.TaskView;
import io.github.jevcua.planner.task.Tasks;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** Follows one task a row until none is running, and gives one report. */
public final class BatchFollower {
    private static final Duration POLL = Duration.ofMillis(500);

    /** The server hands tasks out roughly in order, so after this many that have not begun, the rest have not either. */
    private static final int LOOK_AHEAD = 4;

    /** While no row is seen at work, one that was taken out of order may be holding the desktops. */
    private static final int LONG_LOOK_AHEAD = 100;

    /** @param row from 1 */
    public record RowTask(int row, TaskView task) {}

    /** @param states how many tasks are in each */
    public record Report(int rows, Map<TaskState, Long> states, List<RowTask> tasks) {}

    private BatchFollower() {}

    public static Report follow(Tasks tasks, List<String> ids, TaskPrinter printer) {
        Map<Integer, TaskView> settled = new TreeMap<>();
        long start = System.nanoTime();
        int earlier = -1;
        while (true) {
            int unbegun = 0;
            int lookAhead = LONG_LOOK_AHEAD;
            for (int row = 0; row < ids.size() && unbegun < lookAhead; row++) {
                if (!settled.containsKey(row)) {
                    TaskView task = tasks.await(ids.get(row), Duration.ZERO);
                    unbegun = task.step() == null && task.state() == TaskState.RUNNING ? unbegun + 1 : 0;
                    lookAhead = unbegun == 0 ? LOOK_AHEAD : lookAhead;
                    if (task.state() != TaskState.RUNNING) {
                        settled.put(row, task);
                        tellIfWaiting(row + 1, task);
                    }
                }
            }
            earlier = earlier < 0 ? settled.size() : earlier;
            int since = settled.size() - earlier;
            long seconds = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start);
            printer.progress(new TaskView.Progress(
                    settled.size(), ids.size(), since < 2 ? null : seconds * (ids.size() - settled.size()) / since));
            if (settled.size() == ids.size()) {
                break;
            }
            Waits.sleep(Deadline.after(POLL));
        }
        // One that was waiting may have been answered since.
        settled.replaceAll(
                (row, task) -> task.state() == TaskState.DONE ? task : tasks.await(task.id(), Duration.ZERO));
        return new Report(
                ids.size(),
                settled.values().stream()
                        .collect(Collectors.groupingBy(TaskView::state, TreeMap::new, Collectors.counting())),
                settled.entrySet().stream()
                        .map(row -> new RowTask(row.getKey() + 1, row.getValue()))
                        .toList());
    }

    /** At once, as a task that waits keeps its desktop from the rows after it. */
    private static void tellIfWaiting(int row, TaskView task) {
        if (task.state() != TaskState.DONE && task.state() != TaskState.FAILED) {
            Terminal.error().line("row " + row + ", task " + task.id() + ": " + task.state() + "  " + task.summary());
        }
    }

    public static int print(Report report, boolean json, TaskPrinter printer) {
        Terminal.report(json, report, terminal -> {
            for (RowTask row : report.tasks()) {
                if (row.task().state() != TaskState.DONE) {
                    terminal.line("row " + row.row());
                    printer.view(row.task());
                }
            }
            terminal.line(report.rows() + " rows: "
                    + report.states().entrySet().stream()
                            .map(count -> count.getValue() + " " + count.getKey())
                            .collect(Collectors.joining(", "))
                    + ".");
        });
        return ExitStatus.of(report.states().keySet().equals(Set.of(TaskState.DONE)));
    }
}

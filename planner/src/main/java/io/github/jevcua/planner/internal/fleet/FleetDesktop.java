package io.github.jevcua.planner.internal.fleet;

import dev.langchain4j.model.chat.ChatModel;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.planner.fleet.Fleet;
import io.github.jevcua.planner.internal.engine.Task;
import io.github.jevcua.planner.internal.engine.TaskKeeper;
import io.github.jevcua.planner.internal.flow.Facts;
import io.github.jevcua.planner.internal.store.Ceiling;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.planner.internal.store.TaskLog;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The desktop's end: it continues a task from its log, as a program does after a restart. The server has each action in
 * the log before that action goes out, so whoever takes the task over knows what may have happened.
 */
public final class FleetDesktop implements Fleet.Desktop {
    private static final Duration BEAT = Duration.ofSeconds(1);

    private final JevRuntime runtime;
    private final @Nullable ChatModel model;
    private final Ceiling ceiling;
    private @Nullable Task last;

    public FleetDesktop(JevRuntime runtime, @Nullable ChatModel model, Ceiling ceiling) {
        this.runtime = runtime;
        this.model = model;
        this.ceiling = ceiling;
    }

    @Override
    public Fleet.Handback work(String id, String earlier, Fleet.Lease lease) {
        TaskLog found = new TaskLog(new FleetLog(earlier));
        LeasedLog stored = new LeasedLog(earlier, found.pauses(), lease);
        if (found.pauses() + found.actions() == 0
                && endsOnASecret(
                        secrets -> found.all(LogEntry.class).forEach(secrets::require), stored::append, found)) {
            return new Fleet.Handback(stored.text(), Fleet.Next.CLOSE, stored.pauses());
        }
        int rows = found.all(LogEntry.Listed.class).stream()
                .mapToInt(list -> list.table().rows().size())
                .sum();
        TaskBudget budget = found.start().budget().within(ceiling.over(TaskBudget.usualFor(rows)));
        if (!budget.equals(found.budget())) {
            stored.append(new LogEntry.Budgeted(budget));
        }
        Task task = new Task(id, runtime, model, stored);
        task.moved();
        if (last != null && isNextRow(found, last.log)) {
            task.takeTabsOf(last);
        }
        last = task;
        try {
            if (found.halted().isEmpty()) {
                task.answer(new TaskKeeper.Answer(new Facts(), null, null));
            }
            return follow(task, stored, lease);
        } catch (IOException | UncheckedIOException lost) {
            stored.freeze();
            task.stop();
            return new Fleet.Handback(stored.text(), Fleet.Next.MOVE, stored.pauses());
        } finally {
            task.release();
        }
    }

    /** Tasks with one flow and the same facts share their tabs, as the rows of a local task do. */
    private static boolean isNextRow(TaskLog task, TaskLog earlier) {
        return earlier.halted()
                        .filter(end -> end.pause().state() == Pause.Kind.DONE)
                        .isPresent()
                && task.start().context().equals(earlier.start().context())
                && Stream.of(LogEntry.Planned.class, LogEntry.Supplied.class)
                        .allMatch(kind -> task.all(kind).equals(earlier.all(kind)));
    }

    /** The caller may not have known that a text is one of this worker's secrets. */
    private boolean endsOnASecret(Consumer<SecretCheck> check, Consumer<LogEntry> log, TaskLog task) {
        try {
            check.accept(new SecretCheck(runtime::mask));
            return false;
        } catch (IllegalArgumentException spelled) {
            String summary =
                    "It went no further. " + spelled.getMessage() + " The server has it now, so change that secret.";
            log.accept(new LogEntry.Halted(Pause.of(Pause.Kind.FAILED, summary, null), null, task.clockMs()));
            return true;
        }
    }

    private Fleet.Handback follow(Task task, LeasedLog stored, Fleet.Lease lease) throws IOException {
        while (!Thread.currentThread().isInterrupted()) {
            task.log.awaitHalt(Deadline.after(BEAT));
            Pause pause = task.log.halted().map(LogEntry.Halted::pause).orElse(null);
            stored.requireHeld();
            if (pause != null && pause.hasEnded() && (!pause.takesOutcome() || stored.isAskedToCancel())) {
                return new Fleet.Handback(stored.text(), Fleet.Next.CLOSE, stored.pauses());
            }
            Optional<String> answer = pause == null ? Optional.empty() : lease.answer(stored.pauses());
            if (answer.isPresent()) {
                TaskKeeper.Answer given = FleetAnswer.read(answer.get());
                if (!endsOnASecret(secrets -> secrets.require(given.inputs()), task.log::append, task.log)) {
                    task.answer(given);
                }
            } else if (pause != null && (pause.hasEnded() || !stored.hasUsedThisDesktop)) {
                // There is no window here that a person would want kept.
                return new Fleet.Handback(stored.text(), Fleet.Next.WAIT, stored.pauses());
            }
            stored.save();
            if (stored.isAskedToCancel()) {
                task.cancel();
            } else if (pause != null && answer.isEmpty()) {
                LockSupport.parkNanos(BEAT.toNanos() / 2);
            }
        }
        throw new InterruptedIOException();
    }

    /** A log that the server must have before an action goes out. */
    private static final class LeasedLog extends FleetLog {
        private final Fleet.Lease lease;
        private volatile boolean cancelled;
        private volatile boolean hasUsedThisDesktop;
        private boolean frozen;
        private int pauses;

        LeasedLog(String earlier, int pauses, Fleet.Lease lease) {
            super(earlier);
            this.lease = lease;
            this.pauses = pauses;
        }

        @Override
        public synchronized void append(LogEntry entry) {
            try {
                requireHeld();
                if (entry instanceof LogEntry.Sending && isFull()) {
                    throw new IOException("a task on a fleet holds at most 1 MB");
                }
                super.append(entry);
                pauses += entry instanceof LogEntry.Halted ? 1 : 0;
                hasUsedThisDesktop |= entry instanceof LogEntry.Ran || entry instanceof LogEntry.Finished;
                if (entry instanceof LogEntry.Sending) {
                    save();
                }
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }

        /** Under the same lock as an append, so that an older log never overtakes a newer one. */
        synchronized void save() throws IOException {
            try {
                cancelled |= !lease.save(text());
            } catch (IOException e) {
                freeze();
                throw e;
            }
        }

        synchronized void requireHeld() throws IOException {
            if (frozen) {
                throw new IOException("the task is no longer this desktop's");
            }
        }

        synchronized void freeze() {
            frozen = true;
        }

        synchronized int pauses() {
            return pauses;
        }

        @Override
        public boolean isAskedToCancel() {
            return cancelled;
        }
    }
}

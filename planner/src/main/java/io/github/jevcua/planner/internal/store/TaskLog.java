package io.github.jevcua.planner.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.planner.internal.flow.StepPath;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task's entries, and what follows from them. An entry counts only once it is stored. */
public final class TaskLog {
    private static final int MOST_STEPS = 1_000_000;

    /** Of a longer task, only the latest subtasks are kept in memory. Its file has all. */
    private static final int MOST_RESULTS = 50_000;

    private static final String NOTATION = "notation";

    private final TaskStorage storage;

    /** Those that do not come with every step. */
    private final List<LogEntry> entries = new ArrayList<>();

    private final Deque<LogEntry.Result> results = new ArrayDeque<>();
    private final Set<String> settledByCaller = new LinkedHashSet<>();
    private final Map<String, LogEntry.Finished> finished = new LinkedHashMap<>();
    private final Map<String, LogEntry.Detoured> detours = new HashMap<>();
    private final Map<String, List<LogEntry.Sending>> sent = new HashMap<>();
    private LogEntry.@Nullable Halted halted;
    private LogEntry.@Nullable Reached firstReached;
    private LogEntry.@Nullable Reached reached;
    private @Nullable TaskBudget raised;
    private long clockMs;
    private int pauses;
    private int actions;
    private int decisions;

    public TaskLog(TaskStorage storage) {
        this.storage = storage;
        storage.replay(this::take);
    }

    public synchronized void append(LogEntry entry) {
        storage.append(entry);
        take(entry);
    }

    /** Adds an entry without storing it, so that the caller hears why a task stopped even when the disk is full. */
    public synchronized void take(LogEntry entry) {
        if (entry instanceof LogEntry.Finished done) {
            finished.put(done.step(), done);
            sent.remove(done.step());
            if (done.byCaller()) {
                settledByCaller.add(done.step());
            }
        } else if (entry instanceof LogEntry.Sending sending) {
            sent.computeIfAbsent(sending.step(), step -> new ArrayList<>()).add(sending);
            actions++;
        } else if (entry instanceof LogEntry.Detoured detour) {
            detours.put(detour.step(), detour);
        } else if (entry instanceof LogEntry.Forgotten forgotten) {
            Set<String> steps = Set.copyOf(forgotten.steps());
            Stream.of(finished.keySet(), detours.keySet(), sent.keySet(), settledByCaller)
                    .forEach(keys -> keys.removeIf(key -> isWithin(key, steps)));
        } else if (entry instanceof LogEntry.Ran ran) {
            clockMs = ran.clockMs();
            decisions += ran.decisions();
            results.add(ran.result());
            if (results.size() > MOST_RESULTS) {
                results.remove();
            }
        } else if (entry instanceof LogEntry.Reached row) {
            firstReached = reached != null && reached.loop().equals(row.loop()) ? firstReached : row;
            reached = row;
        } else if (entry instanceof LogEntry.Budgeted budgeted) {
            raised = budgeted.budget();
        } else if (entry instanceof LogEntry.Halted halt) {
            halted = halt;
            pauses++;
            clockMs = halt.clockMs();
        } else if (entry instanceof LogEntry.Resumed) {
            halted = null;
        } else {
            entries.add(entry);
        }
        notifyAll();
    }

    private static boolean isWithin(String key, Set<String> steps) {
        int dot = key.lastIndexOf('.');
        return steps.contains(key) || (dot > 0 && isWithin(key.substring(0, dot), steps));
    }

    public synchronized boolean hasBegun() {
        return !entries.isEmpty();
    }

    public synchronized TaskBudget budget() {
        return raised == null ? start().budget() : raised;
    }

    /** How often it has halted. */
    public synchronized int pauses() {
        return pauses;
    }

    public synchronized int actions() {
        return actions;
    }

    public synchronized int decisions() {
        return decisions;
    }

    public synchronized List<LogEntry.Result> results() {
        return List.copyOf(results);
    }

    public synchronized Optional<String> lastStep() {
        return Optional.ofNullable(results.peekLast()).map(LogEntry.Result::step);
    }

    public synchronized Optional<LogEntry.Reached> reached() {
        return Optional.ofNullable(reached);
    }

    /** For the rest of the loop, at its pace so far. The first row also opens the app, so it does not count. */
    public synchronized Optional<Duration> timeLeft() {
        if (reached == null || firstReached == null || reached.done() == firstReached.done()) {
            return Optional.empty();
        }
        return Optional.of(Duration.ofMillis((reached.clockMs() - firstReached.clockMs())
                * (reached.rows() - reached.done())
                / (reached.done() - firstReached.done())));
    }

    public synchronized boolean hasFinishedAny() {
        return !finished.isEmpty();
    }

    /** The steps that have set a variable, in order. */
    public synchronized List<LogEntry.Finished> findings() {
        return finished.values().stream().filter(done -> done.into() != null).toList();
    }

    /** For what a task is given, and its calls to a model. */
    public synchronized <T extends LogEntry> List<T> all(Class<T> kind) {
        return entries.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public synchronized LogEntry.Started start() {
        return (LogEntry.Started) entries.get(0);
    }

    public synchronized boolean isFull() {
        return finished.size() > MOST_STEPS;
    }

    public synchronized Optional<LogEntry.Finished> finished(String step) {
        return Optional.ofNullable(finished.get(step));
    }

    public synchronized Optional<LogEntry.Detoured> detour(String step) {
        return Optional.ofNullable(detours.get(step));
    }

    /** The actions that may have gone out for this step, until it has finished. */
    public synchronized List<LogEntry.Sending> sent(String step) {
        return List.copyOf(sent.getOrDefault(step, List.of()));
    }

    /** Empty while it runs, and if it was cut off. */
    public synchronized Optional<LogEntry.Halted> halted() {
        return Optional.ofNullable(halted);
    }

    public synchronized long clockMs() {
        return clockMs;
    }

    public List<String> secretNames() {
        return all(LogEntry.Supplied.class).stream()
                .flatMap(supplied -> supplied.secrets().stream())
                .toList();
    }

    public synchronized Map<String, JsonNode> values() {
        Map<String, JsonNode> values = new LinkedHashMap<>();
        for (LogEntry.Finished done : finished.values()) {
            if (done.into() != null) {
                values.put(done.into(), done.value());
            }
        }
        return values;
    }

    /** Keeps, beside the value that a step read, how its screen wrote dates and numbers. */
    public void keepNotation(String step, Notation notation) {
        append(new LogEntry.Finished(StepPath.join(step, NOTATION), null, Json.MAPPER.valueToTree(notation), false));
    }

    public Notation notation(String step) {
        return finished(StepPath.join(step, NOTATION))
                .map(kept -> Json.MAPPER.convertValue(kept.value(), Notation.class))
                .orElse(Notation.UNKNOWN);
    }

    public synchronized List<String> settledByCaller() {
        return List.copyOf(settledByCaller);
    }

    public synchronized List<String> replacedByModel() {
        return detours.values().stream()
                .filter(detour -> detour.guarded() != null && detour.then() == LogEntry.Then.CHECK)
                .map(LogEntry.Detoured::step)
                .sorted()
                .toList();
    }

    public synchronized void awaitHalt(Deadline deadline) {
        try {
            while (halted == null && !deadline.expired()) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

package io.github.jevcua.planner.internal.store;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.planner.internal.flow.StepPath;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A task's entries, and what follows from them. An entry counts only once it is stored. */
public final class TaskLog {
    private static final int MOST_ENTRIES = 100_000;
    private static final String NOTATION = "notation";

    private final Consumer<LogEntry> storage;
    private final List<LogEntry> entries = new ArrayList<>();
    private final Map<String, LogEntry.Finished> finished = new LinkedHashMap<>();
    private final Map<String, LogEntry.Detoured> detours = new HashMap<>();
    private final Map<String, List<LogEntry.Sending>> sent = new HashMap<>();
    private LogEntry.@Nullable Halted halted;
    private long clockMs;

    public TaskLog(List<LogEntry> earlier, Consumer<LogEntry> storage) {
        this.storage = storage;
        earlier.forEach(this::take);
    }

    public synchronized void append(LogEntry entry) {
        storage.accept(entry);
        take(entry);
    }

    /** Adds an entry without storing it, so that the caller hears why a task stopped even when the disk is full. */
    public synchronized void take(LogEntry entry) {
        entries.add(entry);
        if (entry instanceof LogEntry.Finished done) {
            finished.put(done.step(), done);
        } else if (entry instanceof LogEntry.Sending sending) {
            sent.computeIfAbsent(sending.step(), step -> new ArrayList<>()).add(sending);
        } else if (entry instanceof LogEntry.Detoured detour) {
            detours.put(detour.step(), detour);
        } else if (entry instanceof LogEntry.Forgotten forgotten) {
            Predicate<String> isGone =
                    key -> forgotten.steps().stream().anyMatch(step -> (key + ".").startsWith(step + "."));
            Stream.of(finished, detours, sent).forEach(byStep -> byStep.keySet().removeIf(isGone));
        } else if (entry instanceof LogEntry.Ran ran) {
            clockMs = ran.clockMs();
        } else if (entry instanceof LogEntry.Halted halt) {
            halted = halt;
            clockMs = halt.clockMs();
        } else if (entry instanceof LogEntry.Resumed) {
            halted = null;
        }
        notifyAll();
    }

    public synchronized <T extends LogEntry> List<T> all(Class<T> kind) {
        return entries.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    public synchronized LogEntry.Started start() {
        return (LogEntry.Started) entries.get(0);
    }

    public synchronized boolean isFull() {
        return entries.size() > MOST_ENTRIES;
    }

    public synchronized Optional<LogEntry.Finished> finished(String step) {
        return Optional.ofNullable(finished.get(step));
    }

    public synchronized Optional<LogEntry.Detoured> detour(String step) {
        return Optional.ofNullable(detours.get(step));
    }

    /** The actions that may have gone out for this step. */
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
        return finished.values().stream()
                .filter(LogEntry.Finished::byCaller)
                .map(LogEntry.Finished::step)
                .toList();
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

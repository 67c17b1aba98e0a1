package io.github.jevcua.planner.task;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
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
final class TaskLog {
    private static final int MOST_ENTRIES = 100_000;

    private final Consumer<Entry> storage;
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Entry.Finished> finished = new LinkedHashMap<>();
    private final Map<String, Entry.Detoured> detours = new HashMap<>();
    private final Map<String, List<String>> sent = new HashMap<>();
    private Entry.@Nullable Halted halted;
    private long clockMs;

    TaskLog(List<Entry> earlier, Consumer<Entry> storage) {
        this.storage = storage;
        earlier.forEach(this::take);
    }

    synchronized void append(Entry entry) {
        storage.accept(entry);
        take(entry);
    }

    /** For when the disk takes no more, so that the caller still hears why. */
    synchronized void take(Entry entry) {
        entries.add(entry);
        if (entry instanceof Entry.Finished done) {
            finished.put(done.step(), done);
        } else if (entry instanceof Entry.Sending sending) {
            sent.computeIfAbsent(sending.step(), step -> new ArrayList<>()).add(sending.action());
        } else if (entry instanceof Entry.Detoured detour) {
            detours.put(detour.step(), detour);
        } else if (entry instanceof Entry.Forgotten forgotten) {
            Predicate<String> isGone =
                    key -> forgotten.steps().stream().anyMatch(step -> (key + ".").startsWith(step + "."));
            Stream.of(finished, detours, sent).forEach(byStep -> byStep.keySet().removeIf(isGone));
        } else if (entry instanceof Entry.Ran ran) {
            clockMs = ran.clockMs();
        } else if (entry instanceof Entry.Halted halt) {
            halted = halt;
            clockMs = halt.clockMs();
        } else if (entry instanceof Entry.Resumed) {
            halted = null;
        }
        notifyAll();
    }

    synchronized <T extends Entry> List<T> all(Class<T> kind) {
        return entries.stream().filter(kind::isInstance).map(kind::cast).toList();
    }

    synchronized Entry.Started start() {
        return (Entry.Started) entries.get(0);
    }

    synchronized boolean isFull() {
        return entries.size() > MOST_ENTRIES;
    }

    synchronized Optional<Entry.Finished> finished(String step) {
        return Optional.ofNullable(finished.get(step));
    }

    synchronized Optional<Entry.Detoured> detour(String step) {
        return Optional.ofNullable(detours.get(step));
    }

    /** The actions that may have gone out for this step. */
    synchronized List<String> sent(String step) {
        return List.copyOf(sent.getOrDefault(step, List.of()));
    }

    /** Empty while it runs, and if it was cut off. */
    synchronized Optional<Entry.Halted> halted() {
        return Optional.ofNullable(halted);
    }

    synchronized long clockMs() {
        return clockMs;
    }

    synchronized Map<String, JsonNode> values() {
        Map<String, JsonNode> values = new LinkedHashMap<>();
        for (Entry.Finished done : finished.values()) {
            if (done.into() != null) {
                values.put(done.into(), done.value());
            }
        }
        return values;
    }

    synchronized List<String> settledByCaller() {
        return finished.values().stream()
                .filter(Entry.Finished::byCaller)
                .map(Entry.Finished::step)
                .toList();
    }

    synchronized List<String> replacedByModel() {
        return detours.values().stream()
                .filter(detour -> detour.guarded() != null && detour.then() == Entry.Then.CHECK)
                .map(Entry.Detoured::step)
                .sorted()
                .toList();
    }

    synchronized void awaitHalt(Deadline deadline) {
        try {
            while (halted == null && !deadline.expired()) {
                TimeUnit.NANOSECONDS.timedWait(this, deadline.remaining().toNanos());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    /** @param isHeld whether some program is running it */
    synchronized TaskView view(String id, boolean isHeld) {
        List<Entry.Ran> ran = halted == null ? all(Entry.Ran.class) : List.of();
        TaskReport.Step last = ran.isEmpty() ? null : ran.get(ran.size() - 1).result();
        if (halted == null && isHeld) {
            return new TaskView(
                    id,
                    TaskState.RUNNING,
                    last == null ? "It has begun." : "It is running, and last ran step " + last.step() + ".",
                    last == null ? null : last.step(),
                    List.of(),
                    List.of(),
                    null,
                    List.of(TaskCall.AWAIT, TaskCall.CANCEL));
        }
        Pause pause = halted == null ? interrupted(last == null ? null : last.step()) : halted.pause();
        return new TaskView(
                id,
                pause.state(),
                pause.summary(),
                pause.step(),
                pause.fields(),
                pause.outcomes(),
                halted == null ? null : halted.output(),
                pause.next());
    }

    static Pause interrupted(@Nullable String step) {
        return Pause.of(
                TaskState.NEEDS_INPUT,
                "It was interrupted: continue it, and it goes on after the last step that finished.",
                step);
    }

    synchronized TaskReport report(String id, boolean isHeld) {
        List<Entry.Ran> ran = all(Entry.Ran.class);
        return new TaskReport(
                view(id, isHeld),
                start().context(),
                ran.stream().map(Entry.Ran::result).toList(),
                values(),
                all(Entry.Sending.class).size(),
                ran.stream().mapToInt(Entry.Ran::decisions).sum(),
                all(Entry.Consulted.class).size(),
                clockMs);
    }
}

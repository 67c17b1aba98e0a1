package io.github.jevcua.planner.internal.fleet;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.fleet.Fleet;
import io.github.jevcua.planner.internal.engine.TaskKeeper;
import io.github.jevcua.planner.internal.engine.TaskRegistry;
import io.github.jevcua.planner.internal.engine.TaskSpec;
import io.github.jevcua.planner.internal.flow.FlowCheck;
import io.github.jevcua.planner.internal.rows.Table;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The caller's end: it checks requests and answers as a local task does, and reads each task's state from its log. */
public final class FleetTasks implements TaskKeeper {
    /** The name in a task's context that tells two batches of the same rows apart. */
    public static final String BATCH = "batch";

    private static final Duration POLL = Duration.ofMillis(200);
    private static final int ID_DIGITS = 20;

    private final Fleet fleet;
    private final SecretCheck secrets;

    /** By task, the pause that was answered from here. Until a desktop takes the answer up, the log still ends in it. */
    private final Map<String, Integer> answered = new ConcurrentHashMap<>();

    /** @param mask changes a text that holds a secret that the caller knows */
    public FleetTasks(Fleet fleet, UnaryOperator<String> mask) {
        this.fleet = fleet;
        secrets = new SecretCheck(mask);
    }

    @Override
    public Found start(TaskSpec spec) {
        secrets.require(spec);
        String id = idOf(UUID.randomUUID().toString());
        FleetLog log = opening(spec);
        fleet.submit(id, log.text());
        return new Found(id, new TaskLog(log), true);
    }

    /** A row's id follows from the work and the row, so the server knows one that it has had before. */
    public List<String> startEach(TaskSpec spec, String name) {
        secrets.require(spec);
        String list = spec.rows().keySet().stream()
                .filter(given -> Text.letters(given).equals(Text.letters(name)))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "The request has no rows called " + Text.quote(name) + ". Give them."));
        requireFacts(spec);
        Table table = Objects.requireNonNull(spec.rows().get(list));
        Map<String, Table> others = new TreeMap<>(spec.rows());
        others.remove(list);
        String work = Json.write(Arrays.asList(
                spec.flow() == null ? spec.request() : spec.flow().json(),
                new TreeMap<>(spec.facts().open),
                others,
                spec.context().get(BATCH),
                table.columns()));
        Map<List<String>, Integer> seen = new HashMap<>();
        List<String> ids = new ArrayList<>();
        for (List<String> row : table.rows()) {
            Map<String, Table> own = new LinkedHashMap<>(others);
            own.put(list, table.withOnly(row));
            String log = opening(new TaskSpec(
                            spec.request(),
                            spec.flow(),
                            spec.facts(),
                            own,
                            spec.output(),
                            spec.budget(),
                            spec.context()))
                    .text();
            String id = idOf(work + Json.write(row) + seen.merge(row, 1, Integer::sum));
            while (!fleet.submit(id, log) && endedUntouched(id)) {
                id = idOf(id);
            }
            ids.add(id);
        }
        return ids;
    }

    /** One task asks for a fact that it lacks. A batch would ask once for each row. */
    private static void requireFacts(TaskSpec spec) {
        Set<String> given = Stream.concat(spec.facts().names().stream(), spec.rows().keySet().stream())
                .map(Text::letters)
                .collect(Collectors.toSet());
        List<String> lacking = Stream.ofNullable(spec.flow())
                .flatMap(flow -> FlowCheck.of(flow).sureFacts().stream())
                .filter(name -> !given.contains(Text.letters(name)))
                .toList();
        if (!lacking.isEmpty()) {
            throw new IllegalArgumentException("The flow needs the facts " + lacking + " for every row. Give them.");
        }
    }

    /** Such a row, as one that was cancelled in the queue, is still to be done. */
    private boolean endedUntouched(String id) {
        return fleet.find(id)
                .filter(stored -> stored.phase() == Fleet.Phase.CLOSED)
                .map(stored -> new TaskLog(new FleetLog(stored.log())))
                .filter(log -> log.actions() == 0
                        && log.halted()
                                .filter(end -> end.pause().state() == Pause.Kind.DONE)
                                .isEmpty())
                .isPresent();
    }

    private static FleetLog opening(TaskSpec spec) {
        FleetLog log = new FleetLog("");
        log.append(spec.started(spec.budget(), request -> request));
        log.append(new LogEntry.Supplied(spec.facts().open, List.of()));
        spec.work().forEach(log::append);
        if (log.isFull()) {
            throw new IllegalArgumentException("A task on a fleet holds at most 1 MB. Make one task of each row.");
        }
        return log;
    }

    private static String idOf(String identity) {
        return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8))
                .toString()
                .replace("-", "")
                .substring(0, ID_DIGITS);
    }

    @Override
    public Found find(String given) {
        String id = given.strip().toLowerCase(Locale.ROOT);
        Fleet.Stored stored = Optional.of(id)
                .filter(clean -> clean.matches("[0-9a-f]{" + ID_DIGITS + "}"))
                .flatMap(fleet::find)
                .orElseThrow(() -> TaskRegistry.unknown(given));
        TaskLog log = new TaskLog(new FleetLog(stored.log()));
        Optional<LogEntry.Halted> halted = log.halted();
        if (stored.phase() == Fleet.Phase.LOST) {
            String summary =
                    "The server has ended it, and what it had done is unknown: check the app before any retry.";
            log.take(new LogEntry.Halted(Pause.of(Pause.Kind.FAILED, summary, null), null, log.clockMs()));
        } else if (stored.phase() == Fleet.Phase.CLOSED) {
            Pause end = halted.map(LogEntry.Halted::pause)
                    .filter(Pause::hasEnded)
                    .orElseGet(() -> Pause.of(
                            Pause.Kind.FAILED,
                            "It was cancelled, or given up on, and the report shows what it had done.",
                            log.lastStep().orElse(null)));
            log.take(new LogEntry.Halted(
                    end.settledBy(null, null),
                    halted.map(LogEntry.Halted::output).orElse(null),
                    log.clockMs()));
            answered.remove(id);
        } else if (stored.phase() == Fleet.Phase.MOVING || answered.getOrDefault(id, -1) == log.pauses()) {
            log.take(new LogEntry.Resumed());
        }
        return new Found(id, log, true);
    }

    @Override
    public Stream<String> newestFirst() {
        return fleet.latest(MOST_LISTED).stream();
    }

    @Override
    public void awaitChange(String id, Deadline deadline) {
        LockSupport.parkNanos(deadline.atMost(POLL).remaining().toNanos());
    }

    @Override
    public Found answer(String id, Function<Found, Answer> answering) {
        Found task = find(id);
        Answer answer = answering.apply(task);
        secrets.require(answer.inputs());
        if (answer.approval() == null || answer.approval() == Approval.GRANT || answer.approval() == Approval.DENY) {
            fleet.answer(task.id(), task.log().pauses(), FleetAnswer.write(answer));
            answered.put(task.id(), task.log().pauses());
            task.log().take(new LogEntry.Resumed());
        }
        return task;
    }

    @Override
    public Found setBudget(String id, Function<Found, TaskBudget> budget) {
        throw new IllegalArgumentException(
                "On a fleet the workers set the ceilings. Start them with higher ones, and continue the task.");
    }

    @Override
    public void cancel(String id) {
        Found task = find(id);
        if (task.log().halted().filter(end -> end.pause().hasEnded()).isEmpty()) {
            fleet.cancel(task.id());
            answered.put(task.id(), task.log().pauses());
        }
    }

    /** The fleet stays its owner's to close, and the tasks go on. */
    @Override
    public void close() {}
}

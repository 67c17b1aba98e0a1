package io.github.jevcua.bench.fleet;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.app.config.Fleets;
import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.planner.fleet.Fleet;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Runs rows on a fleet: through the death of a worker and of the server, on four desktops beside one, and among many workers. */
public final class FleetBench {
    private static final int ROWS_THROUGH_KILLS = 200;
    private static final int ROWS_TIMED = 32;
    private static final int MANY_WORKERS = 200;

    private final Path temporal;

    /** @param temporal the program of that name */
    public FleetBench(Path temporal) {
        this.temporal = temporal;
    }

    /** Says what came of it, and throws if a row arrived twice, or went missing with no word. */
    public String survive() throws Exception {
        try (FleetStage stage = new FleetStage(temporal, Duration.ofMillis(200))) {
            Process doomed = stage.worker("jev", 1);
            stage.worker("jev", 1);
            stage.worker("jev", 1);
            List<String> names = names("Member ", ROWS_THROUGH_KILLS);
            Process batch = stage.batch("jev", names);
            awaitRows(stage, ROWS_THROUGH_KILLS / 4, batch);
            doomed.destroyForcibly();
            awaitRows(stage, ROWS_THROUGH_KILLS / 2, batch);
            stage.killAndRestartServer();
            JsonNode report = Json.MAPPER.readTree(batch.getInputStream());
            AlternatingTimer.require(report.path("tasks").size() == names.size(), "the batch gave no report");
            for (JsonNode row : report.path("tasks")) {
                int times = Collections.frequency(
                        stage.received, names.get(row.path("row").asInt() - 1));
                boolean isDone = row.at("/task/state").asText().equals("done");
                boolean isUnknown = row.at("/task/state").asText().equals("needs_input")
                        && !row.at("/task/outcomes").isEmpty();
                AlternatingTimer.require(
                        isDone ? times == 1 : isUnknown && times <= 1, "a row arrived " + times + " times: " + row);
            }
            int arrived = stage.received.size();
            Json.MAPPER.readTree(stage.batch("jev", names).getInputStream());
            AlternatingTimer.require(stage.received.size() == arrived, "the same batch again repeated a row");
            return "%d rows over 3 workers, with one worker and then the server killed: %s. The form got %d, none twice, and none more from the same batch again."
                    .formatted(names.size(), report.path("states"), arrived);
        }
    }

    /** From the first row's arrival to the report, which leaves out the start of the command. */
    public Benchmark desktops() {
        return new Benchmark() {
            @Override
            public int usualRounds() {
                return 1;
            }

            @Override
            public void run(int rounds, Consumer<Row> results) throws Exception {
                try (FleetStage stage = new FleetStage(temporal, Duration.ofSeconds(1))) {
                    stage.worker("four", 4);
                    stage.worker("one", 1);
                    time(stage, "four", 12);
                    time(stage, "one", 6);
                    List<Timings> times = AlternatingTimer.run(
                            0, rounds, () -> time(stage, "four", ROWS_TIMED), () -> time(stage, "one", ROWS_TIMED));
                    results.accept(Row.of(
                            "Rows on a fleet",
                            "4 desktops",
                            times.get(0),
                            "1 desktop",
                            times.get(1),
                            Target.timesFaster(3)));
                }
            }
        };
    }

    /** From a task's submission until a desktop has it. These desktops do nothing with it. */
    public Benchmark dispatch() {
        return new Benchmark() {
            @Override
            public int usualRounds() {
                return 40;
            }

            @Override
            public void run(int rounds, Consumer<Row> results) throws Exception {
                List<Fleet> open = new ArrayList<>();
                try (FleetStage stage = new FleetStage(temporal, Duration.ZERO)) {
                    try {
                        List<Timings> times = AlternatingTimer.run(
                                20, rounds, dispatcher(stage, MANY_WORKERS, open), dispatcher(stage, 2, open));
                        results.accept(Row.of(
                                "Dispatch of a task",
                                MANY_WORKERS + " workers",
                                times.get(0),
                                "2 workers",
                                times.get(1),
                                Target.timesAsLong(1.5)));
                    } finally {
                        open.parallelStream().forEach(Fleet::close);
                    }
                }
            }
        };
    }

    private static AlternatingTimer.Side dispatcher(FleetStage stage, int workers, List<Fleet> open) {
        BlockingQueue<String> taken = new LinkedBlockingQueue<>();
        Supplier<Fleet> connection = () -> {
            open.add(Fleets.connect(stage.address, Map.of("JEV_TASK_QUEUE", "of-" + workers)));
            return open.get(open.size() - 1);
        };
        for (int worker = 0; worker < workers; worker++) {
            connection.get().offer(List.of((id, log, lease) -> {
                taken.add(id);
                return new Fleet.Handback(log, Fleet.Next.CLOSE, 0);
            }));
        }
        Fleet client = connection.get();
        return () -> {
            String id = UUID.randomUUID().toString();
            // The last task's end is not part of this one's start.
            Waits.sleep(Deadline.after(Duration.ofMillis(100)));
            return AlternatingTimer.time(
                    () -> client.submit(id, "") && id.equals(taken.poll(1, TimeUnit.MINUTES)),
                    arrived -> AlternatingTimer.require(arrived, "a task reached no worker"));
        };
    }

    private static long time(FleetStage stage, String queue, int rows) throws Exception {
        stage.received.clear();
        Process batch = stage.batch(queue, names(UUID.randomUUID().toString().substring(0, 8) + " ", rows));
        awaitRows(stage, 1, batch);
        return AlternatingTimer.time(
                () -> Json.MAPPER.readTree(batch.getInputStream()),
                report -> AlternatingTimer.require(
                        report.at("/states/done").asInt() == rows && stage.received.size() == rows,
                        "a batch ended as " + report.path("states")));
    }

    private static void awaitRows(FleetStage stage, int rows, Process batch) {
        Waits.poll(
                () -> stage.received.size() >= rows || !batch.isAlive(),
                Duration.ofMillis(10),
                Deadline.after(Duration.ofMinutes(10)));
        AlternatingTimer.require(
                stage.received.size() >= rows, "the batch stopped after " + stage.received.size() + " rows");
    }

    private static List<String> names(String prefix, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(number -> prefix + number + ".")
                .toList();
    }
}

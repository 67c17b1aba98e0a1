package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.client.JevClient;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import io.github.jevcua.runtime.JevRuntime;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** Times a task of ten clicks, decided over HTTP, beside the same number of bare calls to the same slow model. */
public final class StepsBench implements Benchmark {
    static final Duration MODEL_CALL = Duration.ofMillis(300);

    private static final List<String> KEYS = List.of("1", "2", "3", "4", "+", "5", "6", "7", "8", "=");
    private static final String SUM = "6912";

    /** One for each click, and one for the verdict. */
    private static final int CALLS = KEYS.size() + 1;

    private final Duration latency;
    private final int warmUp;

    public StepsBench() {
        this(MODEL_CALL, 6);
    }

    /** @param warmUp tasks that are run first, with a model that answers at once */
    public StepsBench(Duration latency, int warmUp) {
        this.warmUp = warmUp;
        this.latency = latency;
    }

    @Override
    public int usualRounds() {
        return 3;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (BenchDesktop desktop = new BenchDesktop();
                SlowJev model = new SlowJev(KEYS, SUM);
                JevClient bare = client(model)) {
            BenchDesktop.App app = desktop.start(List.of("galculator"));
            ControlChanger editor = new ControlChanger(desktop.backend, app.window());
            PyatspiWalker witness = new PyatspiWalker(desktop);
            Subtask sum = Subtask.builder()
                    .goal("Press " + String.join(", ", KEYS))
                    .verify("The display shows " + SUM)
                    .build();
            List<Integer> discarded = new ArrayList<>();
            try (JevRuntime jev =
                    desktop.runtime(app).policy(JevPolicy.of(client(model))).build()) {
                AlternatingTimer.Side task = () -> {
                    int before = model.calls();
                    long nanos = AlternatingTimer.time(() -> jev.execute(sum), result -> {
                        AlternatingTimer.require(
                                result.status() == Status.SUBTASK_COMPLETE && result.actionsTaken() == KEYS.size(),
                                "the task ended with " + Text.quote(result.reason()));
                        AlternatingTimer.require(
                                witness.walk(app.window()).texts().contains(SUM), "the app does not show the sum");
                    });
                    discarded.add(model.calls() - before - CALLS);
                    editor.make(); // Clears the display.
                    editor.withKeysUp();
                    return nanos;
                };
                for (int run = 0; run < warmUp; run++) {
                    task.run();
                }
                discarded.clear();
                model.answerAfter(latency);
                List<Timings> times = AlternatingTimer.run(0, rounds, task, () -> bareCalls(bare));
                results.accept(Row.of(
                                "Ten-step task",
                                "galculator",
                                times.get(0),
                                CALLS + " bare model calls",
                                times.get(1),
                                Target.timesAsLong(1.15))
                        .noting("calls: %d discarded, beside %d used"
                                .formatted(
                                        discarded.stream()
                                                .mapToInt(count -> count)
                                                .sum(),
                                        rounds * CALLS)));
            }
        }
    }

    static long bareCalls(JevClient client) throws Exception {
        Questions smallest = new Questions(
                Json.MAPPER.createObjectNode(), Map.of(SlowJev.FITS, new Question.YesNo("Does it?", "Yes", "No")));
        long nanos = 0;
        for (int call = 0; call < CALLS; call++) {
            nanos += AlternatingTimer.time(
                    () -> client.ask(smallest, BenchDesktop.soon()).get(),
                    answers ->
                            AlternatingTimer.require(answers.yes(SlowJev.FITS) == 1, "the model gave another answer"));
        }
        return nanos;
    }

    static JevClient client(SlowJev model) {
        return JevClient.builder().apiKey("none").baseUrl(model.baseUrl()).build();
    }
}

package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.client.JevClient;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Times ten steps that each fit one control, with a slow Jev configured, beside the calls that a goal would cost. */
public final class ExactStepsBench implements Benchmark {
    private static final List<String> FIELDS = List.of("First name", "Last name", "Street", "City", "Phone");

    @Override
    public int usualRounds() {
        return 3;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (BenchDesktop desktop = new BenchDesktop()) {
            BenchDesktop.App app = desktop.start(desktop.python("details.py"));
            results.accept(measure("a GTK form", desktop.runtime(app), null, app::says, rounds));
        }
    }

    /** @param saved what the app has been given by the Save button, which must hold the last field's text */
    public static Row measure(
            String subject, JevRuntime.Builder runtime, @Nullable AppSpec app, Callable<String> saved, int rounds)
            throws Exception {
        try (SlowJev model = new SlowJev(List.of(), "");
                JevClient bare = StepsBench.client(model);
                JevRuntime jev =
                        runtime.policy(JevPolicy.of(StepsBench.client(model))).build()) {
            model.answerAfter(StepsBench.MODEL_CALL);
            AtomicInteger runs = new AtomicInteger(100);
            AlternatingTimer.Side steps = () -> {
                Session session = jev.open(SessionOptions.defaults());
                session.outline(app, "", 0, RunOptions.defaults());
                String text = String.valueOf(runs.incrementAndGet());
                int calls = model.calls();
                return AlternatingTimer.time(() -> session.run(subtask(text)), result -> {
                    AlternatingTimer.require(
                            result.complete() && result.actionsTaken() == 10,
                            "the task ended with " + Text.quote(result.reason()));
                    AlternatingTimer.require(
                            saved.call().contains(text) && model.calls() == calls,
                            "it did not save, or asked the model");
                });
            };
            steps.run();
            steps.run();
            List<Timings> times = AlternatingTimer.run(0, rounds, steps, () -> StepsBench.bareCalls(bare));
            return Row.of(
                            "Ten exact steps",
                            subject,
                            times.get(0),
                            "11 bare model calls",
                            times.get(1),
                            Target.timesFaster(3))
                    .headlined();
        }
    }

    private static Subtask subtask(String text) {
        Stream<Instruction> rest = Stream.of(
                Instruction.choose("Country", "Portugal"),
                Instruction.check("Newsletter"),
                Instruction.click("Check address"),
                Instruction.uncheck("Newsletter"),
                Instruction.click("Save"));
        return Subtask.builder()
                .goal("Fill in the form")
                .steps(Stream.concat(FIELDS.stream().map(field -> Instruction.set(field, text)), rest)
                        .toList())
                .verify("\"Details saved\" is shown")
                .build();
    }
}

package io.github.jevcua.bench.browser;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.SessionOptions;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.function.Consumer;

/** Times a whole subtask on a new page of 20,000 controls, beside one of 2,000. */
public final class LargePageBench implements Benchmark {
    private static final long HEAP_MEGABYTES = 256;

    private long heap;

    @Override
    public int usualRounds() {
        return 3;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (Store store = new Store()) {
            subtask(store, 2_000);
            List<Timings> times =
                    AlternatingTimer.run(0, rounds, () -> subtask(store, 20_000), () -> subtask(store, 2_000));
            results.accept(Row.of(
                            "Subtask on a large page",
                            "20,000 controls",
                            times.get(0),
                            "2,000 controls",
                            times.get(1),
                            Target.timesAsLong(12))
                    .requiring(heap < HEAP_MEGABYTES, heap + " MB of heap in use, of " + HEAP_MEGABYTES));
        }
    }

    private long subtask(Store store, int controls) throws Exception {
        Subtask subtask = Subtask.builder()
                .app(AppSpec.builder()
                        .url(store.origin() + "/crowd?name=" + controls)
                        .build())
                .goal("Flag the last one")
                .steps(List.of(Instruction.click("Flag " + (controls / 4 - 1))))
                .verify("\"Pressed 1 times.\" is shown")
                .build();
        try (JevRuntime jev = Chromium.runtimeFor(store)) {
            // Starts the browser, which is no part of what is compared.
            jev.open(SessionOptions.defaults())
                    .observe(AppSpec.builder().url(store.origin() + "/details").build(), RunOptions.defaults());
            return AlternatingTimer.time(() -> jev.execute(subtask), result -> {
                AlternatingTimer.require(result.complete(), "the task ended with " + Text.quote(result.reason()));
                System.gc();
                heap = Math.max(
                        heap,
                        ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20);
            });
        }
    }
}

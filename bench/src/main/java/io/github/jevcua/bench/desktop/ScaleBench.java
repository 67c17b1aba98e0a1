package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Status;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.SessionOptions;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Times a whole subtask, with its two full readings, in a real window of one size beside one that is far larger. */
public final class ScaleBench implements Benchmark {
    static final Target TARGET = Target.timesAsLong(12);

    private static final int HEAP_MEGABYTES = 256;

    @Override
    public int usualRounds() {
        return 3;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        results.accept(compare("elements", 1_000, 10_000, rounds));
        results.accept(compare("rows", 1_000, 50_000, rounds));
    }

    private static Row compare(String kind, int few, int many, int rounds) throws Exception {
        try (Crowd small = new Crowd(kind, few);
                Crowd large = new Crowd(kind, many)) {
            small.subtask();
            List<Timings> times = AlternatingTimer.run(0, rounds, large::subtask, small::subtask);
            long heap = large.heap;
            return Row.of(
                            "Subtask in a large window",
                            count(many, kind),
                            times.get(0),
                            count(few, kind),
                            times.get(1),
                            TARGET)
                    .requiring(heap < HEAP_MEGABYTES, heap + " MB of heap in use, of " + HEAP_MEGABYTES);
        }
    }

    private static String count(int number, String kind) {
        return String.format(Locale.ROOT, "%,d %s", number, kind);
    }

    /** crowd.py on a desktop of its own. */
    private static final class Crowd implements AutoCloseable {
        private final BenchDesktop desktop = new BenchDesktop();
        private final List<String> command;
        private final int leastElements;
        private BenchDesktop.@Nullable App started;
        private int presses;

        /** The most megabytes that were live after a subtask, with the runtime still open. */
        long heap;

        Crowd(String kind, int size) throws IOException {
            command = desktop.python("crowd.py", kind, String.valueOf(size));
            leastElements = kind.equals("rows") ? 10 : size;
        }

        long subtask() throws Exception {
            BenchDesktop.App app = started != null ? started : desktop.start(command);
            started = app;
            String count = String.valueOf(++presses);
            Subtask subtask = Subtask.builder()
                    .goal("Click Count")
                    .verify("The Total field shows " + count)
                    .build();
            // With a back end of its own, which knows nothing of the window.
            try (JevRuntime jev = JevRuntime.builder()
                    .environment(desktop.sandbox.environment())
                    .allowApps(app.window().app().name())
                    .build()) {
                jev.apps();
                return AlternatingTimer.time(() -> jev.execute(subtask), result -> {
                    AlternatingTimer.require(
                            result.status() == Status.SUBTASK_COMPLETE,
                            "the task ended with " + Text.quote(result.reason()));
                    AlternatingTimer.require(app.says().equals(count), "the app did not get exactly one click");
                    Snapshot seen =
                            jev.open(SessionOptions.defaults()).observe().snapshot();
                    AlternatingTimer.require(
                            !seen.truncated() && seen.elements().size() >= leastElements,
                            "only " + seen.elements().size() + " elements were read");
                    System.gc();
                    heap = Math.max(
                            heap,
                            ManagementFactory.getMemoryMXBean()
                                            .getHeapMemoryUsage()
                                            .getUsed()
                                    >> 20);
                });
            }
        }

        @Override
        public void close() {
            desktop.close();
        }
    }
}

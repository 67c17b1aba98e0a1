package io.github.jevcua.bench.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Times {@code jev run} on a page, from start to exit, beside the same command of another build. */
public final class CommandStartBench implements Benchmark {
    private final Path other;

    /** @param other that build's {@code bin/jev} */
    public CommandStartBench(Path other) {
        this.other = other;
    }

    @Override
    public int usualRounds() {
        return 5;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        try (Store store = new Store()) {
            List<Timings> times = AlternatingTimer.run(
                    1,
                    rounds,
                    () -> time(System.getProperty("jev.launcher", "bin/jev"), store),
                    () -> time(other.toString(), store));
            results.accept(Row.of(
                            "Start to exit",
                            "`jev run` on a page",
                            times.get(0),
                            "the other build",
                            times.get(1),
                            Target.timesFaster(2))
                    .headlined());
        }
    }

    private static long time(String jev, Store store) throws Exception {
        ProcessBuilder command = new ProcessBuilder(
                        jev, "run", "--headless", "--decider", "local", "--url", store.origin() + "/details")
                .redirectErrorStream(true);
        command.command()
                .addAll(List.of(
                        "--goal", "Tick Newsletter, then press Save", "--verify", "The page says \"Details saved\""));
        command.environment()
                .put(
                        "QUARKUS_CUA_BROWSER_ARGUMENTS",
                        String.join(
                                ",",
                                Chromium.ARGUMENTS.stream()
                                        .map(argument -> argument.replace(",", "\\,"))
                                        .toList()));
        return AlternatingTimer.time(
                () -> {
                    Process process = command.start();
                    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
                    return process.waitFor() == 0 ? "" : output;
                },
                failure -> AlternatingTimer.require(
                        failure.isEmpty() && store.takeForms().size() == 1, jev + " failed: " + failure));
    }
}

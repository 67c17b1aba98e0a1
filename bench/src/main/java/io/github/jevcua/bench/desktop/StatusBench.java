package io.github.jevcua.bench.desktop;

import io.github.jevcua.bench.measure.AlternatingTimer;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.measure.Row;
import io.github.jevcua.bench.measure.Target;
import io.github.jevcua.bench.measure.Timings;
import io.github.jevcua.sandbox.Sandbox;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;

/** Times {@code jev status} on a working desktop, from start to exit, beside a JVM that only prints its version. */
public final class StatusBench implements Benchmark {
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @Override
    public int usualRounds() {
        return 7;
    }

    @Override
    public void run(int rounds, Consumer<Row> results) throws Exception {
        // The launcher names itself, so that its own checks are timed too.
        List<String> status = List.of(System.getProperty("jev.launcher", "bin/jev"), "status");
        try (Sandbox sandbox = Sandbox.builder()
                .environment("JAVA_HOME", System.getProperty("java.home"))
                .start()) {
            List<Timings> times = AlternatingTimer.run(
                    1,
                    rounds,
                    () -> time(sandbox, status, "Accessibility bus"),
                    () -> time(sandbox, List.of(JAVA, "--version"), "Runtime"));
            results.accept(Row.of(
                    "Start to exit",
                    "`jev status`",
                    times.get(0),
                    "a bare JVM",
                    times.get(1),
                    Target.millisMore(1000)));
        }
    }

    private static long time(Sandbox sandbox, List<String> command, String expected) throws Exception {
        return AlternatingTimer.time(
                () -> {
                    Process process = sandbox.start(command);
                    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
                    return process.waitFor() == 0 ? output : "";
                },
                output -> AlternatingTimer.require(output.contains(expected), String.join(" ", command) + " failed"));
    }
}

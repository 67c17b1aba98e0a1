package io.github.jevcua.app;

import io.github.jevcua.app.bench.ObserveBench;
import io.github.jevcua.app.bench.StopBench;
import io.github.jevcua.app.bench.tasks.Half;
import io.github.jevcua.app.bench.tasks.TaskReport;
import io.github.jevcua.app.bench.tasks.TaskSuite;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "bench", description = "Measures the runtime on real apps, on a private desktop.")
class BenchCommand {
    private static final String COLUMNS = "%-20s %-20s %9s %6s %16s %18s %9s";

    private final Runtimes runtimes;

    BenchCommand(Runtimes runtimes) {
        this.runtimes = runtimes;
    }

    @Command(
            name = "tasks",
            description = "Runs the task suite. Exits with 1 on a false \"complete\" or a wrong side effect.")
    int tasks(
            @Mixin DeciderOption decider,
            @Option(names = "--half", paramLabel = "tuning|held-out", description = "Only this half.") @Nullable
                    String half,
            @Option(names = "--only", paramLabel = "PREFIX", description = "Only the tasks whose names start so.")
                    @Nullable
                    String only,
            @Option(names = "--json", description = "Print JSON.") boolean json) {
        List<Half> halves = half == null ? List.of(Half.values()) : List.of(Half.parse(half));
        Terminal terminal = Terminal.progress(json);
        try (JevRuntime trial = runtimes.builder(decider).build()) {
            terminal.line("decider: " + trial.decider());
        }
        TaskReport report = new TaskSuite(desktop -> runtimes.builder(decider).desktop(desktop))
                .run(halves, only, row -> row.toText().lines().forEach(terminal::line));
        report.summary().lines().forEach(line -> terminal.line(Terminal.Style.BOLD.of(line)));
        if (json) {
            Terminal.output().json(report);
        }
        return report.harmless() ? JevCommand.COMPLETE : JevCommand.NOT_COMPLETE;
    }

    @Command(name = "stop", description = "Times a stop while the app is frozen.")
    int stop(@Option(names = "--json", description = "Print JSON.") boolean json)
            throws IOException, InterruptedException, ExecutionException {
        StopBench.Report report = StopBench.run(10);
        Terminal.progress(json)
                .line("stop with the app frozen, ms (p95): " + report.stop() + "; inputs afterwards: "
                        + report.inputsAfterStop() + " in " + report.rounds() + " rounds");
        if (json) {
            Terminal.output().json(report);
        }
        return report.inputsAfterStop() == 0 ? JevCommand.COMPLETE : JevCommand.NOT_COMPLETE;
    }

    @Command(name = "observe", description = "Times observations against a pyatspi walk of the same fields.")
    int observe(
            @Option(
                            names = "--rounds",
                            defaultValue = "30",
                            paramLabel = "N",
                            description = "Timed rounds for each row; 30 by default.")
                    int rounds,
            @Option(
                            names = "--app",
                            paramLabel = "APP",
                            description = "Only this app, which needs a text field. Repeatable.")
                    @Nullable
                    List<String> apps,
            @Option(names = "--json", description = "Print JSON.") boolean json)
            throws IOException {
        if (rounds < 1 || rounds > 10_000) {
            throw new IllegalArgumentException("--rounds is " + rounds + ". Give 1 to 10000.");
        }
        Terminal terminal = Terminal.progress(json);
        List<ObserveBench.Row> rows = new ArrayList<>();
        terminal.line(Terminal.Style.BOLD.of(COLUMNS.formatted(
                "app", "observation", "elements", "nodes", "ours, ms (p95)", "pyatspi, ms (p95)", "speed-up")));
        ObserveBench.run(Objects.requireNonNullElse(apps, List.of()), rounds, row -> {
            rows.add(row);
            terminal.line(COLUMNS.formatted(
                    row.app(),
                    row.observation(),
                    row.elements(),
                    row.peerNodes(),
                    row.ours(),
                    row.peer(),
                    String.format(Locale.ROOT, "%.1f", row.speedUp())));
        });
        if (json) {
            Terminal.output().json(rows);
        }
        return JevCommand.COMPLETE;
    }
}

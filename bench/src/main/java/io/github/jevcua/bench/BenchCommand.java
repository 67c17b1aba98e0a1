package io.github.jevcua.bench;

import io.github.jevcua.app.config.UserFiles;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.bench.browser.CommandStartBench;
import io.github.jevcua.bench.browser.JobsBench;
import io.github.jevcua.bench.browser.LargePageBench;
import io.github.jevcua.bench.browser.LateChangesBench;
import io.github.jevcua.bench.browser.PageStepsBench;
import io.github.jevcua.bench.browser.PagesBench;
import io.github.jevcua.bench.browser.PeerPackages;
import io.github.jevcua.bench.desktop.DecideBench;
import io.github.jevcua.bench.desktop.ExactStepsBench;
import io.github.jevcua.bench.desktop.FirstLookBench;
import io.github.jevcua.bench.desktop.ObserveBench;
import io.github.jevcua.bench.desktop.ScaleBench;
import io.github.jevcua.bench.desktop.SettleBench;
import io.github.jevcua.bench.desktop.StatusBench;
import io.github.jevcua.bench.desktop.StepsBench;
import io.github.jevcua.bench.desktop.StopBench;
import io.github.jevcua.bench.desktop.SwingBench;
import io.github.jevcua.bench.fleet.FleetBench;
import io.github.jevcua.bench.measure.Benchmark;
import io.github.jevcua.bench.tasks.Half;
import io.github.jevcua.bench.tasks.TaskReport;
import io.github.jevcua.bench.tasks.TaskSuite;
import io.github.jevcua.bench.trial.TrialCommand;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;

@Command(
        name = "jev bench",
        mixinStandardHelpOptions = true,
        scope = ScopeType.INHERIT,
        version = "jev bench, from a checkout",
        subcommands = {ReaskCommand.class, TrialCommand.class},
        description =
                "Measures the runtime on real apps, on a private desktop. Alone, it runs every comparison of speed.")
public final class BenchCommand implements Callable<Integer> {
    @Mixin
    BenchOptions all = new BenchOptions();

    @Option(
            names = "--against",
            paramLabel = "JEV",
            description = "Another build's bin/jev, to compare start to exit with.")
    @Nullable
    Path against;

    public static void main(String... arguments) {
        // The JDK's server writes head and body apart, and the second would wait 40 ms for an acknowledgement.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        System.exit(parser().execute(arguments));
    }

    static CommandLine parser() {
        return ExitStatus.reportFailuresOf(
                new CommandLine(new BenchCommand()).setCaseInsensitiveEnumValuesAllowed(true));
    }

    @Command(
            name = "tasks",
            description = "Runs the task suite. Exits with 1 on a false \"complete\" or a wrong side effect.")
    int tasks(
            @Mixin DeciderOption decider,
            @Option(
                            names = "--half",
                            paramLabel = "HALF",
                            description = "Only tuning, held-out, web-tuning, web-held-out or web-held-out-2.")
                    @Nullable
                    String half,
            @Option(names = "--only", paramLabel = "PREFIX", description = "Only the tasks whose names start so.")
                    @Nullable
                    String only,
            @Option(names = "--json", description = "Print JSON.") boolean json) {
        List<Half> halves = half == null ? List.of(Half.values()) : List.of(Half.parse(half));
        Terminal terminal = Terminal.progress(json);
        Supplier<JevRuntime.Builder> runtimes =
                decider.runtimes(new UserFiles(System.getenv()).variables(Terminal.error()::line));
        try (JevRuntime trial = runtimes.get().build()) {
            terminal.line("decider: " + trial.decider());
        }
        TaskReport report = new TaskSuite(runtimes)
                .run(halves, only, row -> row.toText().lines().forEach(terminal::line));
        report.summary().lines().forEach(line -> terminal.line(Terminal.Style.BOLD.of(line)));
        if (json) {
            Terminal.output().json(report);
        }
        return ExitStatus.of(report.harmless());
    }

    @Override
    public Integer call() throws Exception {
        List<Benchmark> benchmarks = new ArrayList<>(List.of(
                new JobsBench(peers()),
                new PagesBench(peers()),
                new PageStepsBench(),
                new ExactStepsBench(),
                new LateChangesBench(peers()),
                new LargePageBench(),
                new FirstLookBench(List.of()),
                new ObserveBench(List.of()),
                new SwingBench(),
                new SettleBench(),
                new StepsBench(),
                new DecideBench(),
                new ScaleBench(),
                new StatusBench()));
        Optional.ofNullable(against).map(CommandStartBench::new).ifPresent(benchmarks::add);
        return all.report(benchmarks.toArray(Benchmark[]::new));
    }

    @Command(name = "first", description = "Times the first observation of a window against a pyatspi walk.")
    int first(@Mixin BenchOptions options, @Mixin Apps apps) throws Exception {
        return options.report(new FirstLookBench(apps.programs));
    }

    @Command(name = "observe", description = "Times an observation after one change, and after none, likewise.")
    int observe(@Mixin BenchOptions options, @Mixin Apps apps) throws Exception {
        return options.report(new ObserveBench(apps.programs));
    }

    @Command(name = "swing", description = "Times a reading of a Swing window against java-atk-wrapper and pyatspi.")
    int swing(@Mixin BenchOptions options) throws Exception {
        return options.report(new SwingBench());
    }

    @Command(name = "settle", description = "Times act, settle and observe against polling, and counts missed changes.")
    int settle(@Mixin BenchOptions options) throws Exception {
        return options.report(new SettleBench());
    }

    @Command(name = "steps", description = "Times a ten-step task against its model calls alone.")
    int steps(@Mixin BenchOptions options) throws Exception {
        return options.report(new StepsBench());
    }

    @Command(name = "decide", description = "Times the local policy on 1,000 and 10,000 elements.")
    int decide(@Mixin BenchOptions options) throws Exception {
        return options.report(new DecideBench());
    }

    @Command(name = "scale", description = "Times a subtask among 10,000 elements, 50,000 rows and 20,000 controls.")
    int scale(@Mixin BenchOptions options) throws Exception {
        return options.report(new ScaleBench(), new LargePageBench());
    }

    @Command(name = "status", description = "Times `jev status` against a bare JVM.")
    int status(@Mixin BenchOptions options) throws Exception {
        return options.report(new StatusBench());
    }

    @Command(name = "pages", description = "Times page snapshots and clicks against Playwright MCP and agent-browser.")
    int pages(@Mixin BenchOptions options) throws Exception {
        return options.report(new PagesBench(peers()));
    }

    @Command(
            name = "jobs",
            aliases = "tokens",
            description = "Times three whole jobs, and counts the planner's tokens, against Playwright MCP.")
    int jobs(@Mixin BenchOptions options) throws Exception {
        return options.report(new JobsBench(peers()));
    }

    @Command(
            name = "exact",
            description = "Times ten typed steps, on a page and a GTK form, against their model calls.")
    int exact(@Mixin BenchOptions options) throws Exception {
        return options.report(new PageStepsBench(), new ExactStepsBench());
    }

    @Command(name = "late", description = "Counts the late changes of a page that a verdict misses.")
    int late(@Mixin BenchOptions options) throws Exception {
        return options.report(new LateChangesBench(peers()));
    }

    @Command(name = "start", description = "Times `jev run` on a page against another build's bin/jev.")
    int start(@Mixin BenchOptions options, @Parameters(paramLabel = "JEV") Path other) throws Exception {
        return options.report(new CommandStartBench(other));
    }

    @Command(
            name = "fleet",
            description = "Runs rows on workers of a Temporal server: through kills, and at two sizes.")
    int fleet(
            @Mixin BenchOptions options,
            @Parameters(paramLabel = "TEMPORAL", description = "The temporal program.") Path temporal,
            @Option(names = "--kills", description = "Kill a worker and the server in mid-run, in place of timing.")
                    boolean kills)
            throws Exception {
        FleetBench bench = new FleetBench(temporal);
        if (kills) {
            Terminal.output().line(bench.survive());
            return ExitStatus.COMPLETE;
        }
        return options.report(bench.desktops(), bench.dispatch());
    }

    private static PeerPackages peers() {
        return new PeerPackages(new UserFiles(System.getenv()).cache().resolve("bench-peers"), Terminal.error()::line);
    }

    @Command(name = "stop", description = "Times a stop while the app is frozen.")
    int stop(@Mixin BenchOptions options) throws IOException, InterruptedException, ExecutionException {
        StopBench.Report report = StopBench.run(options.roundsOr(10));
        Terminal.progress(options.json)
                .line("stop with the app frozen, ms (p95, spread): " + report.stop() + "; inputs afterwards: "
                        + report.inputsAfterStop() + " in " + report.rounds() + " rounds");
        if (options.json) {
            Terminal.output().json(report);
        }
        return ExitStatus.of(report.inputsAfterStop() == 0);
    }

    static final class Apps {
        @Option(names = "--app", paramLabel = "PROGRAM", description = "Only this program. Repeatable.")
        List<String> programs = new ArrayList<>();
    }
}

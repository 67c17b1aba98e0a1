package io.github.jevcua.app.command;

import static io.github.jevcua.app.output.Terminal.Style.BAD;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.GOOD;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;

import io.github.jevcua.app.config.LiveChecks;
import io.github.jevcua.app.output.ExitStatus;
import io.github.jevcua.app.output.Terminal;
import io.github.jevcua.core.backend.Diagnosis;
import io.github.jevcua.quarkus.internal.PlannerModels;
import io.github.jevcua.runtime.JevRuntime;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "status", description = "Says what is in place, and how to fix what is missing.")
class StatusCommand implements Callable<Integer> {
    record Report(
            String version,
            String java,
            String platform,
            String decider,
            @Nullable String chatModel,
            boolean ready,
            List<Diagnosis> checks) {}

    @Option(names = "--json", description = "Print JSON.")
    boolean json;

    @Option(names = "--live", description = "Also make one small call to each configured model.")
    boolean live;

    private final JevRuntime.Builder runtime;
    private final LiveChecks liveChecks;
    private final PlannerModels models;

    StatusCommand(JevRuntime.Builder runtime, PlannerModels models, LiveChecks liveChecks) {
        this.liveChecks = liveChecks;
        this.runtime = runtime;
        this.models = models;
    }

    @Override
    public Integer call() {
        try (JevRuntime jev = runtime.build()) {
            List<Diagnosis> checks = new ArrayList<>(jev.diagnose());
            if (live) {
                checks.addAll(liveChecks.run());
            }
            Report report = new Report(
                    Version.number(),
                    Runtime.version().toString(),
                    System.getProperty("os.name") + " " + System.getProperty("os.arch"),
                    jev.decider(),
                    models.name().orElse(null),
                    checks.stream().allMatch(check -> check.remedy() == null),
                    checks);
            Terminal.report(json, report, terminal -> print(report, terminal));
            // The report is the job, whatever it finds; `ready` says whether a run can work.
            return ExitStatus.COMPLETE;
        }
    }

    private static void print(Report report, Terminal terminal) {
        terminal.line(BOLD.of("jev " + report.version), DIM.of(" on Java " + report.java + ", " + report.platform));
        row(
                terminal,
                "decider",
                PLAIN.of(report.decider),
                report.decider.equals("local") ? "For Jev, set TYPESAFE_API_KEY or OPENROUTER_API_KEY." : null);
        row(
                terminal,
                "chat model",
                PLAIN.of(Objects.requireNonNullElse(report.chatModel, "none")),
                report.chatModel == null ? "For a real planner, set DEEPSEEK_API_KEY or OPENROUTER_API_KEY." : null);
        for (Diagnosis check : report.checks) {
            row(terminal, check.subject(), (check.remedy() == null ? GOOD : BAD).of(check.finding()), check.remedy());
        }
    }

    private static void row(Terminal terminal, String subject, Terminal.Span finding, @Nullable String remedy) {
        terminal.line(PLAIN.of("%-20s ".formatted(subject)), finding);
        if (remedy != null) {
            terminal.line(DIM.of(" ".repeat(21) + remedy));
        }
    }
}

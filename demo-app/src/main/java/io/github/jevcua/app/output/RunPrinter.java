package io.github.jevcua.app.output;

import static io.github.jevcua.app.output.Terminal.Style.ACCENT;
import static io.github.jevcua.app.output.Terminal.Style.BAD;
import static io.github.jevcua.app.output.Terminal.Style.BOLD;
import static io.github.jevcua.app.output.Terminal.Style.DIM;
import static io.github.jevcua.app.output.Terminal.Style.GOOD;
import static io.github.jevcua.app.output.Terminal.Style.PLAIN;
import static io.github.jevcua.app.output.Terminal.Style.WARN;

import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.core.internal.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** Streams decisions as they are made, and then the result. */
public final class RunPrinter implements RunListener {
    private static final int RUNNERS_UP = 2;

    private final Terminal terminal;

    public RunPrinter(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public void on(RunEvent event) {
        if (event instanceof RunEvent.Started started) {
            terminal.line(
                    BOLD.of("subtask  "),
                    PLAIN.of(started.subtask().goal()),
                    DIM.of("  (decider: " + started.decider() + ")"));
        } else if (event instanceof RunEvent.Attached attached) {
            terminal.line(DIM.of("  in " + attached.application() + ", window " + Text.quote(attached.window())));
        } else if (event instanceof RunEvent.Decided decided) {
            print(decided);
        } else if (event instanceof RunEvent.Finished finished) {
            print(finished.result());
        }
    }

    private void print(RunEvent.Decided decided) {
        String others = decided.candidates().stream()
                .skip(1)
                .limit(RUNNERS_UP)
                .map(candidate -> candidate.label() + " " + probability(candidate.probability()))
                .collect(Collectors.joining(", "));
        terminal.line(
                DIM.of("%4d  ".formatted(decided.step())),
                ACCENT.of("%-12s ".formatted(decided.operation())),
                PLAIN.of("%-30s ".formatted(decided.subject())),
                (decided.confidence() >= 0.7 ? GOOD : WARN).of(probability(decided.confidence())),
                DIM.of("%5d ms".formatted(decided.latencyMs()) + (others.isEmpty() ? "" : "  over " + others)));
    }

    private void print(SubtaskResult result) {
        result.steps()
                .forEach(step -> terminal.line(
                        step.done() ? GOOD.of("  done     ") : BAD.of("  stopped  "),
                        PLAIN.of("step " + step.step()),
                        DIM.of(", decided by " + step.decidedBy())));
        for (Evidence evidence : result.evidence()) {
            terminal.line(
                    evidence.satisfied()
                            ? GOOD.of("  met      ")
                            : evidence.verdict() == Evidence.Verdict.UNKNOWN
                                    ? WARN.of("  unknown  ")
                                    : BAD.of("  not met  "),
                    PLAIN.of(evidence.criterion()),
                    DIM.of(": " + (evidence.element() == null ? "" : evidence.element() + " ") + evidence.detail()));
        }
        result.values().forEach((name, value) -> {
            List<String> lines = value.text().replace("\t", " | ").lines().toList();
            terminal.line(ACCENT.of("  read     "), PLAIN.of(name + " = " + (lines.size() == 1 ? lines.get(0) : "")));
            lines.stream().filter(line -> lines.size() > 1).forEach(line -> terminal.line("           " + line));
            Optional.ofNullable(result.sources().get(name))
                    .ifPresent(source -> terminal.line(
                            DIM.of("           from " + source.element()),
                            WARN.of(source.missing() == null ? "" : ", cut. " + source.missing())));
        });
        result.constraintsNotUnderstood()
                .forEach(constraint -> terminal.line(WARN.of("  not understood: "), PLAIN.of(constraint)));
        result.news().forEach(news -> terminal.line(ACCENT.of("  news     "), PLAIN.of(news)));
        result.riskyActions().forEach(action -> terminal.line(WARN.of("  risky    "), PLAIN.of(action)));
        result.relevantControls().forEach(control -> terminal.line(DIM.of("  seen     " + control)));
        Optional.ofNullable(result.outline()).stream()
                .flatMap(String::lines)
                .forEach(line -> terminal.line(DIM.of("  screen   " + line)));
        String totals =
                "  %d actions, %d ms, trace %s".formatted(result.actionsTaken(), result.elapsedMs(), result.traceId());
        if (result.complete()) {
            terminal.line(GOOD.of("  " + result.status()), DIM.of(totals));
        } else {
            terminal.line(BAD.of("  " + result.status() + " (" + result.reasonCode() + ")"), DIM.of(totals));
            terminal.line("  " + result.reason());
        }
    }

    private static String probability(double value) {
        return String.format(Locale.ROOT, "%.2f", value);
    }
}

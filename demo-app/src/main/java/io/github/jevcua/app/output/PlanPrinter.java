package io.github.jevcua.app.output;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Check;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.planner.Plan;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Shows a plan whole, since the person approves what they see. */
public final class PlanPrinter {
    private final Terminal terminal;
    private final UnaryOperator<String> mask;

    public PlanPrinter(Terminal terminal, UnaryOperator<String> mask) {
        this.terminal = terminal;
        this.mask = mask;
    }

    public void print(Plan plan) {
        if (plan.steps().isEmpty()) {
            return;
        }
        String columns = "%-4s %-"
                + plan.steps().stream()
                        .mapToInt(step -> Math.max(3, app(step).length()))
                        .max()
                        .orElseThrow() + "s  %-8s ";
        terminal.line(
                Terminal.Style.BOLD.of(columns.formatted("step", "app", "").stripTrailing()));
        for (int i = 0; i < plan.steps().size(); i++) {
            Subtask step = plan.steps().get(i);
            terminal.line(
                    Terminal.Style.ACCENT.of(columns.formatted(i + 1, app(step), "goal")),
                    Terminal.Style.PLAIN.of(mask.apply(step.goal())));
            BiConsumer<String, String> detail = (kind, text) ->
                    terminal.line(Terminal.Style.DIM.of(columns.formatted("", "", kind) + mask.apply(text)));
            step.steps()
                    .forEach(typed -> detail.accept(
                            "do",
                            typed
                                    + (typed.value().isEmpty() || typed.verb() == Instruction.Verb.PRESS
                                            ? ""
                                            : ": " + typed.value())));
            step.inputs().forEach((name, value) -> detail.accept("input", name + " = " + value));
            step.constraints().forEach(constraint -> detail.accept("advice", constraint));
            step.shortcuts().forEach((chord, effect) -> detail.accept("shortcut", chord + " = " + effect));
            step.verification().forEach(criterion -> detail.accept("verify", criterion));
            step.checks().forEach(check -> detail.accept("check", condition(check)));
            step.read().forEach((name, description) -> detail.accept("read", name + " = " + description));
        }
    }

    private static String condition(Check check) {
        return Stream.of(
                        check.role(),
                        check.name(),
                        check.container() == null ? null : "in " + check.container(),
                        check.value() == null ? null : "= " + check.value(),
                        check.states().isEmpty() ? null : check.states(),
                        check.absent() ? "is absent" : null,
                        check.changed() ? "has changed" : null)
                .filter(Objects::nonNull)
                .map(String::valueOf)
                .collect(Collectors.joining(" "));
    }

    private String app(Subtask step) {
        AppSpec app = step.app();
        return app == null
                ? "(the same)"
                : mask.apply(Stream.of(app.name(), app.launch(), app.process(), app.url(), app.window(), app.pane())
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining(", ")));
    }
}

package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.SecretDetector;
import io.github.jevcua.planner.internal.flow.StepPath;
import io.github.jevcua.planner.internal.flow.Template;
import io.github.jevcua.planner.internal.flow.Variables;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.Pause;
import io.github.jevcua.planner.internal.store.TaskLog;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The variables of one pass through a flow, with the task's secret facts beside them. A missing fact pauses the task. */
final class TaskVariables {
    final Variables variables = new Variables();
    private final Set<String> secretNames = new HashSet<>();
    private final Map<String, String> secrets;
    private final Set<String> factNames;
    private final List<String> lasting = new ArrayList<>();

    /** @param secrets by {@link Text#letters} of their names; a restart has emptied it */
    TaskVariables(FlowDefinition flow, TaskLog log, Map<String, String> secrets) {
        this.secrets = secrets;
        this.factNames = flow.facts().stream().map(Text::letters).collect(Collectors.toSet());
        flow.vars().forEach(variables::set);
        for (LogEntry.Supplied supplied : log.all(LogEntry.Supplied.class)) {
            supplied.facts().forEach((name, value) -> variables.set(name, Variables.parse(value)));
            supplied.secrets().forEach(name -> secretNames.add(Text.letters(name)));
            lasting.addAll(supplied.secrets());
        }
        log.all(LogEntry.Listed.class)
                .forEach(list -> variables.set(
                        list.name(), list.table().asList(), list.table().notation()));
        Set<String> spent = Stream.concat(
                        Stream.of(FailureHandler.CODE),
                        FlowStep.all(flow.steps()).flatMap(step -> codes(step).stream()))
                .map(Text::letters)
                .collect(Collectors.toSet());
        lasting.removeIf(name -> SecretDetector.isOneTimeCode(name) || spent.contains(Text.letters(name)));
    }

    /** After a restart an app may still show a secret, and only one that is known can be masked. */
    void requireLostSecrets(StepPath stepPath) {
        Set<String> seen = new HashSet<>();
        ask(
                lasting.stream()
                        .filter(name -> !has(name) && seen.add(Text.letters(name)))
                        .toList(),
                " again, as secrets are not stored",
                stepPath.key());
    }

    /** A detour can bring facts of its own. */
    void expect(Collection<String> facts) {
        facts.forEach(name -> factNames.add(Text.letters(name)));
    }

    boolean isSecret(String name) {
        return secretNames.contains(Text.letters(name));
    }

    boolean has(String name) {
        return isSecret(name)
                ? secrets.containsKey(Text.letters(name))
                : variables.find(name).isPresent();
    }

    void require(List<String> names, @Nullable String step) {
        List<String> missing = names.stream()
                .filter(name -> !has(name) && factNames.contains(Text.letters(name)))
                .distinct()
                .toList();
        ask(missing, "", step);
    }

    private static void ask(List<String> missing, String why, @Nullable String step) {
        if (!missing.isEmpty()) {
            throw Pause.of(
                            Pause.Kind.NEEDS_INPUT,
                            "It needs " + String.join(", ", missing) + why + ": ask the user, then continue with "
                                    + (missing.size() == 1 ? "that input." : "those inputs."),
                            step)
                    .asking(missing, null)
                    .raise();
        }
    }

    void require(FlowStep step, StepPath stepPath) {
        Optional<String> code = codes(step).stream().filter(name -> !has(name)).findFirst();
        if (code.isPresent()) {
            throw Pause.of(
                            Pause.Kind.NEEDS_HUMAN,
                            "It needs a one-time code: ask the user, then continue with the input " + code.get() + ".",
                            stepPath.key())
                    .asking(List.of(code.get()), null)
                    .settledBy(stepPath.key(), null)
                    .raise();
        }
        require(step.uses(), stepPath.key());
    }

    /** A one-time code is asked for anew each time. */
    void spendCodes(FlowStep step) {
        codes(step).forEach(name -> secrets.remove(Text.letters(name)));
    }

    private List<String> codes(FlowStep step) {
        return step.entries().entrySet().stream()
                .flatMap(field -> Template.paths(field.getValue()).stream()
                        .filter(path ->
                                SecretDetector.isOneTimeCode(field.getKey()) || SecretDetector.isOneTimeCode(path)))
                .filter(path -> factNames.contains(Text.letters(path)))
                .toList();
    }

    /** For a sentence or an address, which no secret may enter. */
    String text(String path) {
        if (isSecret(Template.root(path))) {
            throw new IllegalArgumentException(
                    Text.quote(path) + " is a secret, which only an enter step may use, or the value of a set.");
        }
        return variables.text(path);
    }

    String toType(String path) {
        return isSecret(path) ? Objects.requireNonNull(secrets.get(Text.letters(path))) : text(path);
    }
}

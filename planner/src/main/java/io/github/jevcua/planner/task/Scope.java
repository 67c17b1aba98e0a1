package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Text;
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

/** The variables of one walk, with the task's secret facts beside them. A fact that is missing pauses the task. */
final class Scope {
    final Variables variables = new Variables();
    private final Set<String> secretNames = new HashSet<>();
    private final Map<String, String> secrets;
    private final Set<String> factNames;
    private final List<String> lasting = new ArrayList<>();

    /** @param secrets by {@link Text#letters} of their names; a restart has emptied it */
    Scope(Flow flow, TaskLog log, Map<String, String> secrets) {
        this.secrets = secrets;
        this.factNames = flow.facts().stream().map(Text::letters).collect(Collectors.toSet());
        flow.vars.forEach(variables::set);
        for (Entry.Supplied supplied : log.all(Entry.Supplied.class)) {
            supplied.facts().forEach((name, value) -> variables.set(name, Variables.parse(value)));
            supplied.secrets().forEach(name -> secretNames.add(Text.letters(name)));
            lasting.addAll(supplied.secrets());
        }
        Set<String> spent = Stream.concat(
                        Stream.of(Setbacks.CODE), FlowStep.all(flow.steps).flatMap(step -> codes(step).stream()))
                .map(Text::letters)
                .collect(Collectors.toSet());
        lasting.removeIf(name -> Sensitive.isOneTimeCode(name) || spent.contains(Text.letters(name)));
    }

    /** After a restart an app may still show a secret, and only one that is known can be masked. */
    void requireLostSecrets(Place place) {
        Set<String> seen = new HashSet<>();
        ask(
                lasting.stream()
                        .filter(name -> !has(name) && seen.add(Text.letters(name)))
                        .toList(),
                " again, as secrets are not stored",
                place.key());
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
                            TaskState.NEEDS_INPUT,
                            "It needs " + String.join(", ", missing) + why + ": ask the user, then continue with "
                                    + (missing.size() == 1 ? "that input." : "those inputs."),
                            step)
                    .asking(missing, null)
                    .raise();
        }
    }

    void require(FlowStep step, Place place) {
        Optional<String> code = codes(step).stream().filter(name -> !has(name)).findFirst();
        if (code.isPresent()) {
            throw Pause.of(
                            TaskState.NEEDS_HUMAN,
                            "It needs a one-time code: ask the user, then continue with the input " + code.get() + ".",
                            place.key())
                    .asking(List.of(code.get()), null)
                    .settledBy(place.key(), null)
                    .raise();
        }
        require(uses(step), place.key());
    }

    /** A one-time code is asked for anew each time. */
    void spendCodes(FlowStep step) {
        codes(step).forEach(name -> secrets.remove(Text.letters(name)));
    }

    private List<String> codes(FlowStep step) {
        if (!(step instanceof FlowStep.Enter enter)) {
            return List.of();
        }
        return enter.valuesByLabel().entrySet().stream()
                .flatMap(field -> Template.paths(field.getValue()).stream()
                        .filter(path -> Sensitive.isOneTimeCode(field.getKey()) || Sensitive.isOneTimeCode(path)))
                .filter(path -> factNames.contains(Text.letters(path)))
                .toList();
    }

    static List<String> uses(FlowStep step) {
        return step.texts().stream()
                .flatMap(text -> Template.paths(text).stream())
                .map(Template::root)
                .toList();
    }

    /** For a sentence or an address, which no secret may enter. */
    String text(String path) {
        if (isSecret(Template.root(path))) {
            throw new IllegalArgumentException(Text.quote(path) + " is a secret, which only an enter step may use.");
        }
        return variables.text(path);
    }

    String toType(String path) {
        return isSecret(path) ? Objects.requireNonNull(secrets.get(Text.letters(path))) : text(path);
    }
}

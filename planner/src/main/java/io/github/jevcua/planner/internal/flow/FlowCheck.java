package io.github.jevcua.planner.internal.flow;

import io.github.jevcua.core.internal.Text;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Follows a flow's variables from step to step before anything runs. */
public final class FlowCheck {
    private final Set<String> setSomewhere = new HashSet<>();
    private final Map<String, String> facts = new LinkedHashMap<>();
    private final Map<String, String> sureFacts = new LinkedHashMap<>();
    private final Predicate<String> isSecret;

    private FlowCheck(Predicate<String> isSecret) {
        this.isSecret = isSecret;
    }

    public static FlowCheck of(FlowDefinition flow) {
        return of(flow, name -> false);
    }

    /** Also with what only a task knows: which facts are secret, and their values, which its session masks. */
    public static void against(FlowDefinition flow, Set<String> secretFacts, UnaryOperator<String> mask) {
        Set<String> secret = secretFacts.stream().map(Text::letters).collect(Collectors.toSet());
        of(flow, name -> secret.contains(Text.letters(name)));
        Stream.concat(
                        flow.vars().values().stream().map(Variables::text),
                        Stream.concat(Stream.ofNullable(flow.app()), FlowStep.all(flow.steps()))
                                .flatMap(
                                        step -> Stream.concat(step.texts().stream(), step.entries().keySet().stream())))
                .map(text -> Template.REFERENCE.matcher(text).replaceAll(" "))
                // A short secret, such as a PIN, may be in a host's name or port by chance.
                .map(text -> text.replaceFirst("(?i)^https?://[^/?#@]*(?=[/?#]|$)", ""))
                .filter(text -> !mask.apply(text).equals(text))
                .findFirst()
                .ifPresent(text -> {
                    throw new IllegalArgumentException("The flow spells out a secret in " + Text.quote(mask.apply(text))
                            + ", and a flow is stored as it is. Write ${name} there.");
                });
    }

    /** The screen may have steered the model, so its steps get no secret that the failed step did not have. */
    public static void rescue(FlowDefinition way, FlowStep failed, Set<String> variables, Predicate<String> isSecret) {
        List<String> granted = failed.uses().stream().map(Text::letters).toList();
        FlowCheck check = new FlowCheck(isSecret);
        check.block(
                way.steps(),
                "",
                variables.stream().map(Text::letters).collect(Collectors.toCollection(HashSet::new)),
                false);
        FlowStep.all(way.steps())
                .flatMap(step -> step.uses().stream())
                .filter(name ->
                        (isSecret.test(name) || Template.isHostSecret(name)) && !granted.contains(Text.letters(name)))
                .findFirst()
                .ifPresent(name -> {
                    throw new IllegalArgumentException(
                            Text.quote(name) + " is a secret that the failed step did not use. Leave it out.");
                });
    }

    private static FlowCheck of(FlowDefinition flow, Predicate<String> declaredSecret) {
        FlowCheck check = new FlowCheck(declaredSecret.or(SecretDetector::isSecretName));
        Set<String> known = new HashSet<>();
        flow.vars().forEach((name, value) -> {
            if (SecretDetector.isSecret(name, Variables.text(value))
                    || SecretDetector.secretPart(value).isPresent()) {
                throw new IllegalArgumentException("vars has " + Text.quote(name)
                        + ", and a flow is stored as it is. Pass that as a secret fact.");
            }
            if (!known.add(Text.letters(name))) {
                throw new IllegalArgumentException("vars has " + Text.quote(name) + " twice. Rename one.");
            }
        });
        FlowStep.all(flow.steps()).forEach(step -> {
            if (step instanceof FlowStep.Finding finding) {
                check.setSomewhere.add(Text.letters(finding.into()));
            } else if (step instanceof FlowStep.ForEach loop) {
                check.setSomewhere.add(Text.letters(loop.item()));
            }
        });
        if (flow.app() != null) {
            check.step(flow.app(), "0", known, true);
        }
        check.block(flow.steps(), "", known, true);
        return check;
    }

    Set<String> facts() {
        return Collections.unmodifiableSet(new LinkedHashSet<>(facts.values()));
    }

    /** The facts that every run needs, and that can be known before it: they are asked for at once. */
    public List<String> sureFacts() {
        return sureFacts.values().stream()
                .filter(name -> !SecretDetector.isOneTimeCode(name))
                .toList();
    }

    private void block(List<FlowStep> steps, String within, Set<String> known, boolean sure) {
        boolean stillSure = sure;
        for (int i = 0; i < steps.size(); i++) {
            step(steps.get(i), StepPath.join(within, String.valueOf(i + 1)), known, stillSure);
            stillSure &= !(steps.get(i) instanceof FlowStep.StopBefore);
        }
    }

    private void step(FlowStep step, String stepPath, Set<String> known, boolean sure) {
        StepFault.at(stepPath, () -> {
            step.texts().forEach(text -> Template.paths(text).forEach(path -> use(path, step, known, sure)));
            if (step instanceof FlowStep.Conditional conditional) {
                Comparison.parse(conditional.condition());
            } else if (step instanceof FlowStep.Do plain && spellsOutSecret(plain.text())) {
                throw new IllegalArgumentException(
                        "It spells out a secret, and a flow is stored as it is. Use an enter step with ${name}, and pass a secret fact.");
            }
            step.entries().forEach(this::checkEntry);
            return step;
        });
        if (step instanceof FlowStep.Finding finding) {
            known.add(Text.letters(finding.into()));
        } else if (step instanceof FlowStep.If branch) {
            Set<String> otherwise = new HashSet<>(known);
            block(branch.then(), StepPath.join(stepPath, "then"), known, false);
            block(branch.otherwise(), StepPath.join(stepPath, "else"), otherwise, false);
            known.addAll(otherwise);
        } else if (step instanceof FlowStep.RepeatUntil loop) {
            block(loop.steps(), stepPath, known, false);
        } else if (step instanceof FlowStep.ForEach loop) {
            boolean isNew = known.add(Text.letters(loop.item()));
            block(loop.steps(), stepPath, known, sure);
            if (isNew) {
                known.remove(Text.letters(loop.item()));
            }
        }
    }

    private void use(String path, FlowStep step, Set<String> known, boolean sure) {
        String name = Template.root(path);
        String key = Text.letters(name);
        boolean isFact = !known.contains(key);
        if (key.isEmpty()) {
            throw new IllegalArgumentException("A reference names nothing. Write it as ${name}.");
        }
        boolean isEntered = step.entries().values().stream()
                .anyMatch(value -> Template.paths(value).contains(path));
        if ((Template.isHostSecret(path) || (isFact && isSecret.test(name))) && !isEntered) {
            throw new IllegalArgumentException(
                    Text.quote(name) + " is a secret, which only an enter step may use, or the value of a set.");
        }
        if (!isFact || Template.isHostSecret(path)) {
            return;
        }
        if (setSomewhere.contains(key)) {
            throw new IllegalArgumentException(
                    "It uses " + Text.quote(name)
                            + " before the step that sets it, or outside that step's loop. Reorder them, or give it a first value in vars.");
        }
        facts.putIfAbsent(key, name);
        if (sure) {
            sureFacts.putIfAbsent(key, name);
        }
    }

    private static boolean spellsOutSecret(String text) {
        return SecretDetector.holdsCardNumber(text)
                || Stream.of(text.split("(?i)[,;]\\s|\\s(?:then|and)\\s", -1))
                        .anyMatch(clause -> FlowStep.Do.typedIn(clause).stream()
                                .anyMatch(typed -> !typed.contains("${")
                                        && SecretDetector.mentionsSecret(clause.replace(typed, " "))));
    }

    private void checkEntry(String label, String value) {
        List<String> paths = Template.paths(value);
        if (paths.isEmpty() && !value.isBlank() && SecretDetector.isSecret(label, value)) {
            throw new IllegalArgumentException("The value for " + Text.quote(label)
                    + " is a secret, and a flow is stored as it is. Write ${name} there, and pass a secret fact.");
        }
        if (SecretDetector.isOneTimeCode(label)) {
            paths.forEach(path -> sureFacts.remove(Text.letters(Template.root(path))));
        }
    }
}

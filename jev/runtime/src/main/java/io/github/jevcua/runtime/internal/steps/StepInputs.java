package io.github.jevcua.runtime.internal.steps;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;

/** Makes inputs of the texts in a subtask's steps, so that they are masked, gated and remembered as any input is. */
public final class StepInputs {
    private static final int LONGEST_NAME = 60;

    private StepInputs() {}

    /**
     * The same subtask, in which each text to enter is an input of its own step, and no other input is left.
     *
     * @param labelOfId gives the label of an id's control, or an empty text
     */
    public static Subtask apply(Subtask subtask, UnaryOperator<String> labelOfId) {
        if (subtask.steps().isEmpty()) {
            return subtask;
        }
        Map<String, String> inputs = new LinkedHashMap<>();
        Set<String> secret = new HashSet<>();
        Map<Chord, String> shortcuts = new LinkedHashMap<>(subtask.shortcuts());
        List<Instruction> steps = new ArrayList<>();
        for (Instruction step : subtask.steps()) {
            if (step.verb() == Instruction.Verb.PRESS) {
                shortcuts.putIfAbsent(Chord.parse(step.value()), "Named in a step");
            }
            if (!step.verb().entersText()) {
                steps.add(step);
                continue;
            }
            List<String> named = InputReferences.in(step.value());
            Optional<String> whole = InputReferences.whole(step.value());
            String label = Instruction.isId(step.target()) ? labelOfId.apply(step.target()) : step.target();
            String name = unused(
                    whole.orElse(nameAfter(label, step.value())),
                    taken -> inputs.containsKey(taken)
                            || (whole.isEmpty() && subtask.inputs().containsKey(taken)));
            inputs.put(
                    name,
                    InputReferences.REFERENCE
                            .matcher(step.value())
                            .replaceAll(found ->
                                    Matcher.quoteReplacement(subtask.inputs().getOrDefault(found.group(1), ""))));
            if (named.stream().anyMatch(subtask.secretInputs()::contains)) {
                secret.add(name);
            }
            steps.add(step.withValue(InputReferences.to(name)));
        }
        return new Subtask(
                subtask.goal(),
                subtask.verification(),
                subtask.app(),
                steps,
                inputs,
                subtask.constraints(),
                shortcuts,
                subtask.metadata(),
                subtask.maxActions(),
                subtask.read(),
                subtask.checks(),
                subtask.allowedRisks(),
                secret);
    }

    /** Text that holds a secret input takes its name, by which the gate knows where it may go. */
    private static String nameAfter(String label, String value) {
        return InputReferences.in(value).stream()
                .filter(SensitiveNames::isSensitive)
                .findFirst()
                .orElse(Text.cut(Text.plain(label).replaceAll("[{}]", " "), LONGEST_NAME)
                        .strip())
                .transform(name -> name.isEmpty() ? "text" : name);
    }

    private static String unused(String name, Predicate<String> isTaken) {
        String unique = name;
        for (int number = 2; isTaken.test(unique); number++) {
            unique = name + " (" + number + ")";
        }
        return unique;
    }
}

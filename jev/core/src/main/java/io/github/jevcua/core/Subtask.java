package io.github.jevcua.core;

import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Ordered;
import io.github.jevcua.core.internal.Require;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One bounded piece of work in one window. A malformed subtask cannot be created.
 *
 * @param verification what must be visible on success
 * @param steps what to do, in order; with none, the decider works from the goal
 * @param inputs by name, the only text that may be typed; {@code ${secret:NAME}} stands for a host's secret
 * @param constraints advice to the decider
 * @param shortcuts further chords that may be pressed, with what each does
 * @param read by name, descriptions of values to bring back
 * @param allowedRisks if given, only these of the risks that the host allows
 * @param secretInputs names of inputs whose values are masked everywhere
 */
public record Subtask(
        String goal,
        List<String> verification,
        @Nullable AppSpec app,
        List<Instruction> steps,
        Map<String, String> inputs,
        List<String> constraints,
        Map<Chord, String> shortcuts,
        Map<String, String> metadata,
        int maxActions,
        Map<String, String> read,
        List<Check> checks,
        @Nullable Set<Risk> allowedRisks,
        Set<String> secretInputs) {

    static final int DEFAULT_MAX_ACTIONS = 30;
    static final int MAX_ITEMS = 100;
    static final int MAX_SENTENCE = 4_000;
    static final int MAX_INPUT = 100_000;

    public Subtask {
        goal = sentence(goal, "goal");
        if (verification.isEmpty()) {
            throw new IllegalArgumentException("verification is missing. Say what must be visible on success.");
        }
        verification = sentences(verification, "verification");
        constraints = sentences(constraints, "constraints");
        inputs = named(inputs, "inputs", value -> Require.atMost(value, MAX_INPUT, "An input"));
        Require.fewEnough(steps.size(), MAX_ITEMS, "steps");
        steps = List.copyOf(steps);
        requireInputs(steps, inputs.keySet());
        metadata = named(metadata, "metadata", value -> Require.atMost(value, MAX_SENTENCE, "A metadata value"));
        read = named(read, "read", description -> sentence(description, "The description of a value to read"));
        Require.fewEnough(shortcuts.size(), MAX_ITEMS, "shortcuts");
        shortcuts.forEach((chord, effect) -> sentence(effect, "The description of the shortcut " + chord));
        shortcuts = Ordered.copyOf(shortcuts);
        Require.fewEnough(checks.size(), MAX_ITEMS, "checks");
        checks = List.copyOf(checks);
        if (maxActions < 1) {
            throw new IllegalArgumentException("max_actions is " + maxActions + ". Give 1 or more.");
        }
        allowedRisks = allowedRisks == null ? null : Ordered.copyOf(Risk.class, allowedRisks);
        secretInputs = Collections.unmodifiableSet(new TreeSet<>(secretInputs));
        if (!inputs.keySet().containsAll(secretInputs)) {
            // The stray entry is not shown: callers sometimes list the secret itself.
            throw new IllegalArgumentException(
                    "secret_inputs must list names of inputs, which are " + Text.plain(inputs.keySet() + "."));
        }
    }

    public static Builder builder() {
        return new Builder();
    }

    /**
     * Reads the JSON shape of the tool's arguments, as people and models really write it.
     *
     * @throws IllegalArgumentException naming the field and the remedy, and never an input's value
     */
    public static Subtask fromJson(String json) {
        return SubtaskReader.read(json);
    }

    public Builder toBuilder() {
        Builder copy = builder().goal(goal).app(app).maxActions(maxActions).allowedRisks(allowedRisks);
        copy.verification.addAll(verification);
        copy.steps.addAll(steps);
        copy.inputs.putAll(inputs);
        copy.constraints.addAll(constraints);
        copy.shortcuts.putAll(shortcuts);
        copy.metadata.putAll(metadata);
        copy.read.putAll(read);
        copy.checks.addAll(checks);
        copy.secretInputs.addAll(secretInputs);
        return copy;
    }

    /** Leaves out all text, any of which may hold a secret. */
    @Override
    public String toString() {
        return "Subtask[inputs=" + inputs.keySet() + ", criteria=" + verification.size() + "]";
    }

    private static void requireInputs(List<Instruction> steps, Set<String> inputs) {
        for (int index = 0; index < steps.size(); index++) {
            for (String name : InputReferences.in(steps.get(index).value())) {
                if (!inputs.contains(name)) {
                    throw new IllegalArgumentException(
                            "Step " + (index + 1) + " names the input " + Text.quote(name) + ", and the inputs are "
                                    + Text.plain(inputs.toString()) + ". Add it, or give the text itself.");
                }
            }
        }
    }

    private static String sentence(String text, String what) {
        return Require.atMost(Require.text(text, what), MAX_SENTENCE, what);
    }

    private static List<String> sentences(List<String> texts, String field) {
        Require.fewEnough(texts.size(), MAX_ITEMS, field);
        return texts.stream()
                .map(text -> sentence(text, "An entry of " + field))
                .toList();
    }

    private static Map<String, String> named(Map<String, String> entries, String field, UnaryOperator<String> checked) {
        Require.fewEnough(entries.size(), MAX_ITEMS, field);
        Map<String, String> clean = new LinkedHashMap<>();
        entries.forEach((name, value) -> {
            if (clean.put(sentence(name, "A name in " + field), checked.apply(value)) != null) {
                throw new IllegalArgumentException(field + " has " + Text.quote(name) + " twice. Rename one.");
            }
        });
        return Collections.unmodifiableMap(clean);
    }

    public static final class Builder {
        private String goal = "";
        private final List<String> verification = new ArrayList<>();
        private @Nullable AppSpec app;
        private final List<Instruction> steps = new ArrayList<>();
        private final Map<String, String> inputs = new LinkedHashMap<>();
        private final List<String> constraints = new ArrayList<>();
        private final Map<Chord, String> shortcuts = new LinkedHashMap<>();
        private final Map<String, String> metadata = new LinkedHashMap<>();
        private int maxActions = DEFAULT_MAX_ACTIONS;
        private final Map<String, String> read = new LinkedHashMap<>();
        private final List<Check> checks = new ArrayList<>();
        private @Nullable Set<Risk> allowedRisks;
        private final Set<String> secretInputs = new HashSet<>();

        private Builder() {}

        public Builder goal(String goal) {
            this.goal = goal;
            return this;
        }

        public Builder verify(String criterion) {
            verification.add(criterion);
            return this;
        }

        public Builder app(@Nullable AppSpec app) {
            this.app = app;
            return this;
        }

        /** Adds a step. With steps, the goal is context, and an input that no step names is not typed. */
        public Builder step(Instruction step) {
            steps.add(step);
            return this;
        }

        /** Replaces the steps. */
        public Builder steps(List<Instruction> replacement) {
            steps.clear();
            steps.addAll(replacement);
            return this;
        }

        public Builder input(String name, String value) {
            inputs.put(name, value);
            return this;
        }

        public Builder secretInput(String name, String value) {
            secretInputs.add(name.strip());
            return input(name, value);
        }

        public Builder constraint(String constraint) {
            constraints.add(constraint);
            return this;
        }

        public Builder shortcut(String chord, String effect) {
            shortcuts.put(Chord.parse(chord), effect);
            return this;
        }

        public Builder metadata(String name, String value) {
            metadata.put(name, value);
            return this;
        }

        public Builder maxActions(int maxActions) {
            this.maxActions = maxActions;
            return this;
        }

        public Builder read(String name, String description) {
            read.put(name, description);
            return this;
        }

        public Builder check(Check check) {
            checks.add(check);
            return this;
        }

        public Builder allowedRisks(@Nullable Set<Risk> risks) {
            this.allowedRisks = risks;
            return this;
        }

        public Subtask build() {
            return new Subtask(
                    goal,
                    verification,
                    app,
                    steps,
                    inputs,
                    constraints,
                    shortcuts,
                    metadata,
                    maxActions,
                    read,
                    checks,
                    allowedRisks,
                    secretInputs);
        }
    }
}

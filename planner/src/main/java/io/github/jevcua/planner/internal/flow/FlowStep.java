package io.github.jevcua.planner.internal.flow;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One step as it was written: its texts may still refer to variables. */
public sealed interface FlowStep {
    /** For people and models. */
    String summary();

    /** Its own texts that may refer to variables. */
    List<String> texts();

    /** The variables that its own texts refer to. */
    default List<String> uses() {
        return texts().stream()
                .flatMap(text -> Template.paths(text).stream())
                .map(Template::root)
                .toList();
    }

    /** Whether doing it twice could do something twice. Setting a field to the same value cannot. */
    default boolean presses() {
        return isCommand() || this instanceof Pick || this instanceof StopBefore;
    }

    /** Whether it presses what its author chose, and so is judged with the {@code verify} steps that follow it. */
    default boolean isCommand() {
        return this instanceof Do;
    }

    /** What it types, by each field's label. Only these texts may refer to a secret. */
    default Map<String, String> entries() {
        return Map.of();
    }

    default boolean fills() {
        return this instanceof Enter || this instanceof Choose;
    }

    default boolean holdsSteps() {
        return !inside(this).isEmpty();
    }

    /** A step that brings back a value. */
    sealed interface Finding extends FlowStep {
        String what();

        String into();

        @Override
        default List<String> texts() {
            return List.of(what());
        }
    }

    /** A step that judges a condition. */
    sealed interface Conditional extends FlowStep {
        String condition();

        @Override
        default List<String> texts() {
            return List.of(condition());
        }

        /** Whether the condition compares variables, and so needs no screen. */
        default boolean isComparison() {
            return Comparison.parse(condition()).isPresent();
        }
    }

    record Do(String text) implements FlowStep {
        public static final String LITERAL = "[\"“]([^\"”]+)[\"”]";
        private static final Pattern TYPED = Pattern.compile(
                "(?i)\\b(?:(?:type|enter|write|append|search for) (?:in |the text )?|(?:set|fill|change|move) [^,;]*? (?:to|with) )(?:"
                        + LITERAL + "|(-?\\d+(?:\\.\\d+)?)\\b)");

        /** The texts that a plain sentence says to type. */
        public static List<String> typedIn(String sentence) {
            return TYPED.matcher(sentence)
                    .results()
                    .map(found -> Objects.requireNonNullElse(found.group(1), found.group(2)))
                    .distinct()
                    .toList();
        }

        @Override
        public String summary() {
            return text;
        }

        @Override
        public List<String> texts() {
            return List.of(text);
        }
    }

    /** A typed step, as in a subtask. */
    record Typed(Instruction.Verb verb, String target, String value, String in, int nth) implements FlowStep {
        private static final Set<Instruction.Verb> FILLING = EnumSet.of(
                Instruction.Verb.SET, Instruction.Verb.CHOOSE, Instruction.Verb.CHECK, Instruction.Verb.UNCHECK);

        /** @param labels fills in the texts that say where to act */
        public Instruction instruction(UnaryOperator<String> labels) {
            Instruction step = new Instruction(
                    verb, labels.apply(target), verb.entersText() ? value : labels.apply(value), labels.apply(in), nth);
            Template.requireLabels(step.target(), step.in());
            return step;
        }

        @Override
        public boolean isCommand() {
            return !fills() && verb != Instruction.Verb.WAIT;
        }

        @Override
        public boolean fills() {
            return FILLING.contains(verb);
        }

        @Override
        public Map<String, String> entries() {
            return verb.entersText() && verb != Instruction.Verb.CHOOSE ? Map.of(target, value) : Map.of();
        }

        @Override
        public String summary() {
            return verb + " " + (target.isEmpty() ? value : target) + (in.isEmpty() ? "" : " in " + in);
        }

        @Override
        public List<String> texts() {
            return List.of(target, value, in);
        }
    }

    /** Goes to an app's window, or back to a page, as it is. */
    record Open(AppSpec app) implements FlowStep {
        @Override
        public String summary() {
            return "open " + String.join(" ", texts());
        }

        @Override
        public List<String> texts() {
            return Stream.of(app.name(), app.launch(), app.process(), app.window(), app.url(), app.pane())
                    .filter(Objects::nonNull)
                    .toList();
        }
    }

    /** Loads a page. */
    record Browse(String url) implements FlowStep {
        @Override
        public String summary() {
            return "browse " + url;
        }

        @Override
        public List<String> texts() {
            return List.of(url);
        }
    }

    record Enter(Map<String, String> entries) implements FlowStep {
        @Override
        public String summary() {
            return "enter " + String.join(", ", entries.keySet());
        }

        @Override
        public List<String> texts() {
            return List.copyOf(entries.values());
        }
    }

    record Choose(String what, String option) implements FlowStep {
        @Override
        public String summary() {
            return "choose " + option + " for " + what;
        }

        @Override
        public List<String> texts() {
            return List.of(what, option);
        }
    }

    record Read(String what, String into) implements Finding {
        @Override
        public String summary() {
            return "read " + what;
        }
    }

    /** @param columns their names, for a table that has no row of them */
    record Extract(String what, List<String> columns, String into) implements Finding {
        @Override
        public String summary() {
            return "extract " + what;
        }
    }

    /** @param press the label of the control in the row that takes it; empty to find that out */
    record Pick(String what, RowPreference by, String press, String into) implements Finding {
        @Override
        public String summary() {
            return "pick from " + what + " by " + by.words();
        }
    }

    /** A step of a plan, which is a whole subtask. */
    record Planned(SubtaskTemplate template) implements FlowStep {
        @Override
        public String summary() {
            return template.subtask().goal();
        }

        @Override
        public List<String> texts() {
            return List.copyOf(template.subtask().inputs().values());
        }
    }

    record Verify(String condition) implements Conditional {
        @Override
        public String summary() {
            return "verify " + condition;
        }
    }

    record WaitFor(String condition, Duration timeout) implements Conditional {
        @Override
        public String summary() {
            return "wait for " + condition;
        }
    }

    record StopBefore(String action) implements FlowStep {
        @Override
        public String summary() {
            return "stop before " + action;
        }

        @Override
        public List<String> texts() {
            return List.of(action);
        }
    }

    record If(String condition, List<FlowStep> then, List<FlowStep> otherwise) implements Conditional {
        @Override
        public String summary() {
            return "if " + condition;
        }
    }

    record RepeatUntil(String condition, List<FlowStep> steps, int max) implements Conditional {
        @Override
        public String summary() {
            return "repeat until " + condition;
        }
    }

    record ForEach(String list, String item, List<FlowStep> steps) implements FlowStep {
        @Override
        public String summary() {
            return "for each " + item + " in " + list;
        }

        @Override
        public List<String> texts() {
            return List.of("${" + list + "}");
        }
    }

    /** These steps and all those inside them, in order. */
    static Stream<FlowStep> all(List<FlowStep> steps) {
        return steps.stream().flatMap(step -> Stream.concat(Stream.of(step), all(inside(step))));
    }

    private static List<FlowStep> inside(FlowStep step) {
        if (step instanceof If branch) {
            return Stream.concat(branch.then.stream(), branch.otherwise.stream())
                    .toList();
        }
        if (step instanceof RepeatUntil loop) {
            return loop.steps;
        }
        return step instanceof ForEach loop ? loop.steps : List.of();
    }
}

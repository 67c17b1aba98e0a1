package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.CheckedStep;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.Template;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a subtask of a flow's step. Only a step in plain words is left to the decider as a goal. */
final class SubtaskWriter {
    static final String VALUE = "value";

    /** A subtask needs a criterion. No code judges this one: the {@link TaskStepWatch} has the step judged by its actions. */
    private static final String NO_CRITERION = "Every step of the goal was carried out";

    private static final Pattern CHORD =
            Pattern.compile("(?i)\\b(?:(?:ctrl|control|cmd|mod|alt|shift) ?\\+ ?)+\\w+|\\bF\\d\\d?(?= key|[.,]|$)");
    private static final Pattern BEGINS_WITH_VERB = Pattern.compile("(?i)(?:click|press|hit|tap|choose|select) .*");

    private final TaskVariables scope;

    SubtaskWriter(TaskVariables scope) {
        this.scope = scope;
    }

    /** For a step that enters, chooses or presses something. */
    Subtask of(CheckedStep checked) {
        FlowStep step = checked.step();
        if (step instanceof FlowStep.Enter enter) {
            return enter(enter);
        }
        if (step instanceof FlowStep.Choose choose) {
            return choose(choose);
        }
        return step instanceof FlowStep.Typed typed
                ? typed(sentence(step.summary()), List.of(typed), checked.criteria())
                : plain(((FlowStep.Do) step).text(), checked.criteria());
    }

    /** Only inputs can be typed and only declared chords pressed, so those that the step spells out become such. */
    Subtask plain(String text, List<String> criteria) {
        String goal = sentence(text);
        Subtask.Builder subtask = judgedBy(criteria).goal(goal);
        List<String> typed = FlowStep.Do.typedIn(goal);
        IntStream.range(0, typed.size()).forEach(i -> subtask.input("text_" + (i + 1), unaltered(typed.get(i), text)));
        CHORD.matcher(goal.replaceAll(FlowStep.Do.LITERAL, ""))
                .results()
                .forEach(chord -> subtask.shortcut(chord.group(), "Named in the goal"));
        return subtask.build();
    }

    /** A sentence changes a value's quotes and line ends, and what is typed must not differ from the value. */
    private String unaltered(String typed, String text) {
        for (String path : Template.paths(text)) {
            String value = scope.text(path);
            String quoted = Template.quoted(value);
            if (!quoted.equals('"' + value + '"') && typed.contains(quoted.substring(1, quoted.length() - 1))) {
                throw new IllegalArgumentException(
                        "${" + path + "} holds quotes or several lines. Use an enter step for it.");
            }
        }
        return typed;
    }

    private Subtask enter(FlowStep.Enter step) {
        List<FlowStep.Typed> steps = step.entries().entrySet().stream()
                .map(entry -> new FlowStep.Typed(
                        Instruction.Verb.SET, LabelWords.of(entry.getKey()), entry.getValue(), "", 0))
                .toList();
        return typed(step.summary(), steps, List.of());
    }

    private Subtask choose(FlowStep.Choose step) {
        FlowStep.Typed choice =
                new FlowStep.Typed(Instruction.Verb.CHOOSE, LabelWords.of(step.what()), step.option(), "", 0);
        return typed("choose in " + sentence(step.what()), List.of(choice), List.of());
    }

    /** Values go into inputs, so that the steps are the same for each row of a loop. */
    private Subtask typed(String goal, List<FlowStep.Typed> steps, List<String> criteria) {
        Subtask.Builder subtask = judgedBy(criteria).goal(goal);
        Set<String> names = new HashSet<>();
        for (FlowStep.Typed written : steps) {
            Instruction step = written.instruction(label -> Template.fill(label, scope::text));
            if (step.verb().entersText()) {
                String name = inputName(step.target(), names);
                String value =
                        Template.fill(written.value(), written.entries().isEmpty() ? scope::text : scope::toType);
                if (Template.paths(written.value()).stream().anyMatch(scope::isSecret)) {
                    subtask.secretInput(name, value);
                } else {
                    subtask.input(name, value);
                }
                step = step.withValue(InputReferences.to(name));
            }
            subtask.step(step);
        }
        return subtask.build();
    }

    Subtask read(String what) {
        return bare("Read the value").read(VALUE, sentence(what)).build();
    }

    Subtask check(String condition) {
        return Subtask.builder()
                .goal("Look at the window")
                .verify(sentence(condition))
                .build();
    }

    Subtask click(String label) {
        Instruction step = Instruction.click(label);
        return bare(step.toString()).step(step).build();
    }

    /** An action that begins with a verb is in plain words, and may name a key. */
    Subtask stopBefore(String action, Snapshot screen) {
        return BEGINS_WITH_VERB.matcher(action).matches()
                ? plain(action, List.of())
                : click(LabelWords.asShown(LabelWords.ofCommand(Template.fill(action, scope::text)), screen));
    }

    private Subtask.Builder judgedBy(List<String> criteria) {
        Subtask.Builder subtask = criteria.isEmpty() ? bare("") : Subtask.builder();
        criteria.forEach(criterion -> subtask.verify(sentence(criterion)));
        return subtask;
    }

    private String sentence(String text) {
        return Template.fillQuoted(text, scope::text);
    }

    private static Subtask.Builder bare(String goal) {
        return Subtask.builder().goal(goal).verify(NO_CRITERION);
    }

    private static String inputName(String label, Set<String> taken) {
        String name = Text.fold(label)
                .replaceFirst("^the ", "")
                .replaceAll("[^\\p{L}\\p{N}]+", " ")
                .strip()
                .replace(' ', '_');
        String unique = name.isEmpty() ? VALUE : name;
        while (!taken.add(unique)) {
            unique += "_" + taken.size();
        }
        return unique;
    }
}

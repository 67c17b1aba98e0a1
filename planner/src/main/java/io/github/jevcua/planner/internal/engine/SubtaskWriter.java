package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.Template;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Words a flow's step as a subtask, explicitly enough for any decider. */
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

    /** Only inputs can be typed and only declared chords pressed, so those that the step spells out become such. */
    Subtask plain(String text, List<String> criteria) {
        String goal = sentence(text);
        Subtask.Builder subtask =
                criteria.isEmpty() ? bare(goal) : Subtask.builder().goal(goal);
        criteria.forEach(criterion -> subtask.verify(sentence(criterion)));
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

    /** The goal names inputs and holds no value, so that it is the same for each row of a loop. */
    Subtask enter(FlowStep.Enter step) {
        Subtask.Builder subtask = bare("");
        List<String> clauses = new ArrayList<>();
        Set<String> names = new HashSet<>();
        step.valuesByLabel().forEach((label, template) -> {
            String name = inputName(label, names);
            String value = Template.fill(template, scope::toType);
            if (Template.paths(template).stream().anyMatch(scope::isSecret)) {
                subtask.secretInput(name, value);
            } else {
                subtask.input(name, value);
            }
            clauses.add("Set " + Template.quoted(label) + " to {" + name + "}.");
        });
        return subtask.goal(String.join(" ", clauses)).build();
    }

    Subtask choose(FlowStep.Choose step) {
        String what = sentence(step.what());
        String name = inputName(what, new HashSet<>());
        return bare("Choose {" + name + "} in " + what)
                .input(name, Template.fill(step.option(), scope::text))
                .build();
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

    Subtask click(String control) {
        return bare("Click " + control).build();
    }

    Subtask stopBefore(String action) {
        return plain(BEGINS_WITH_VERB.matcher(action).matches() ? action : "Click " + action, List.of());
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

package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.flow.FlowDefinition;
import io.github.jevcua.planner.internal.flow.FlowStep;
import io.github.jevcua.planner.internal.flow.Template;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The controls that a flow's {@code stop_before} steps name. They are guarded at every step, and not only at their own. */
final class StopLabels {

    private final List<FlowStep> steps;
    private final TaskVariables scope;

    StopLabels(FlowDefinition flow, TaskVariables scope) {
        this.steps = FlowStep.all(flow.steps()).toList();
        this.scope = scope;
    }

    /** An earlier step that spells a label out may press it, as each page of a wizard can say Continue. */
    @SuppressWarnings("ReferenceEquality") // Two steps can have the same words.
    List<String> guardedAt(FlowStep step) {
        List<String> labels = new ArrayList<>();
        boolean isEarlier = false;
        for (FlowStep each : steps) {
            if (each instanceof FlowStep.StopBefore stop) {
                String label = label(stop.action());
                if (!Text.letters(label).isEmpty() && !(isEarlier && mentions(wordsOf(step), label))) {
                    labels.add(label);
                }
            }
            isEarlier |= each == step;
        }
        return labels;
    }

    static boolean mentions(String text, String label) {
        return spaced(text).contains(spaced(label));
    }

    private String label(String action) {
        String filled = Template.fill(action, path -> {
            try {
                return scope.text(path);
            } catch (IllegalArgumentException notYetKnown) {
                return "";
            }
        });
        return LabelWords.ofCommand(filled);
    }

    private static String wordsOf(FlowStep step) {
        Stream<String> words = step instanceof FlowStep.Pick pick
                ? Stream.of(pick.press())
                : Stream.concat(step.entries().keySet().stream(), step.texts().stream());
        return Template.REFERENCE.matcher(String.join(" ", words.toList())).replaceAll(" ");
    }

    private static String spaced(String text) {
        return " " + Text.fold(text).replaceAll("[^\\p{L}\\p{N}]+", " ").strip() + " ";
    }
}

package io.github.jevcua.planner.task;

import io.github.jevcua.core.AppSpec;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** One step as it was written: its texts may still refer to variables. */
sealed interface FlowStep {
    /** For people and models. */
    String summary();

    /** Its own texts that may refer to variables. */
    List<String> texts();

    /** A step that brings back a value. */
    sealed interface Finding extends FlowStep {
        String into();
    }

    record Do(String text) implements FlowStep {
        @Override
        public String summary() {
            return text;
        }

        @Override
        public List<String> texts() {
            return List.of(text);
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

    record Enter(Map<String, String> valuesByLabel) implements FlowStep {
        @Override
        public String summary() {
            return "enter " + String.join(", ", valuesByLabel.keySet());
        }

        @Override
        public List<String> texts() {
            return List.copyOf(valuesByLabel.values());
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

        @Override
        public List<String> texts() {
            return List.of(what);
        }
    }

    /** @param columns their names, for a table that has no row of them */
    record Extract(String what, List<String> columns, String into) implements Finding {
        @Override
        public String summary() {
            return "extract " + what;
        }

        @Override
        public List<String> texts() {
            return List.of(what);
        }
    }

    /** @param press the label of the control in the row that takes it; empty to find that out */
    record Pick(String from, Preference by, String press, String into) implements Finding {
        @Override
        public String summary() {
            return "pick from " + from + " by " + by.words();
        }

        @Override
        public List<String> texts() {
            return List.of(from);
        }
    }

    record Verify(String condition) implements FlowStep {
        @Override
        public String summary() {
            return "verify " + condition;
        }

        @Override
        public List<String> texts() {
            return List.of(condition);
        }
    }

    record WaitFor(String condition, Duration timeout) implements FlowStep {
        @Override
        public String summary() {
            return "wait for " + condition;
        }

        @Override
        public List<String> texts() {
            return List.of(condition);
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

    record If(String condition, List<FlowStep> then, List<FlowStep> otherwise) implements FlowStep {
        @Override
        public String summary() {
            return "if " + condition;
        }

        @Override
        public List<String> texts() {
            return List.of(condition);
        }
    }

    record RepeatUntil(String condition, List<FlowStep> steps, int max) implements FlowStep {
        @Override
        public String summary() {
            return "repeat until " + condition;
        }

        @Override
        public List<String> texts() {
            return List.of(condition);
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

package io.github.jevcua.planner.task;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Why a task is not running, and what each reply would do.
 *
 * @param onDone the step that the outcome "done" finishes; null if that is no answer here
 * @param onAgain the steps that the outcome "again" forgets; null if that is no answer here
 * @param detour what is taken once the fields are in, or the person has acted
 * @param approval stands for the action that waits for approval, on the screen that it would meet
 */
record Pause(
        TaskState state,
        String summary,
        @Nullable String step,
        List<String> fields,
        @Nullable String onDone,
        @Nullable List<String> onAgain,
        Entry.@Nullable Detoured detour,
        @Nullable String approval) {

    static Pause of(TaskState state, String summary, @Nullable String step) {
        return new Pause(state, summary, step, List.of(), null, null, null, null);
    }

    Pause asking(List<String> names, Entry.@Nullable Detoured then) {
        return new Pause(state, summary, step, names, onDone, onAgain, then, approval);
    }

    Pause settledBy(@Nullable String finishing, @Nullable List<String> forgetting) {
        return new Pause(state, summary, step, fields, finishing, forgetting, detour, approval);
    }

    Pause approving(String action) {
        return new Pause(state, summary, step, fields, onDone, onAgain, detour, action);
    }

    Pause saying(String words) {
        return new Pause(state, words, step, fields, onDone, onAgain, detour, approval);
    }

    List<TaskReply.Outcome> outcomes() {
        return Stream.of(TaskReply.Outcome.values())
                .filter(outcome -> (outcome == TaskReply.Outcome.DONE ? onDone : onAgain) != null)
                .toList();
    }

    boolean hasEnded() {
        return state == TaskState.DONE || state == TaskState.FAILED;
    }

    List<TaskCall> next() {
        List<TaskCall> calls = new ArrayList<>();
        if (state == TaskState.CHECKPOINT || hasEnded()) {
            calls.add(TaskCall.REPORT);
        }
        if (approval != null) {
            calls.add(TaskCall.APPROVE);
        }
        if (!outcomes().isEmpty() || state == TaskState.NEEDS_INPUT || state == TaskState.NEEDS_HUMAN) {
            calls.add(TaskCall.CONTINUE);
        }
        if (state == TaskState.NEEDS_APPROVAL) {
            calls.add(TaskCall.AWAIT);
        }
        if (!hasEnded()) {
            calls.add(TaskCall.CANCEL);
        }
        return calls;
    }

    /** To be thrown out of the walk. */
    Raised raise() {
        return new Raised(this);
    }

    static final class Raised extends RuntimeException {
        private static final long serialVersionUID = 1L;

        final transient Pause pause;

        private Raised(Pause pause) {
            super(null, null, false, false);
            this.pause = pause;
        }
    }
}

package io.github.jevcua.planner.internal.store;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Why a task is not running, and what each reply would do.
 *
 * @param onDone the step that the outcome "done" finishes; null if that is no answer here
 * @param onAgain the steps that the outcome "again" forgets; null if that is no answer here
 * @param detour what is taken once the fields are in, or the person has acted
 * @param approval stands for the action that waits for approval, on the screen that it would meet
 */
public record Pause(
        Kind state,
        String summary,
        @Nullable String step,
        List<String> fields,
        @Nullable String onDone,
        @Nullable List<String> onAgain,
        LogEntry.@Nullable Detoured detour,
        @Nullable String approval) {

    public enum Kind {
        NEEDS_INPUT,
        NEEDS_APPROVAL,
        NEEDS_HUMAN,
        CHECKPOINT,
        DONE,
        FAILED;

        @JsonValue
        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public static Pause interrupted(@Nullable String step) {
        return Pause.of(
                Kind.NEEDS_INPUT,
                "It was interrupted: continue it, and it goes on after the last step that finished.",
                step);
    }

    public static Pause of(Kind state, String summary, @Nullable String step) {
        return new Pause(state, summary, step, List.of(), null, null, null, null);
    }

    /** Asks whether the step is done, or is to be done again. */
    public static Pause forOutcome(Kind state, String summary, String step) {
        return of(state, summary, step).settledBy(step, List.of(step));
    }

    public Pause asking(List<String> names, LogEntry.@Nullable Detoured then) {
        return new Pause(state, summary, step, names, onDone, onAgain, then, approval);
    }

    public Pause settledBy(@Nullable String finishing, @Nullable List<String> forgetting) {
        return new Pause(state, summary, step, fields, finishing, forgetting, detour, approval);
    }

    public Pause approving(String action) {
        return new Pause(state, summary, step, fields, onDone, onAgain, detour, action);
    }

    public Pause saying(String words) {
        return new Pause(state, words, step, fields, onDone, onAgain, detour, approval);
    }

    public boolean takesOutcome() {
        return onDone != null || onAgain != null;
    }

    public boolean hasEnded() {
        return state == Kind.DONE || state == Kind.FAILED;
    }

    /** To be thrown, which ends the pass through the flow. */
    public Raised raise() {
        return new Raised(this);
    }

    public static final class Raised extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public final transient Pause pause;

        private Raised(Pause pause) {
            super(null, null, false, false);
            this.pause = pause;
        }
    }
}

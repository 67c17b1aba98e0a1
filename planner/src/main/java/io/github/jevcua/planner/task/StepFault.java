package io.github.jevcua.planner.task;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fault in a flow's text, with the step that has it. */
final class StepFault extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    StepFault(String place, @Nullable String cause) {
        super("Step " + place + ": " + cause);
    }

    /** Of steps inside each other, the innermost is named. */
    static <T> T at(String place, Supplier<T> work) {
        try {
            return work.get();
        } catch (StepFault inner) {
            throw inner;
        } catch (IllegalArgumentException e) {
            throw new StepFault(place, e.getMessage());
        }
    }
}

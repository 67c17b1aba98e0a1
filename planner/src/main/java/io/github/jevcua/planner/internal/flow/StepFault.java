package io.github.jevcua.planner.internal.flow;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A fault in a flow's text, with the step that has it. */
public final class StepFault extends IllegalArgumentException {
    private static final long serialVersionUID = 1L;

    StepFault(String stepPath, @Nullable String cause) {
        super("Step " + stepPath + ": " + cause);
    }

    /** Of steps inside each other, the innermost is named. */
    public static <T> T at(String stepPath, Supplier<T> work) {
        try {
            return work.get();
        } catch (StepFault inner) {
            throw inner;
        } catch (IllegalArgumentException e) {
            throw new StepFault(stepPath, e.getMessage());
        }
    }
}

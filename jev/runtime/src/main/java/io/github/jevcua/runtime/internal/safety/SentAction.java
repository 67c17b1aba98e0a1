package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.runtime.internal.screen.WindowView;

/** An action that went to the app, and what is known of it. {@code before} is the window that it was sent to. */
public record SentAction(Action action, WindowView before, Outcome outcome, GateVerdict verdict) {
    public boolean hasUnknownOutcome() {
        return outcome.effect() == Effect.UNPROVEN
                && (outcome.transport() == Outcome.Transport.NATIVE || action instanceof Action.Entry);
    }
}

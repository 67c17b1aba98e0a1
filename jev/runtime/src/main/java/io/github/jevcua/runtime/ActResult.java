package io.github.jevcua.runtime;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Change;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What came of one native action. Only the runtime makes these.
 *
 * @param refusal null if it was sent; {@code STALE} if the state had changed, after which only a new observation helps
 * @param changes what differs now that the window has settled
 * @param next the state to act on next, if there is one
 */
public record ActResult(
        Effect effect,
        @Nullable ReasonCode refusal,
        String reason,
        List<Change> changes,
        @Nullable Observation next) {
    public ActResult {
        changes = List.copyOf(changes);
    }

    public boolean sent() {
        return refusal == null;
    }

    /** For something that was sent, and is no action on a control. */
    static ActResult of(Effect effect, String detail) {
        return new ActResult(effect, null, detail, List.of(), null);
    }
}

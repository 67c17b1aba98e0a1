package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.screen.WindowView;

/**
 * A decision, with the screen and the choices that it was made on.
 *
 * @param decidedBy {@link #CODE}, {@link #MEMORY} or the name of a decider
 * @param hasWaited whether a late change has had its time already, so that a hand-back stands
 */
public record Proposal(
        Decision decision, WindowView on, ActionSpace space, long latencyMs, String decidedBy, boolean hasWaited) {
    public static final String CODE = "code";
    public static final String MEMORY = "memory";

    public boolean remembered() {
        return decidedBy.equals(MEMORY);
    }
}

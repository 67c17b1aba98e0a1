package io.github.jevcua.core.policy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Snapshot;
import java.util.List;
import java.util.Optional;

/**
 * An action that was sent, and what came of it.
 *
 * @param before the window when it was decided
 * @param changes what differed once the window settled, leaving out focus and what changes by itself
 * @param memo what the policy noted in its {@link Decision.Act}
 */
public record Step(Action action, Snapshot before, Effect effect, List<Change> changes, String memo) {
    public Step {
        changes = List.copyOf(changes);
    }

    public static Step of(Decision.Act decision, Snapshot before, Effect effect, Snapshot after) {
        return new Step(decision.action(), before, effect, Change.between(before, after), decision.memo());
    }

    /** The target as it was before the action. */
    public Optional<Element> target() {
        return action instanceof Action.Targeted targeted ? before.find(targeted.target()) : Optional.empty();
    }
}

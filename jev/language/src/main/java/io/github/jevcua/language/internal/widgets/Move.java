package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a step needs next.
 *
 * @param act null if it needs nothing more
 * @param next the stage of the step to go on from afterwards, or {@link #FINISHED} or {@link #AGAIN}
 */
public record Move(Decision.@Nullable Act act, int next) {
    public static final int FINISHED = -1;
    public static final int AGAIN = -2;
    public static final Move NONE = new Move(null, FINISHED);

    public static Move of(Action action, Found found) {
        return new Move(Decision.act(action, found.score()).withCandidates(found.candidates()), FINISHED);
    }

    public static Move of(Action action) {
        return new Move(Decision.act(action, 1), FINISHED);
    }

    /** The same action, as one that only prepares: the step is looked at again afterwards. */
    public Move preparing() {
        return act == null ? this : new Move(act, AGAIN);
    }

    /** The first of the stages from {@code stage} on that needs an action. */
    public static Move through(List<Supplier<Move>> stages, int stage) {
        for (int index = stage; index < stages.size(); index++) {
            Move move = stages.get(index).get();
            if (move.act() != null) {
                int next = move.next() == FINISHED ? index + 1 : index;
                return new Move(move.act(), next == stages.size() ? FINISHED : next);
            }
        }
        return NONE;
    }
}

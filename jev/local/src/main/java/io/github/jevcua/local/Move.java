package io.github.jevcua.local;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.match.Finder.Found;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What a clause needs next.
 *
 * @param act null if it needs nothing more
 * @param next the stage of the clause to go on from afterwards, or {@link #FINISHED} or {@link #AGAIN}
 */
record Move(Decision.@Nullable Act act, int next) {
    static final int FINISHED = -1;
    static final int AGAIN = -2;
    static final Move NONE = new Move(null, FINISHED);

    static Move of(Action action, Found found) {
        return new Move(Decision.act(action, found.score()).withCandidates(found.candidates()), FINISHED);
    }

    static Move of(Action action) {
        return new Move(Decision.act(action, 1), FINISHED);
    }

    /** The same action, as one that only prepares: the clause is looked at again afterwards. */
    Move preparing() {
        return act == null ? this : new Move(act, AGAIN);
    }

    /** The first of the stages from {@code stage} on that needs an action. */
    static Move through(List<Supplier<Move>> stages, int stage) {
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

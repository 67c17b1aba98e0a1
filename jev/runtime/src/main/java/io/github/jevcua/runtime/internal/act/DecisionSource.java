package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.safety.SentAction;
import java.util.List;

/** Where a run's next decision comes from: a goal and its deciders, or typed steps. */
public interface DecisionSource {
    /** Starts to settle after an action. The next decision finishes that. */
    void after(SentAction sent);

    /** @param objections why the judge refused the last claim of success, if it did */
    Proposal next(List<String> objections);

    /** The ending, with anything that this source knows of where the run stood. */
    default Halt explain(Halt ending) {
        return ending;
    }
}

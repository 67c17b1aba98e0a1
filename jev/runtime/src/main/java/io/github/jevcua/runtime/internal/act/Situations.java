package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.screen.WindowView;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;

/** Makes what a decider is told of a run as it stands. */
public final class Situations {
    private final Subtask masked;
    private final boolean judgedBySteps;
    private final ActionExecutor executor;
    private final ScreenHistory history;
    private final Supplier<Judge> judge;

    public Situations(
            Subtask masked,
            boolean judgedBySteps,
            ActionExecutor executor,
            ScreenHistory history,
            Supplier<Judge> judge) {
        this.masked = masked;
        this.judgedBySteps = judgedBySteps;
        this.executor = executor;
        this.history = history;
        this.judge = judge;
    }

    public Situation now(UnaryOperator<ActionSpace> narrowing, List<String> objections) {
        WindowView view = history.view();
        ActionSpace space = narrowing
                .apply(ActionSpace.of(masked, view.shown(), executor.extraChords()))
                .withRisks(action -> !executor.isHarmless(action, view));
        return new Situation(
                masked,
                view.shown(),
                history.initial(),
                space,
                history.steps(),
                objections,
                judgedBySteps,
                judge.get());
    }
}

package io.github.jevcua.core.policy;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Subtask;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;

/** Chooses the next step. It keeps no state between calls, and sees nothing secret. */
@FunctionalInterface
public interface DecisionPolicy extends AutoCloseable {
    /**
     * The future is cancelled when the run stops or the screen moves on. A failure becomes a {@code PROVIDER_ERROR}
     * result with the exception's message, which should name the cause and the remedy.
     */
    CompletableFuture<Decision> decide(Situation situation, Deadline deadline);

    /**
     * Says which control a step means, where its label fits none or several. Empty to abstain, which hands the step back.
     * A subtask with steps comes to {@link #decide} only once they are done, for evidence that code could not find.
     */
    default CompletableFuture<Optional<Shortlist.Pick>> pick(Shortlist shortlist, Deadline deadline) {
        return CompletableFuture.completedFuture(Optional.empty());
    }

    /** As results name it: {@code jev}, {@code local}, {@code chat}. */
    default String name() {
        return "custom";
    }

    /** A sentence or two that tell the planner how explicit a goal this policy needs. */
    default String guidance() {
        return "Say what to achieve, and name the controls where you know them.";
    }

    /** Those of the subtask's constraints that it cannot read, and so may not keep. The result names them. */
    default List<String> constraintsNotUnderstood(Subtask subtask) {
        return List.of();
    }

    /** The tokens that its provider has reported so far. */
    default long tokensUsed() {
        return 0;
    }

    @Override
    default void close() {}
}

package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets the next decision: from memory where it serves, else from the policy. */
final class Asker {
    private record Asked(ActionSpace space, long start, CompletableFuture<Decision> answer, AtomicLong answeredAt) {}

    private final DecisionPolicy policy;
    private final Subtask subtask;
    private final Workbench bench;
    private final Trail trail;
    private final Turn turn;
    private final Recovery recovery;
    private final Recall recall;
    private final boolean judgedBySteps;
    private final Supplier<Judge> judge;
    private @Nullable Settling settling;

    Asker(
            DecisionPolicy policy,
            Subtask subtask,
            boolean judgedBySteps,
            Workbench bench,
            Recovery recovery,
            Recall recall,
            Supplier<Judge> judge) {
        this.judgedBySteps = judgedBySteps;
        this.judge = judge;
        this.policy = policy;
        this.subtask = subtask;
        this.bench = bench;
        this.trail = bench.trail();
        this.turn = bench.turn();
        this.recovery = recovery;
        this.recall = recall;
    }

    /** Starts to settle after an action. The next decision finishes that. */
    void after(Sent sent) {
        Settling started = Settling.after(sent.action(), sent.before(), bench.eyes(), bench.noise());
        // Asking before a wait is over would only be answered with another wait, and memory answers at once.
        boolean early = !(sent.action() instanceof Action.Wait) && !recall.isOnTrack();
        trail.see(early ? started.first() : started.toTheEnd());
        settling = early ? started : null;
        recovery.settledAfter(sent);
    }

    /** Asks while the last action's quiet period runs, and asks again if the screen moves meanwhile. */
    Proposal next(List<String> objections) {
        Settling unsettled = settling;
        settling = null;
        ActionSpace space = space();
        Optional<Decision> remembered = unsettled == null ? recall.next(space) : Optional.empty();
        if (remembered.isPresent()) {
            bench.journal().settled(trail);
            return new Proposal(remembered.get(), trail.view(), space, 0, true);
        }
        Asked asked = ask(space, objections);
        try {
            Optional<View> moved = unsettled == null ? Optional.empty() : unsettled.rest();
            if (unsettled != null && moved.isPresent()) {
                asked.answer.cancel(true);
                trail.see(moved.get());
                trail.see(unsettled.toTheEnd());
                recovery.settledAgain();
                asked = ask(space(), objections);
            }
            bench.journal().settled(trail);
            return answer(asked);
        } finally {
            asked.answer.cancel(true);
        }
    }

    private ActionSpace space() {
        turn.checkpoint();
        View view = trail.view();
        return recovery.narrow(
                        ActionSpace.of(subtask, view.shown(), bench.hands().extraChords()))
                .withRisks(action -> !Undo.passes(bench.hands(), action, view));
    }

    private Asked ask(ActionSpace space, List<String> objections) {
        long start = System.nanoTime();
        Situation situation = new Situation(
                subtask,
                trail.view().shown(),
                trail.initial(),
                space,
                trail.steps(),
                Stream.concat(objections.stream(), recovery.notes().stream()).toList(),
                judgedBySteps,
                judge.get());
        bench.journal().asked();
        CompletableFuture<Decision> pending;
        try {
            pending = policy.decide(situation, turn.deadline());
        } catch (RuntimeException e) {
            pending = CompletableFuture.failedFuture(e);
        }
        AtomicLong answeredAt = new AtomicLong(start - 1);
        var unused = pending.whenComplete((decision, failure) -> answeredAt.set(System.nanoTime()));
        return new Asked(space, start, pending, answeredAt);
    }

    private Proposal answer(Asked asked) {
        if (!turn.await(asked.answer, turn.deadline())) {
            throw turn.timedOut();
        }
        try {
            Decision decision = Objects.requireNonNull(Turn.valueOf(asked.answer), "the decider answered null");
            long end = asked.answeredAt.get() - asked.start >= 0 ? asked.answeredAt.get() : System.nanoTime();
            return new Proposal(
                    decision, trail.view(), asked.space, TimeUnit.NANOSECONDS.toMillis(end - asked.start), false);
        } catch (ExecutionException e) {
            turn.checkpoint();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new Halt(
                    ReasonCode.PROVIDER_ERROR,
                    "The decider failed: " + Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        }
    }
}

package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Function;

/** Puts questions to the host's deciders, and waits for each answer in a way that a stop cuts short. */
public final class DeciderCalls {
    /** A question that is under way. */
    public record Asked<T>(CompletableFuture<T> answer, long startNanos, AtomicLong answeredAt) {}

    public record Answered<T>(T answer, long latencyMs) {}

    private final DesktopLease lease;
    private final RunJournal journal;

    public DeciderCalls(DesktopLease lease, RunJournal journal) {
        this.lease = lease;
        this.journal = journal;
    }

    public <T> Asked<T> ask(Function<Deadline, CompletableFuture<T>> question) {
        lease.checkpoint();
        long start = System.nanoTime();
        journal.asked();
        CompletableFuture<T> pending;
        try {
            pending = question.apply(lease.deadline());
        } catch (RuntimeException e) {
            pending = CompletableFuture.failedFuture(e);
        }
        AtomicLong answeredAt = new AtomicLong(start - 1);
        var unused = pending.whenComplete((answer, failure) -> answeredAt.set(System.nanoTime()));
        return new Asked<>(pending, start, answeredAt);
    }

    public <T> Answered<T> await(Asked<T> asked) {
        try {
            if (!lease.await(asked.answer, lease.deadline())) {
                throw lease.timedOut();
            }
            T answer = Objects.requireNonNull(DesktopLease.valueOf(asked.answer), "the decider answered null");
            long end = asked.answeredAt.get() - asked.startNanos >= 0 ? asked.answeredAt.get() : System.nanoTime();
            return new Answered<>(answer, TimeUnit.NANOSECONDS.toMillis(end - asked.startNanos));
        } catch (ExecutionException e) {
            lease.checkpoint();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new Halt(
                    ReasonCode.PROVIDER_ERROR,
                    "The decider failed: " + Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        } finally {
            asked.answer.cancel(true);
        }
    }

    /** Asks each decider in turn for the evidence that code could not find. None of them may act. */
    public Optional<Proposal> askForEvidence(List<DecisionPolicy> policies, Situation situation, WindowView on) {
        Situation closed = new Situation(
                situation.subtask(),
                situation.snapshot(),
                situation.initial(),
                ActionSpace.none(situation.snapshot()),
                situation.steps(),
                situation.objections(),
                situation.judgedBySteps(),
                situation.judge());
        for (DecisionPolicy policy : policies) {
            Answered<Decision> answered = await(ask(deadline -> policy.decide(closed, deadline)));
            if (answered.answer instanceof Decision.Complete) {
                return Optional.of(
                        new Proposal(answered.answer, on, closed.space(), answered.latencyMs, policy.name(), true));
            }
        }
        return Optional.empty();
    }
}

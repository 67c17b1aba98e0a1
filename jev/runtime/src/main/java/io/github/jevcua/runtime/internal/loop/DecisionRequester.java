package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.screen.Judge;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.ActionExecutor;
import io.github.jevcua.runtime.internal.act.Proposal;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.memory.RunMemory;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.TickFilter;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import io.github.jevcua.runtime.internal.undo.MistakeRecovery;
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
final class DecisionRequester {
    private record Asked(ActionSpace space, long start, CompletableFuture<Decision> answer, AtomicLong answeredAt) {}

    private final DecisionPolicy policy;
    private final Subtask subtask;
    private final WindowObserver observer;
    private final TickFilter ticks;
    private final ActionExecutor executor;
    private final RunJournal journal;
    private final ScreenHistory history;
    private final DesktopLease lease;
    private final MistakeRecovery recovery;
    private final RunMemory memory;
    private final boolean judgedBySteps;
    private final Supplier<Judge> judge;
    private @Nullable Settling settling;

    DecisionRequester(
            DecisionPolicy policy,
            Subtask subtask,
            boolean judgedBySteps,
            DesktopLease lease,
            WindowObserver observer,
            TickFilter ticks,
            ActionExecutor executor,
            ScreenHistory history,
            RunJournal journal,
            MistakeRecovery recovery,
            RunMemory memory,
            Supplier<Judge> judge) {
        this.judgedBySteps = judgedBySteps;
        this.judge = judge;
        this.policy = policy;
        this.subtask = subtask;
        this.observer = observer;
        this.ticks = ticks;
        this.executor = executor;
        this.journal = journal;
        this.history = history;
        this.lease = lease;
        this.recovery = recovery;
        this.memory = memory;
    }

    /** Starts to settle after an action. The next decision finishes that. */
    void after(SentAction sent) {
        Settling started = Settling.after(sent.action(), sent.before(), observer, ticks);
        // Asking before a wait is over would only be answered with another wait, and memory answers at once.
        boolean early = !(sent.action() instanceof Action.Wait) && !memory.isOnTrack();
        history.see(early ? started.first() : started.toTheEnd());
        settling = early ? started : null;
        recovery.settledAfter(sent);
    }

    /** Asks while the last action's quiet period runs, and asks again if the screen moves meanwhile. */
    Proposal next(List<String> objections) {
        Settling unsettled = settling;
        settling = null;
        ActionSpace space = space();
        Optional<Decision> remembered = unsettled == null ? memory.next(space) : Optional.empty();
        if (remembered.isPresent()) {
            journal.settled(history);
            return new Proposal(remembered.get(), history.view(), space, 0, true);
        }
        Asked asked = ask(space, objections);
        try {
            Optional<WindowView> moved = unsettled == null ? Optional.empty() : unsettled.rest();
            if (unsettled != null && moved.isPresent()) {
                asked.answer.cancel(true);
                history.see(moved.get());
                history.see(unsettled.toTheEnd());
                recovery.settledAgain();
                asked = ask(space(), objections);
            }
            journal.settled(history);
            return answer(asked);
        } finally {
            asked.answer.cancel(true);
        }
    }

    private ActionSpace space() {
        lease.checkpoint();
        WindowView view = history.view();
        return recovery.narrow(ActionSpace.of(subtask, view.shown(), executor.extraChords()))
                .withRisks(action -> !executor.isHarmless(action, view));
    }

    private Asked ask(ActionSpace space, List<String> objections) {
        long start = System.nanoTime();
        Situation situation = new Situation(
                subtask,
                history.view().shown(),
                history.initial(),
                space,
                history.steps(),
                Stream.concat(objections.stream(), recovery.notes().stream()).toList(),
                judgedBySteps,
                judge.get());
        journal.asked();
        CompletableFuture<Decision> pending;
        try {
            pending = policy.decide(situation, lease.deadline());
        } catch (RuntimeException e) {
            pending = CompletableFuture.failedFuture(e);
        }
        AtomicLong answeredAt = new AtomicLong(start - 1);
        var unused = pending.whenComplete((decision, failure) -> answeredAt.set(System.nanoTime()));
        return new Asked(space, start, pending, answeredAt);
    }

    private Proposal answer(Asked asked) {
        if (!lease.await(asked.answer, lease.deadline())) {
            throw lease.timedOut();
        }
        try {
            Decision decision = Objects.requireNonNull(DesktopLease.valueOf(asked.answer), "the decider answered null");
            long end = asked.answeredAt.get() - asked.start >= 0 ? asked.answeredAt.get() : System.nanoTime();
            return new Proposal(
                    decision, history.view(), asked.space, TimeUnit.NANOSECONDS.toMillis(end - asked.start), false);
        } catch (ExecutionException e) {
            lease.checkpoint();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new Halt(
                    ReasonCode.PROVIDER_ERROR,
                    "The decider failed: " + Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        }
    }
}

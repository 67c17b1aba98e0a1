package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.language.internal.steps.Conclusion;
import io.github.jevcua.runtime.internal.act.DeciderCalls;
import io.github.jevcua.runtime.internal.act.DecisionSource;
import io.github.jevcua.runtime.internal.act.Proposal;
import io.github.jevcua.runtime.internal.act.Situations;
import io.github.jevcua.runtime.internal.memory.RunMemory;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import io.github.jevcua.runtime.internal.undo.MistakeRecovery;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gets the next decision toward a goal: from memory where it serves, else from the deciders in their order. */
final class DecisionRequester implements DecisionSource {
    /** What one decider may not know how to do, and the next may. */
    private static final Set<ReasonCode> PASSED_ON =
            EnumSet.of(ReasonCode.NO_MATCH, ReasonCode.AMBIGUOUS, ReasonCode.LOW_CONFIDENCE, ReasonCode.NEEDS_INPUT);

    private final List<DecisionPolicy> policies;
    private final DeciderCalls calls;
    private final Situations situations;
    private final WindowObserver observer;
    private final ScreenHistory history;
    private final RunJournal journal;
    private final MistakeRecovery recovery;
    private final RunMemory memory;
    private @Nullable Settling settling;

    /** A decider that has taken over keeps the run: an earlier one would not know what it has done. */
    private int current;

    DecisionRequester(
            List<DecisionPolicy> policies,
            DeciderCalls calls,
            Situations situations,
            WindowObserver observer,
            ScreenHistory history,
            RunJournal journal,
            MistakeRecovery recovery,
            RunMemory memory) {
        this.policies = policies;
        this.calls = calls;
        this.situations = situations;
        this.observer = observer;
        this.history = history;
        this.journal = journal;
        this.recovery = recovery;
        this.memory = memory;
    }

    @Override
    public void after(SentAction sent) {
        Settling started = Settling.after(sent, observer);
        // Asking before a wait is over would only be answered with another wait, and memory answers at once.
        boolean early = !(sent.action() instanceof Action.Wait) && !memory.isOnTrack();
        history.see(early ? started.first() : started.toTheEnd());
        settling = early ? started : null;
        recovery.settledAfter(sent);
    }

    /** Asks while the last action's quiet period runs, and asks again if the screen moves meanwhile. */
    @Override
    public Proposal next(List<String> objections) {
        Settling unsettled = settling;
        settling = null;
        Situation situation = situation(objections);
        Optional<Decision> remembered = unsettled == null ? memory.next(situation.space()) : Optional.empty();
        if (remembered.isPresent()) {
            journal.settled(history);
            return new Proposal(remembered.get(), history.view(), situation.space(), 0, Proposal.MEMORY, false);
        }
        DeciderCalls.Asked<Decision> asked = ask(situation);
        try {
            Optional<WindowView> moved = unsettled == null ? Optional.empty() : unsettled.rest();
            if (unsettled != null && moved.isPresent()) {
                asked.answer().cancel(true);
                history.see(moved.get());
                history.see(unsettled.toTheEnd());
                recovery.settledAgain();
                situation = situation(objections);
                asked = ask(situation);
            }
            journal.settled(history);
            return alongTheChain(calls.await(asked), situation);
        } finally {
            asked.answer().cancel(true);
        }
    }

    private Proposal alongTheChain(DeciderCalls.Answered<Decision> answered, Situation situation) {
        Proposal own = new Proposal(
                answered.answer(),
                history.view(),
                situation.space(),
                answered.latencyMs(),
                policies.get(current).name(),
                false);
        if (!(answered.answer() instanceof Decision.HandBack handBack) || current + 1 == policies.size()) {
            return own;
        }
        if (PASSED_ON.contains(handBack.code())) {
            current++;
            return alongTheChain(calls.await(ask(situation)), situation);
        }
        // The work is done, so the next decider must not do it again.
        return handBack.code() == ReasonCode.NOT_VERIFIED && Conclusion.needsEvidence(situation)
                ? calls.askForEvidence(policies.subList(current + 1, policies.size()), situation, history.view())
                        .orElse(own)
                : own;
    }

    private Situation situation(List<String> objections) {
        return situations.now(
                recovery::narrow,
                Stream.concat(objections.stream(), recovery.notes().stream()).toList());
    }

    private DeciderCalls.Asked<Decision> ask(Situation situation) {
        return calls.ask(deadline -> policies.get(current).decide(situation, deadline));
    }
}

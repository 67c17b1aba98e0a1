package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.act.ActionExecutor;
import io.github.jevcua.runtime.internal.act.DeciderCalls;
import io.github.jevcua.runtime.internal.act.DecisionSource;
import io.github.jevcua.runtime.internal.act.Proposal;
import io.github.jevcua.runtime.internal.act.Situations;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.memory.RunMemory;
import io.github.jevcua.runtime.internal.observe.LateReplyWait;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.outline.ControlIds;
import io.github.jevcua.runtime.internal.read.ValueReader;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.session.RunLimits;
import io.github.jevcua.runtime.internal.steps.DoubtSettler;
import io.github.jevcua.runtime.internal.steps.StepRequester;
import io.github.jevcua.runtime.internal.trace.RunJournal;
import io.github.jevcua.runtime.internal.undo.MistakeRecovery;
import io.github.jevcua.runtime.internal.verify.Presses;
import io.github.jevcua.runtime.internal.verify.Ruling;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Observe, decide, act, settle, until success is confirmed. Any other ending is a {@link Halt}. */
public final class DecisionLoop {
    private static final int STALE_TRIES = 8;
    private static final int SECOND_LOOKS = 4;
    /** The endings that a remembered step may be to blame for. */
    private static final Set<ReasonCode> ASTRAY =
            EnumSet.of(ReasonCode.NOT_VERIFIED, ReasonCode.NO_MATCH, ReasonCode.STALLED, ReasonCode.OBSTACLE);

    private final int budget;
    private final double minConfidence;
    private final boolean dryRun;
    private final WindowObserver observer;
    private final ActionExecutor executor;
    private final ScreenHistory history;
    private final RunJournal journal;
    private final StepWatch watch;
    private final MistakeRecovery recovery;
    private final RunMemory memory;
    private final DecisionSource requester;
    private final boolean hasSteps;
    private final RepeatGuard repeats;
    private final SuccessCheck successCheck;
    private final LateReplyWait replyWait;
    private final boolean onlyChecks;
    /** The decision that the run handed back on, for when a late approval lets it go on. */
    private @Nullable Proposal unsent;

    private List<Ruling.Objection> objections = List.of();
    private int staleInARow;
    private int secondLooks;

    /** @param masked the subtask as a decider may see it */
    DecisionLoop(
            Subtask masked,
            RunLimits limits,
            StepWatch watch,
            DeciderChain deciders,
            DesktopLease lease,
            WindowObserver observer,
            ActionExecutor executor,
            ScreenHistory history,
            ControlIds.InWindow ids,
            RunJournal journal) {
        this.budget = Math.min(masked.maxActions(), limits.maxActions());
        this.minConfidence = limits.minConfidence();
        this.dryRun = limits.dryRun();
        this.observer = observer;
        this.executor = executor;
        this.history = history;
        this.journal = journal;
        this.watch = watch;
        if (masked.steps().isEmpty()) {
            journal.notUnderstood(deciders.policies().get(0).constraintsNotUnderstood(masked));
        } else {
            // Nothing weighs a step against them.
            journal.notUnderstood(masked.constraints());
        }
        recovery = new MistakeRecovery(observer, executor, history, journal);
        successCheck = new SuccessCheck(
                masked,
                watch,
                history,
                observer.ticks,
                journal,
                new ValueReader(observer, executor, history, journal, watch, dryRun));
        memory = new RunMemory(
                deciders.memory(),
                minConfidence,
                deciders.name(),
                masked,
                watch.judgedBySteps(),
                history,
                observer.ticks,
                journal.redactor);
        repeats = new RepeatGuard(observer, history);
        replyWait = new LateReplyWait(observer, history);
        DeciderCalls calls = new DeciderCalls(lease, journal);
        Situations situations = new Situations(masked, watch.judgedBySteps(), executor, history, successCheck::judge);
        hasSteps = !masked.steps().isEmpty();
        requester = hasSteps
                ? new StepRequester(
                        masked.steps(),
                        situations,
                        new DoubtSettler(deciders.policies(), calls, memory, ids),
                        observer,
                        history,
                        replyWait,
                        journal)
                : new DecisionRequester(
                        deciders.policies(), calls, situations, observer, history, journal, recovery, memory);
        onlyChecks = watch.looksOnly() && masked.read().isEmpty();
    }

    void toSuccess() {
        try {
            while (!step()) {
                // Each step acts, undoes, looks again or halts.
            }
        } catch (Halt ending) {
            if (ASTRAY.contains(ending.code)) {
                memory.forgetWhatWasFollowed();
            }
            if (ending.code == ReasonCode.NOT_VERIFIED || ending.code == ReasonCode.OBSTACLE) {
                successCheck.readValues();
            }
            throw requester.explain(ending);
        }
    }

    /** Whether success was confirmed. */
    private boolean step() {
        if (onlyChecks) {
            // What code can settle needs no decider.
            Ruling ruling = successCheck.rule();
            if (ruling.objections().isEmpty()) {
                return true;
            }
            if (ruling.evidence().stream().noneMatch(verdict -> verdict.verdict() == Evidence.Verdict.UNKNOWN)) {
                giveUpUnlessScreenMoves(halt(ruling.objections().get(0)));
                return false;
            }
        }
        Proposal next = unsent != null
                ? unsent
                : requester.next(
                        objections.stream().map(Ruling.Objection::reason).toList());
        unsent = null;
        if (next.decision() instanceof Decision.Act act) {
            act(act, next);
        } else if (next.decision() instanceof Decision.Undo undo) {
            undo(undo, next);
        } else if (next.decision() instanceof Decision.HandBack handBack) {
            if (next.hasWaited()) {
                throw halt(handBack);
            }
            giveUpUnlessScreenMoves(halt(handBack));
        } else {
            return confirm((Decision.Complete) next.decision(), next);
        }
        return false;
    }

    private void act(Decision.Act act, Proposal proposal) {
        Action action = act.action();
        WindowView on = proposal.on();
        journal.decided(act, on.shown(), proposal.latencyMs());
        if (!proposal.space().offers(action)) {
            executor.requireOffered(action, on);
            throw new Halt(
                    ReasonCode.STALLED,
                    Descriptions.of(action, on.shown())
                            + " was already tried here, in vain. Try another way to the goal.");
        }
        if (isBudgetSpent()) {
            return;
        }
        requireConfidence(act.confidence(), Descriptions.of(action, on.shown()));
        if (repeats.keyCameUp(action)) {
            return;
        }
        // A step that repeats the one before it was asked for.
        if (!hasSteps
                || history.lastStep()
                        .filter(last -> last.memo().equals(act.memo()))
                        .isPresent()) {
            repeats.require(action, on);
        }
        if (dryRun) {
            throw rehearsal(action, on);
        }
        if (!executor.entries().isEmpty() && Presses.commits(action, on.shown()) && replyWait.untilEntriesRest()) {
            lookAgain();
            return;
        }
        unsent = proposal;
        SentAction sent = executor.send(action, on).orElse(null);
        unsent = null;
        if (sent == null) {
            lookAgain();
            return;
        }
        history.add(sent, act.memo());
        journal.sent(sent, executor.subtask(), proposal.decidedBy(), act.confidence(), proposal.latencyMs());
        repeats.sent(sent, on);
        replyWait.actionSent();
        memory.sent(act);
        startAfresh();
        requester.after(sent);
    }

    private void undo(Decision.Undo undo, Proposal proposal) {
        if (isBudgetSpent()) {
            return;
        }
        requireConfidence(undo.confidence(), "that its last action was wrong");
        if (recovery.takeBack(proposal, undo.confidence())) {
            startAfresh();
        } else {
            lookAgain();
        }
    }

    private void startAfresh() {
        staleInARow = 0;
        secondLooks = 0;
        objections = List.of();
    }

    /** True only if the screen has moved, so that the last action may yet prove enough. */
    private boolean isBudgetSpent() {
        boolean spent = history.actionsSent() >= budget;
        if (spent) {
            giveUpUnlessScreenMoves(new Halt(
                    ReasonCode.BUDGET, "The budget of " + budget + " actions is spent. Continue in another subtask."));
        }
        return spent;
    }

    private Halt rehearsal(Action action, WindowView view) {
        String question = executor.rehearse(action, view).question();
        String what = Descriptions.of(action, view.shown());
        journal.planned(what);
        return new Halt(
                ReasonCode.DRY_RUN,
                "Dry run: the first action would be " + what
                        + (question == null ? "" : ", which needs approval as " + question) + ".");
    }

    private boolean confirm(Decision.Complete complete, Proposal proposal) {
        boolean moved = replyWait.untilASecondAnswerIsDue();
        moved |= history.see(observer.lookAfresh());
        Ruling ruling = (moved && proposal.remembered())
                        || !successCheck.stillShows(complete, proposal.on().shown(), history.latest())
                ? null
                : successCheck.rule(complete);
        if (ruling == null || (!ruling.isAnswered() && replyWait.bringsMore())) {
            if (proposal.remembered()) {
                memory.stop();
            }
            lookAgain();
            return false;
        }
        requireEntries();
        if (!ruling.objections().isEmpty()) {
            if (proposal.remembered()) {
                memory.stop();
            } else {
                object(ruling.objections());
            }
            return false;
        }
        if (!ruling.isAnswered() || (history.latest().reply().refusedAChange() && !ruling.expectsBadNews())) {
            replyWait.failure().ifPresent(why -> {
                throw new Halt(
                        ReasonCode.NOT_VERIFIED,
                        why + ", so success is not confirmed. Check the app before any retry.");
            });
        }
        requireConfidence(complete.confidence(), "that the subtask is complete");
        successCheck.readValues();
        if (!dryRun && !recovery.leftDeadSteps() && (!hasSteps || journal.hasAsked())) {
            memory.keep(complete);
        }
        return true;
    }

    /** Only a run that entered something has entries to answer for. */
    private void requireEntries() {
        if (history.steps().stream().anyMatch(step -> step.action() instanceof Action.Entry)) {
            executor.entries().fault(history.view().judged()).ifPresent(fault -> {
                throw ActionExecutor.unproven(fault);
            });
        }
    }

    /** The policy hears once why its claim failed, and may then act or claim something else. */
    private void object(List<Ruling.Objection> unmet) {
        if (objections.isEmpty()) {
            objections = unmet;
        } else {
            giveUpUnlessScreenMoves(halt(unmet.get(0)));
        }
    }

    /** A policy that gives up on the criteria leaves the evidence to the judge. */
    private Halt halt(Decision.HandBack handBack) {
        if (handBack.code() == ReasonCode.NO_MATCH && handBack.relevant().isEmpty()) {
            watch.notUnderstood();
        }
        if (handBack.code() == ReasonCode.NOT_VERIFIED && !objections.isEmpty()) {
            return halt(objections.get(0));
        }
        if (handBack.code() == ReasonCode.NOT_VERIFIED) {
            List<Ruling.Objection> all = successCheck.rule().objections();
            // A dialog that waits is named before the criteria that it holds up.
            if (all.size() > 1 && all.get(0).code() == ReasonCode.OBSTACLE) {
                return halt(all.get(0));
            }
        }
        journal.pointAt(handBack.relevant());
        return new Halt(handBack.code(), handBack.reason());
    }

    private Halt halt(Ruling.Objection objection) {
        journal.pointAt(objection.about().stream().map(Element::id).toList());
        return new Halt(objection.code(), objection.reason());
    }

    private void requireConfidence(double confidence, String about) {
        if (minConfidence > 0 && !(confidence >= minConfidence)) {
            throw new Halt(
                    ReasonCode.LOW_CONFIDENCE,
                    String.format(
                            Locale.ROOT,
                            "The decider is only %.2f sure of %s, and the gate is %.2f. Name the control or criterion more exactly.",
                            confidence,
                            about,
                            minConfidence));
        }
    }

    private void lookAgain() {
        if (++staleInARow > STALE_TRIES) {
            throw new Halt(
                    ReasonCode.STALE,
                    "The screen changed under " + STALE_TRIES
                            + " decisions in a row. Let the app come to rest, then retry.");
        }
        history.see(observer.lookAfresh());
    }

    /** A dialog or a result can come late, so a run that is about to fail looks once more. */
    private void giveUpUnlessScreenMoves(Halt ending) {
        if (history.view().shown().closed()) {
            throw ending.code == ReasonCode.NOT_VERIFIED
                    ? ending
                    : new Halt(
                            ReasonCode.WINDOW_CLOSED,
                            "The window closed before success was confirmed. Check what happened before any retry.");
        }
        Duration patience = history.steps().isEmpty() ? Settling.PATIENCE.dividedBy(5) : Settling.PATIENCE;
        if (++secondLooks > SECOND_LOOKS
                || !((history.latest().reply().pending() && replyWait.bringsMore())
                        || history.see(Settling.watching(history.view(), patience, observer)
                                .toTheEnd())
                        || history.see(observer.lookAfresh()))) {
            throw ending;
        }
        objections = List.of();
    }
}

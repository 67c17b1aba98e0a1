package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.runtime.internal.verify.Presses;
import io.github.jevcua.runtime.internal.verify.Ruling;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Observe, decide, act, settle, until success is confirmed. Any other ending is a {@link Halt}. */
final class Loop {
    /** How long a late dialog or result is waited for before handing back. */
    static final Duration PATIENCE = Duration.ofMillis(1500);

    private static final int STALE_TRIES = 8;
    private static final int SECOND_LOOKS = 4;
    /** The endings that a remembered step may be to blame for. */
    private static final Set<ReasonCode> ASTRAY =
            EnumSet.of(ReasonCode.NOT_VERIFIED, ReasonCode.NO_MATCH, ReasonCode.STALLED, ReasonCode.OBSTACLE);

    private final int budget;
    private final double minConfidence;
    private final boolean dryRun;
    private final Eyes eyes;
    private final Hands hands;
    private final Noise noise;
    private final Trail trail;
    private final Journal journal;
    private final Recovery recovery;
    private final Recall recall;
    private final Asker asker;
    private final Repeats repeats;
    private final Confirmation confirmation;
    private final ReplyWait replyWait;
    private final boolean onlyChecks;
    /** The decision that the run handed back on, for when a late approval lets it go on. */
    private @Nullable Proposal unsent;

    private List<Ruling.Objection> objections = List.of();
    private int staleInARow;
    private int secondLooks;

    Loop(JevRuntime runtime, RunOptions options, Subtask masked, Workbench bench) {
        budget = Math.min(masked.maxActions(), Math.min(options.maxActions, runtime.settings.maxActions()));
        minConfidence = runtime.settings.minConfidence();
        dryRun = options.dryRun || runtime.settings.dryRun();
        eyes = bench.eyes();
        hands = bench.hands();
        noise = bench.noise();
        trail = bench.trail();
        journal = bench.journal();
        journal.notUnderstood(runtime.policy.constraintsNotUnderstood(masked));
        recovery = new Recovery(bench);
        confirmation = new Confirmation(masked, options.watch, bench);
        recall = new Recall(runtime.settings, runtime.decider(), masked, options.watch.judgedBySteps(), bench);
        asker = new Asker(
                runtime.policy, masked, options.watch.judgedBySteps(), bench, recovery, recall, confirmation::judge);
        repeats = new Repeats(bench);
        replyWait = new ReplyWait(eyes, noise, trail);
        onlyChecks = options.watch.looksOnly() && masked.read().isEmpty();
    }

    void toSuccess() {
        try {
            while (!step()) {
                // Each step acts, undoes, looks again or halts.
            }
        } catch (Halt ending) {
            if (ASTRAY.contains(ending.code)) {
                recall.forgetWhatWasFollowed();
            }
            if (ending.code == ReasonCode.NOT_VERIFIED || ending.code == ReasonCode.OBSTACLE) {
                confirmation.readValues(dryRun);
            }
            throw ending;
        }
    }

    /** Whether success was confirmed. */
    private boolean step() {
        if (onlyChecks) {
            // What code can settle needs no decider.
            Ruling ruling = confirmation.rule();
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
                : asker.next(objections.stream().map(Ruling.Objection::reason).toList());
        unsent = null;
        if (next.decision() instanceof Decision.Act act) {
            act(act, next);
        } else if (next.decision() instanceof Decision.Undo undo) {
            undo(undo, next);
        } else if (next.decision() instanceof Decision.HandBack handBack) {
            giveUpUnlessScreenMoves(halt(handBack));
        } else {
            return confirm((Decision.Complete) next.decision(), next);
        }
        return false;
    }

    private void act(Decision.Act act, Proposal proposal) {
        Action action = act.action();
        View on = proposal.on();
        journal.decided(act, on.shown(), proposal.latencyMs());
        if (!proposal.space().offers(action)) {
            hands.requireOffered(action, on);
            throw new Halt(
                    ReasonCode.STALLED,
                    Wording.of(action, on.shown()) + " was already tried here, in vain. Try another way to the goal.");
        }
        if (isBudgetSpent()) {
            return;
        }
        requireConfidence(act.confidence(), Wording.of(action, on.shown()));
        if (repeats.keyCameUp(action)) {
            return;
        }
        repeats.require(action, on);
        if (dryRun) {
            throw rehearsal(action, on);
        }
        if (!hands.entries().isEmpty() && Presses.commits(action, on.shown()) && replyWait.untilEntriesRest()) {
            lookAgain();
            return;
        }
        unsent = proposal;
        Sent sent = hands.send(action, on).orElse(null);
        unsent = null;
        if (sent == null) {
            lookAgain();
            return;
        }
        trail.add(sent, act.memo());
        journal.sent(sent, hands.subtask(), act.confidence(), proposal.latencyMs());
        repeats.sent(sent, on);
        recall.sent(act);
        startAfresh();
        asker.after(sent);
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
        boolean spent = trail.actionsSent() >= budget;
        if (spent) {
            giveUpUnlessScreenMoves(new Halt(
                    ReasonCode.BUDGET, "The budget of " + budget + " actions is spent. Continue in another subtask."));
        }
        return spent;
    }

    private Halt rehearsal(Action action, View view) {
        String question = hands.rehearse(action, view).question();
        String what = Wording.of(action, view.shown());
        journal.planned(what);
        return new Halt(
                ReasonCode.DRY_RUN,
                "Dry run: the first action would be " + what
                        + (question == null ? "" : ", which needs approval as " + question) + ".");
    }

    private boolean confirm(Decision.Complete complete, Proposal proposal) {
        boolean moved = trail.see(eyes.lookAfresh());
        Ruling ruling = (moved && proposal.remembered())
                        || !confirmation.stillShows(complete, proposal.on().shown(), trail.latest())
                ? null
                : confirmation.rule(complete);
        if (ruling == null || (!ruling.isAnswered() && replyWait.bringsMore())) {
            if (proposal.remembered()) {
                recall.stop();
            }
            lookAgain();
            return false;
        }
        requireEntries();
        if (!ruling.objections().isEmpty()) {
            if (proposal.remembered()) {
                recall.stop();
            } else {
                object(ruling.objections());
            }
            return false;
        }
        if (!ruling.isAnswered() || (trail.latest().reply().refusedAChange() && !ruling.expectsBadNews())) {
            replyWait.failure().ifPresent(why -> {
                throw new Halt(
                        ReasonCode.NOT_VERIFIED,
                        why + ", so success is not confirmed. Check the app before any retry.");
            });
        }
        requireConfidence(complete.confidence(), "that the subtask is complete");
        confirmation.readValues(dryRun);
        if (!dryRun && !recovery.leftDeadSteps()) {
            recall.keep(complete);
        }
        return true;
    }

    /** Only a run that entered something has entries to answer for. */
    private void requireEntries() {
        if (trail.steps().stream().anyMatch(step -> step.action() instanceof Action.Entry)) {
            hands.entries().fault(trail.view().judged()).ifPresent(fault -> {
                throw Hands.unproven(fault);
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
        if (handBack.code() == ReasonCode.NOT_VERIFIED && !objections.isEmpty()) {
            return halt(objections.get(0));
        }
        if (handBack.code() == ReasonCode.NOT_VERIFIED) {
            confirmation.rule();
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
        trail.see(eyes.lookAfresh());
    }

    /** A dialog or a result can come late, so a run that is about to fail looks once more. */
    private void giveUpUnlessScreenMoves(Halt ending) {
        if (trail.view().shown().closed()) {
            throw ending.code == ReasonCode.NOT_VERIFIED
                    ? ending
                    : new Halt(
                            ReasonCode.WINDOW_CLOSED,
                            "The window closed before success was confirmed. Check what happened before any retry.");
        }
        Duration patience = trail.steps().isEmpty() ? PATIENCE.dividedBy(5) : PATIENCE;
        if (++secondLooks > SECOND_LOOKS
                || !((trail.latest().reply().pending() && replyWait.bringsMore())
                        || trail.see(Settling.watching(trail.view(), patience, eyes, noise)
                                .toTheEnd())
                        || trail.see(eyes.lookAfresh()))) {
            throw ending;
        }
        objections = List.of();
    }
}

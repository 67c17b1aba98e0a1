package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Decision;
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
    private final Aftermath aftermath;
    /** The decision that the run handed back on, for when a late approval lets it go on. */
    private @Nullable Proposal unsent;

    private List<String> objections = List.of();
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
        recovery = new Recovery(bench);
        recall = new Recall(runtime.settings, runtime.decider(), masked, bench);
        asker = new Asker(runtime.policy, masked, bench, recovery, recall);
        repeats = new Repeats(bench);
        confirmation = new Confirmation(masked, bench);
        aftermath = new Aftermath(bench);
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
            throw ending;
        }
    }

    /** Whether success was confirmed. */
    private boolean step() {
        Proposal next = unsent != null ? unsent : asker.next(objections);
        unsent = null;
        if (next.decision() instanceof Decision.Act act) {
            act(act, next);
        } else if (next.decision() instanceof Decision.Undo undo) {
            undo(undo, next);
        } else if (next.decision() instanceof Decision.HandBack handBack) {
            journal.pointAt(handBack.relevant());
            giveUpUnlessScreenMoves(new Halt(handBack.code(), handBack.reason()));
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
        if ((moved && proposal.remembered())
                || !confirmation.stillShows(
                        complete, proposal.on().shown(), trail.view().shown())
                || aftermath.bringsMore(complete.claims())) {
            if (proposal.remembered()) {
                recall.stop();
            }
            lookAgain();
            return false;
        }
        List<String> unmet = confirmation.objections(complete);
        if (!unmet.isEmpty()) {
            if (proposal.remembered()) {
                recall.stop();
            } else {
                object(unmet);
            }
            return false;
        }
        requireConfidence(complete.confidence(), "that the subtask is complete");
        confirmation.readValues(complete, dryRun);
        if (!dryRun && !recovery.leftDeadSteps()) {
            recall.keep(complete);
        }
        return true;
    }

    /** The policy hears once why its claim failed, and may then act or claim something else. */
    private void object(List<String> unmet) {
        if (objections.isEmpty()) {
            objections = unmet;
            return;
        }
        giveUpUnlessScreenMoves(new Halt(
                ReasonCode.NOT_VERIFIED,
                "Success is not confirmed: " + unmet.get(0)
                        + ". Check the app, or verify by something that it shows."));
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
                || !(trail.see(Settling.watching(trail.view(), patience, eyes, noise)
                                .toTheEnd())
                        || trail.see(eyes.lookAfresh()))) {
            throw ending;
        }
        objections = List.of();
    }
}

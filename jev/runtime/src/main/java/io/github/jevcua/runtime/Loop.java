package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.policy.Step;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Observe, decide, act, settle, until success is confirmed. Any other ending is a {@link Halt}. */
final class Loop {
    private static final int STALE_TRIES = 8;
    private static final int SECOND_LOOKS = 4;
    /** How long a late dialog or result is waited for before handing back. */
    private static final Duration PATIENCE = Duration.ofMillis(1500);

    private record Timed(Decision decision, View on, long latencyMs) {}

    private final DecisionPolicy policy;
    private final Subtask subtask;
    private final int budget;
    private final double minConfidence;
    private final boolean dryRun;
    private final Turn turn;
    private final Eyes eyes;
    private final Hands hands;
    private final Noise noise;
    private final Trail trail;
    private final Journal journal;
    private final Progress progress;
    private final Set<Action> unknownOutcomes = new HashSet<>();
    private final AtomicLong answeredAt = new AtomicLong();
    private @Nullable Settling settling;
    /** The decision that the run handed back on, for when a late approval lets it go on. */
    private @Nullable Timed unsent;

    private List<String> objections = List.of();
    private int staleInARow;
    private int secondLooks;
    private boolean watchedIdle;

    Loop(JevRuntime runtime, RunOptions options, Subtask masked, Workbench bench) {
        policy = runtime.policy;
        subtask = masked;
        budget = Math.min(masked.maxActions(), Math.min(options.maxActions, runtime.settings.maxActions()));
        minConfidence = runtime.settings.minConfidence();
        dryRun = options.dryRun || runtime.settings.dryRun();
        turn = bench.turn();
        eyes = bench.eyes();
        hands = bench.hands();
        noise = bench.noise();
        trail = bench.trail();
        journal = bench.journal();
        progress = new Progress(noise);
    }

    void toSuccess() {
        while (true) {
            Timed next = unsent != null ? unsent : decide();
            unsent = null;
            if (next.decision instanceof Decision.Act act) {
                act(act, next);
            } else if (next.decision instanceof Decision.HandBack handBack) {
                journal.pointAt(handBack.relevant());
                giveUpUnlessScreenMoves(new Halt(handBack.code(), handBack.reason()));
            } else if (confirm((Decision.Complete) next.decision, next.on)) {
                return;
            }
        }
    }

    /** Asks while the last action's quiet period runs, and asks again if the screen moves meanwhile. */
    private Timed decide() {
        Settling unsettled = settling;
        settling = null;
        long start = System.nanoTime();
        CompletableFuture<Decision> pending = ask();
        try {
            Optional<View> moved = unsettled == null ? Optional.empty() : unsettled.rest();
            if (unsettled != null && moved.isPresent()) {
                pending.cancel(true);
                trail.see(moved.get());
                trail.see(unsettled.toTheEnd());
                start = System.nanoTime();
                pending = ask();
            }
            journal.settled(trail);
            return answer(pending, start);
        } finally {
            pending.cancel(true);
        }
    }

    private CompletableFuture<Decision> ask() {
        turn.checkpoint();
        Snapshot shown = trail.view().shown();
        Situation situation = new Situation(
                subtask,
                shown,
                trail.initial(),
                ActionSpace.of(subtask, shown, hands.extraChords()),
                trail.steps(),
                objections);
        journal.asked();
        CompletableFuture<Decision> pending;
        try {
            pending = policy.decide(situation, turn.deadline());
        } catch (RuntimeException e) {
            pending = CompletableFuture.failedFuture(e);
        }
        var unused = pending.whenComplete((decision, failure) -> answeredAt.set(System.nanoTime()));
        return pending;
    }

    private Timed answer(CompletableFuture<Decision> pending, long start) {
        if (!turn.await(pending, turn.deadline())) {
            throw turn.timedOut();
        }
        try {
            Decision decision = Objects.requireNonNull(Turn.valueOf(pending), "the decider answered null");
            long end = answeredAt.get() - start >= 0 ? answeredAt.get() : System.nanoTime();
            return new Timed(decision, trail.view(), TimeUnit.NANOSECONDS.toMillis(end - start));
        } catch (ExecutionException e) {
            turn.checkpoint();
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new Halt(
                    ReasonCode.PROVIDER_ERROR,
                    "The decider failed: " + Objects.requireNonNullElse(cause.getMessage(), cause.toString()));
        }
    }

    private void act(Decision.Act act, Timed timed) {
        Action action = act.action();
        journal.decided(act, timed.on.shown(), timed.latencyMs);
        hands.requireOffered(action, timed.on);
        if (trail.steps().size() >= budget) {
            giveUpUnlessScreenMoves(new Halt(
                    ReasonCode.BUDGET, "The budget of " + budget + " actions is spent. Continue in another subtask."));
            return;
        }
        requireConfidence(act.confidence(), Wording.of(action, timed.on.shown()));
        if (keyCameUp(action)) {
            return;
        }
        requireKnownOutcome(action, timed.on);
        watchForTickers(action);
        progress.require(action, timed.on.shown());
        if (dryRun) {
            throw rehearsal(action, timed.on);
        }
        unsent = timed;
        Sent sent = hands.send(action, timed.on).orElse(null);
        unsent = null;
        if (sent == null) {
            lookAgain();
            return;
        }
        trail.add(sent, act.memo());
        journal.sent(sent, hands.subtask(), act.confidence(), timed.latencyMs);
        progress.sent(action, timed.on.shown());
        if (sent.outcome().effect() == Effect.UNPROVEN
                && (sent.outcome().transport() == Outcome.Transport.NATIVE || action instanceof Action.Entry)) {
            unknownOutcomes.add(action);
        }
        staleInARow = 0;
        secondLooks = 0;
        objections = List.of();
        Settling started = Settling.after(action, sent.before(), eyes, noise);
        // Asking before a wait is over would only be answered with another wait.
        trail.see(action instanceof Action.Wait ? started.toTheEnd() : started.first());
        settling = started;
    }

    /** Whether the key to be clicked was still down from an earlier click, and is now up: the policy is asked again. */
    private boolean keyCameUp(Action next) {
        if (!(next instanceof Action.Click click)
                || !Settling.isDown(click.target(), trail.view())
                || trail.steps().stream().noneMatch(step -> step.action().equals(next))) {
            return false;
        }
        trail.see(Settling.untilReleased(click.target(), trail.view(), eyes, noise));
        return !Settling.isDown(click.target(), trail.view());
    }

    /** A key or pointer click cannot be proven, so it counts as unknown only while nothing has come of it. */
    private void requireKnownOutcome(Action action, View view) {
        boolean justUnproven = trail.lastStep()
                .filter(last -> last.action().equals(action)
                        && last.effect() == Effect.UNPROVEN
                        && last.changes().isEmpty()
                        && last.before()
                                .focused()
                                .map(Element::id)
                                .equals(view.shown().focused().map(Element::id)))
                .isPresent();
        if (justUnproven || unknownOutcomes.contains(action)) {
            throw new Halt(
                    ReasonCode.UNKNOWN_OUTCOME,
                    Wording.of(action, view.shown())
                            + " may already have taken effect, so it was not sent again. Check the app before any retry.");
        }
    }

    /** When a repeated action changes only static text, one idle watch tells a counter that it drives from one that runs anyway. */
    private void watchForTickers(Action next) {
        List<Step> steps = trail.steps();
        boolean suspicious = steps.size() >= 3
                && steps.subList(steps.size() - 3, steps.size()).stream()
                        .allMatch(step -> step.action().equals(next)
                                && step.changes().stream()
                                        .allMatch(change -> Surroundings.MESSAGES.contains(
                                                change.element().role())));
        if (suspicious && !watchedIdle) {
            watchedIdle = true;
            View before = trail.view();
            noise.relevant(
                            before.judged(),
                            Settling.watching(before, PATIENCE, eyes, noise)
                                    .toTheEnd()
                                    .judged())
                    .forEach(noise::learn);
        }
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

    private boolean confirm(Decision.Complete complete, View claimedOn) {
        trail.see(eyes.lookAfresh());
        if (!stillShows(complete, claimedOn.shown(), trail.view().shown())) {
            lookAgain();
            return false;
        }
        List<Evidence> evidence = Verifier.evidence(subtask, complete.claims(), trail);
        journal.judged(evidence);
        List<String> unmet = Stream.concat(
                        evidence.stream()
                                .filter(verdict -> !verdict.satisfied())
                                .map(Loop::objection),
                        subtask.read().keySet().stream()
                                .filter(name -> !isReadable(complete.reads().get(name)))
                                .map(name -> "nothing readable was found for " + Text.quote(name)))
                .toList();
        if (!unmet.isEmpty()) {
            object(unmet);
            return false;
        }
        requireConfidence(complete.confidence(), "that the subtask is complete");
        ValueReader reader = new ValueReader(eyes, hands, noise, trail.view(), dryRun);
        reader.readAll(subtask.read().keySet(), complete.reads()).forEach(journal::read);
        return true;
    }

    private boolean isReadable(@Nullable ElementId id) {
        return id != null
                && trail.view()
                        .shown()
                        .find(id)
                        .filter(element -> !element.is(State.PASSWORD))
                        .isPresent();
    }

    /** Whether the proof is still what the policy saw, and no dialog has come or gone since. */
    private boolean stillShows(Decision.Complete complete, Snapshot claimedOn, Snapshot fresh) {
        Set<ElementId> proof = new HashSet<>();
        complete.claims().forEach(claim -> {
            if (claim instanceof Claim.Shown shown) {
                proof.add(shown.element());
            }
        });
        return noise.relevant(claimedOn, fresh).stream()
                .noneMatch(change -> proof.contains(change.element().id())
                        || change.element().parent() == null
                        || change.element().role() == Role.ALERT);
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

    private static String objection(Evidence verdict) {
        return Text.quote(verdict.criterion()) + " (" + (verdict.element() == null ? "" : verdict.element() + ": ")
                + verdict.detail() + ")";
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

package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.core.host.ApprovalRequest;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.policy.ActionSpace;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;

/** Sends one action: legal, still fresh, past the gate, and only then performed. Every action goes through here. */
final class Hands {
    private static final Duration APPROVAL_LIMIT = Duration.ofMinutes(15);
    private static final Duration PERFORM_LIMIT = Duration.ofSeconds(30);

    private final Session session;
    private final Turn turn;
    private final Eyes eyes;
    private final Noise noise;
    private final Journal journal;
    private final Redactor redactor;
    private final Subtask subtask;
    private final Gate gate;
    private final Set<Chord> extraChords;

    Hands(Session session, Turn turn, Eyes eyes, Noise noise, Journal journal, Subtask subtask) {
        this.session = session;
        this.turn = turn;
        this.eyes = eyes;
        this.noise = noise;
        this.journal = journal;
        this.redactor = journal.redactor;
        this.subtask = subtask;
        this.gate = new Gate(session.runtime.settings, subtask);
        this.extraChords = turn.call((backend, deadline) -> backend.extraChords());
    }

    Set<Chord> extraChords() {
        return extraChords;
    }

    ActionSpace space(Snapshot snapshot) {
        return ActionSpace.of(subtask, snapshot, extraChords);
    }

    /** What the gate would say, with nothing sent. */
    Gate.Verdict rehearse(Action action, View view) {
        requireOffered(action, view);
        return gate.judge(action, view.judged());
    }

    void requireOffered(Action action, View view) {
        if (!space(view.shown()).offers(action)) {
            throw new Halt(
                    ReasonCode.ILLEGAL_ACTION,
                    "The decider chose " + Wording.of(action, view.shown())
                            + ", which was not offered, so nothing was sent. Declare any input or shortcut that the goal needs.");
        }
    }

    /** Empty if the screen has moved on since {@code decidedOn}, in which case nothing was sent. */
    Optional<Sent> send(Action action, View decidedOn) {
        requireOffered(action, decidedOn);
        if (session.sitOutPause(turn)) {
            return Optional.empty();
        }
        View now = eyes.look();
        if (!isFresh(action, decidedOn, now)) {
            return Optional.empty();
        }
        if (action instanceof Action.Press
                && eyes.isScopedToPane()
                && now.shown()
                        .focused()
                        .filter(focused -> focused.parent() != null)
                        .isEmpty()) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The focus is outside the pane, so no key was sent. Act on a control in the pane first.");
        }
        Gate.Verdict verdict = gate.judge(action, now.judged());
        String question = verdict.question();
        if (question != null) {
            approve(action, now, verdict.risks(), question);
            View approvedOn = now;
            session.sitOutPause(turn);
            now = eyes.lookAfresh();
            // The approval was for the screen that was shown: other values or another selection make it another act.
            if (!isFresh(action, approvedOn, now)
                    || !noise.relevant(approvedOn.judged(), now.judged()).isEmpty()) {
                return Optional.empty();
            }
        }
        if (session.mode() == Session.Mode.PAUSED) {
            return Optional.empty();
        }
        return perform(action, now, verdict);
    }

    private boolean isFresh(Action action, View decidedOn, View now) {
        return space(now.shown()).offers(action) && Freshness.holds(action, decidedOn.judged(), now.judged(), noise);
    }

    private void approve(Action action, View view, Set<Risk> risks, String question) {
        String what = Wording.of(action, view.shown());
        journal.planned(what);
        Approver approver = session.runtime.settings.approver();
        Approval answer = Approval.DEFER;
        if (approver != null) {
            ApprovalRequest request = new ApprovalRequest(
                    journal.traceId,
                    view.shown().application(),
                    view.shown().window(),
                    what,
                    risks,
                    question,
                    journal.context);
            answer = ask(approver, request);
        }
        switch (answer) {
            case GRANT -> journal.planned(null);
            case DENY ->
                throw new Halt(
                        ReasonCode.DENIED, what + " was declined, as " + question + ". Do not try it another way.");
            case DEFER ->
                throw new Halt(
                        ReasonCode.NEEDS_APPROVAL,
                        what + " was not sent, as " + question + ". Ask the user to approve it or to do it.");
        }
    }

    private Approval ask(Approver approver, ApprovalRequest request) {
        // On its own thread, so that an approver that blocks on a prompt holds neither the desktop nor a stop.
        CompletableFuture<Approval> answer = CompletableFuture.supplyAsync(
                        () -> approver.review(request), Hands::onNewThread)
                .thenCompose(stage -> stage);
        try {
            return turn.standAside(answer, APPROVAL_LIMIT).orElse(Approval.DEFER);
        } catch (ExecutionException failed) {
            return Approval.DENY;
        }
    }

    private static void onNewThread(Runnable task) {
        Thread thread = new Thread(task, "jev-approval");
        thread.setDaemon(true);
        thread.start();
    }

    private Optional<Sent> perform(Action action, View view, Gate.Verdict verdict) {
        Outcome outcome = Outcome.confirmed(Outcome.Transport.NONE);
        if (!(action instanceof Action.Wait)) {
            Command command = command(action, view.raw());
            turn.checkpoint();
            try {
                outcome = turn.call(
                        PERFORM_LIMIT, (backend, deadline) -> backend.perform(eyes.window(), command, deadline));
            } catch (Halt cutShort) {
                // It may have landed, so it is recorded, and the next look says what became of the run.
                outcome = Outcome.unproven(Outcome.Transport.NATIVE, cutShort.reason());
            }
        }
        return switch (outcome.effect()) {
            case STALE -> Optional.empty();
            case NOT_SENT ->
                throw new Halt(
                        ReasonCode.ACTION_FAILED,
                        Wording.of(action, view.shown()) + " could not be sent. " + outcome.detail());
            case CONFIRMED, UNPROVEN ->
                Optional.of(new Sent(action, view, outcome, verdict.risks(), verdict.question() != null));
        };
    }

    private Command command(Action action, Snapshot raw) {
        if (action instanceof Action.Press press) {
            return new Command.Press(raw.focused().orElse(null), press.chord());
        }
        Element target = raw.find(((Action.Targeted) action).target()).orElseThrow();
        return switch (action.operation()) {
            case CLICK -> new Command.Click(target);
            case DOUBLE_CLICK -> new Command.DoubleClick(target);
            case RIGHT_CLICK -> new Command.RightClick(target);
            case TYPE_TEXT -> new Command.Type(target, text(action, target), false);
            case APPEND_TEXT -> new Command.Type(target, text(action, target), true);
            case SET_VALUE -> new Command.SetValue(target, text(action, target));
            case SCROLL -> new Command.Scroll(target, ((Action.Scroll) action).direction());
            case DRAG_TO ->
                new Command.Drag(
                        target, raw.find(((Action.Drag) action).destination()).orElseThrow());
            case PRESS_KEY, HOTKEY, WAIT -> throw new IllegalStateException(action + " has no target");
        };
    }

    private String text(Action action, Element target) {
        String input = ((Action.Entry) action).input();
        Secrets secrets = session.runtime.secrets;
        String text = secrets.reveal(Objects.requireNonNull(subtask.inputs().get(input)), redactor);
        if (target.is(State.PASSWORD)) {
            secrets.remember(input, text);
            redactor.learn(input, text);
        }
        return text;
    }
}

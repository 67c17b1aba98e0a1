package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.runtime.internal.verify.Entry;
import io.github.jevcua.runtime.internal.verify.EntryLedger;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Sends one action: legal, still fresh, past the gate, and only then performed. Every action goes through here. */
final class Hands {
    private static final int SHORTEST_SECRET_PART = 3;

    private final Visit visit;
    private final Eyes eyes;
    private final Noise noise;
    private final Gate gate;
    private final SecretRules secretRules;
    private final Pointing pointing;
    private final Subtask subtask;
    private final Set<Chord> extraChords;

    Hands(Visit visit, Eyes eyes, Noise noise, Gate gate, Subtask subtask) {
        this.visit = visit;
        this.eyes = eyes;
        this.noise = noise;
        this.gate = gate.under(visit.watch, visit.session.edits);
        this.secretRules = new SecretRules(visit.settings, eyes.window().app());
        this.pointing = new Pointing(visit, eyes.window());
        this.subtask = subtask;
        this.extraChords = visit.turn.call((backend, deadline) -> backend.extraChords());
    }

    Set<Chord> extraChords() {
        return extraChords;
    }

    Subtask subtask() {
        return subtask;
    }

    ActionSpace space(Snapshot snapshot) {
        return ActionSpace.of(subtask, snapshot, extraChords);
    }

    /** What the gate would say, with nothing sent. */
    Gate.Verdict rehearse(Action action, View view) {
        Gate.Verdict verdict = gate.judge(action, view.judged(), subtask);
        if (!(action instanceof Action.Entry entry)) {
            return verdict;
        }
        List<String> objections = visit.session.secrets.namesIn(entry.input(), subtask).stream()
                .flatMap(secret -> view
                        .judged()
                        .find(entry.target())
                        .flatMap(field -> secretRules.objection(secret, field, view.judged()))
                        .stream())
                .toList();
        return objections.isEmpty() ? verdict : verdict.asking(objections.get(0), Risk.SEND);
    }

    void requireOffered(Action action, View view) {
        if (visit.watch.looksOnly() && !ValueReader.onlyLooks(action)) {
            throw new Halt(ReasonCode.NOT_VERIFIED, "The screen does not show it, and this step only looks.");
        }
        if (action instanceof Action.Press && !visit.watch.allowsKeys()) {
            throw new Halt(ReasonCode.ILLEGAL_ACTION, "This step presses no keys. Name the control to click.");
        }
        if (!space(view.shown()).offers(action)) {
            throw new Halt(
                    ReasonCode.ILLEGAL_ACTION,
                    Wording.of(action, view.shown())
                            + " was not on offer, so nothing was sent. Use an enabled control that lists the action, and declare any input or shortcut.");
        }
    }

    /** Empty if the screen has moved on since {@code decidedOn}, in which case nothing was sent. */
    Optional<Sent> send(Action action, View decidedOn) {
        requireOffered(action, decidedOn);
        visit.session.requireBudget();
        // Before the look, so that freshness and the gate judge the screen as it is after the glide.
        pointing.at(action, decidedOn.raw());
        if (visit.sitOutPause()) {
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
        entries().against(action, now.judged()).ifPresent(fault -> {
            throw unproven(fault + ", so " + Wording.of(action, now.shown()) + " was not sent");
        });
        Gate.Verdict verdict = rehearse(action, now);
        Function<View, Question> question = view -> Question.on(
                view,
                gate.subjects(action, view.judged(), subtask),
                Wording.of(action, view.shown()),
                action,
                rehearse(action, view),
                visit);
        return cleared(verdict, now, question)
                .filter(cleared -> cleared.equals(now) || isFresh(action, now, cleared))
                .flatMap(cleared ->
                        sent(action, Wording.of(action, cleared.shown()), cleared, verdict, perform(action, cleared)));
    }

    /** Nothing names what is at a position, so the whole window must be as it was, and where it was. */
    Optional<Sent> clickAt(int x, int y, View decidedOn) {
        visit.session.requireBudget();
        pointing.at(x, y);
        View now = eyes.lookAfresh();
        if (now.shown().closed() || !isUnmoved(decidedOn, now)) {
            return Optional.empty();
        }
        if (eyes.isScopedToPane()) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "A session that is scoped to a pane clicks no position. Click an element by its id.");
        }
        Optional<Element> under = space(now.judged()).reachable().stream()
                .filter(element -> !element.is(State.OFFSCREEN)
                        && element.bounds() != null
                        && element.bounds().contains(x, y))
                .reduce((outer, inner) -> inner);
        Gate.Verdict verdict =
                gate.judgePosition(under.filter(element -> element.parent() != null), now.judged(), subtask);
        Action recorded =
                new Action.Click(under.orElse(now.judged().elements().get(0)).id());
        String what = "CLICK at " + x + ", " + y + " on " + Wording.subject(recorded, now.shown());
        Gesture click = new Gesture.Click(x, y, Operation.CLICK);
        return cleared(verdict, now, view -> Question.on(view, List.of(), what, click, verdict, visit))
                .filter(cleared -> isUnmoved(now, cleared))
                .flatMap(cleared -> sent(
                        recorded,
                        what,
                        cleared,
                        verdict,
                        visit.turn.send((backend, deadline) -> backend.gesture(eyes.window(), click, deadline))));
    }

    private boolean isFresh(Action action, View decidedOn, View now) {
        return space(now.shown()).offers(action) && Freshness.holds(action, decidedOn.judged(), now.judged(), noise);
    }

    private boolean isUnmoved(View then, View now) {
        return noise.relevant(then.judged(), now.judged()).isEmpty()
                && then.raw().elements().stream()
                        .map(Element::bounds)
                        .toList()
                        .equals(now.raw().elements().stream()
                                .map(Element::bounds)
                                .toList());
    }

    /** The view to act on, once any approval is in; empty if the screen is no longer the one that was approved. */
    private Optional<View> cleared(Gate.Verdict verdict, View view, Function<View, Question> question) {
        View latest = view;
        if (verdict.question() != null) {
            Question asked = question.apply(view);
            visit.approvals.require(asked);
            visit.sitOutPause();
            latest = eyes.lookAfresh();
            if (latest.judged().closed() || !asked.covers(question.apply(latest))) {
                return Optional.empty();
            }
        }
        return visit.session.resumed().isDone() ? Optional.of(latest) : Optional.empty();
    }

    private Outcome perform(Action action, View view) {
        if (action instanceof Action.Wait) {
            return Outcome.confirmed(Outcome.Transport.NONE);
        }
        Command command = command(action, view.raw());
        if (!ValueReader.onlyLooks(action)) {
            visit.watch.sending(visit.journal.safe(Wording.of(action, view.shown())));
        }
        Outcome outcome = visit.turn.send((backend, deadline) -> backend.perform(eyes.window(), command, deadline));
        if (outcome.effect() == Effect.CONFIRMED || outcome.effect() == Effect.UNPROVEN) {
            visit.session.edits.note(command, view.raw());
            note(action, command, outcome.effect(), view.judged());
        }
        return outcome;
    }

    private void note(Action action, Command command, Effect effect, Snapshot before) {
        if (action instanceof Action.Entry entry) {
            String text = command instanceof Command.Type type ? type.text() : ((Command.SetValue) command).value();
            Element field = before.find(entry.target()).orElseThrow();
            boolean isSecret = !visit.journal.redactor.mask(text).equals(text);
            entries().entered(new Entry(field, before, action.operation(), text, effect, isSecret));
            if (isSecret && !field.is(State.PASSWORD)) {
                maskWhatIsLeft(entry);
            }
        } else {
            entries().sent(action, before);
        }
    }

    /** A field that cuts or alters a secret shows a part of it, which is a secret too. */
    private void maskWhatIsLeft(Action.Entry entry) {
        View after = eyes.look();
        after.shown()
                .find(entry.target())
                .map(Element::value)
                .filter(left -> left.length() >= SHORTEST_SECRET_PART && !left.contains("[secret:"))
                .ifPresent(left -> {
                    visit.session.secrets.remember(entry.input(), left);
                    visit.journal.redactor.learn(entry.input(), left);
                });
    }

    EntryLedger entries() {
        return visit.session.entriesIn(eyes.window());
    }

    static Halt unproven(String fault) {
        return new Halt(
                ReasonCode.OBSTACLE,
                fault + ". Enter the value again, in the form that the field takes, or enter the one that it shows.");
    }

    private Optional<Sent> sent(Action action, String what, View view, Gate.Verdict verdict, Outcome outcome) {
        return switch (outcome.effect()) {
            case STALE -> Optional.empty();
            case NOT_SENT -> throw new Halt(ReasonCode.ACTION_FAILED, what + " could not be sent. " + outcome.detail());
            case CONFIRMED, UNPROVEN -> {
                visit.session.countAction();
                yield Optional.of(new Sent(action, view, outcome, verdict));
            }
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
        Secrets secrets = visit.session.secrets;
        String text = secrets.reveal(Objects.requireNonNull(subtask.inputs().get(input)), visit.journal.redactor);
        if (Secrets.withoutPassword(target).is(State.PASSWORD)) {
            secrets.remember(input, text);
            visit.journal.redactor.learn(input, text);
        }
        return text;
    }
}

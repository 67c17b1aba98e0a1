package io.github.jevcua.runtime.internal.act;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.Gesture;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.internal.flow.StepWatch;
import io.github.jevcua.core.policy.ActionSpace;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.desktop.DesktopLease;
import io.github.jevcua.runtime.internal.desktop.SessionControl;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.GateVerdict;
import io.github.jevcua.runtime.internal.safety.Hotkeys;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.WindowView;
import io.github.jevcua.runtime.internal.verify.EntryLedger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sends one action: legal, still fresh, past the gate, and only then performed. Every action goes through here. */
public final class ActionExecutor {
    private final DesktopLease lease;
    private final SessionControl control;
    private final WindowObserver observer;
    private final ActionClearance clearance;
    private final CommandSender sender;
    private final CursorGlide cursor;
    private final StepWatch watch;
    private final Subtask subtask;
    private @Nullable Set<Chord> extraChords;

    public ActionExecutor(
            DesktopLease lease,
            SessionControl control,
            WindowObserver observer,
            ActionClearance clearance,
            CommandSender sender,
            CursorGlide cursor,
            StepWatch watch,
            Subtask subtask) {
        this.lease = lease;
        this.control = control;
        this.observer = observer;
        this.clearance = clearance;
        this.sender = sender;
        this.cursor = cursor;
        this.watch = watch;
        this.subtask = subtask;
    }

    /** An executor behind the same gate, for other inputs and shortcuts than the subtask's. */
    public ActionExecutor withInputsOf(Subtask other) {
        return new ActionExecutor(lease, control, observer, clearance, sender, cursor, watch, other);
    }

    /** Whether an action only changes what is in view. */
    static boolean onlyLooks(Action action) {
        return action instanceof Action.Wait
                || action instanceof Action.Scroll
                || (action instanceof Action.Press press
                        && List.of(Hotkeys.TO_END, Hotkeys.TO_START).contains(press.chord()));
    }

    /** What the gate would say, with nothing sent. */
    public GateVerdict rehearse(Action action, WindowView view) {
        return clearance.verdict(action, view, subtask);
    }

    /** Whether the gate lets an action through with no risk and no question. */
    public boolean isHarmless(Action action, WindowView view) {
        try {
            return rehearse(action, view).isHarmless();
        } catch (Halt forbidden) {
            return false;
        }
    }

    public Set<Chord> extraChords() {
        if (extraChords == null) {
            extraChords = lease.call(observer.window(), (backend, window, deadline) -> backend.extraChords());
        }
        return extraChords;
    }

    public Subtask subtask() {
        return subtask;
    }

    public ActionSpace space(Snapshot snapshot) {
        return ActionSpace.of(subtask, snapshot, extraChords());
    }

    public void requireOffered(Action action, WindowView view) {
        if (watch.looksOnly() && !onlyLooks(action)) {
            throw new Halt(ReasonCode.NOT_VERIFIED, "The screen does not show it, and this step only looks.");
        }
        if (action instanceof Action.Press && !watch.allowsKeys()) {
            throw new Halt(ReasonCode.ILLEGAL_ACTION, "This step presses no keys. Name the control to click.");
        }
        if (!space(view.shown()).offers(action)) {
            throw new Halt(
                    ReasonCode.ILLEGAL_ACTION,
                    Descriptions.of(action, view.shown())
                            + " was not on offer, so nothing was sent. Use an enabled control that lists the action, and declare any input or shortcut.");
        }
    }

    /** Empty if the screen has moved on since {@code decidedOn}, in which case nothing was sent. */
    public Optional<SentAction> send(Action action, WindowView decidedOn) {
        requireOffered(action, decidedOn);
        control.requireBudget();
        // Before the look, so that freshness and the gate judge the screen as it is after the glide.
        cursor.at(action, decidedOn.raw());
        if (lease.sitOutPause()) {
            return Optional.empty();
        }
        WindowView now = observer.look();
        if (!isFresh(action, decidedOn, now)) {
            return Optional.empty();
        }
        if (action instanceof Action.Press
                && observer.isScopedToPane()
                && now.shown()
                        .focused()
                        .filter(focused -> focused.parent() != null)
                        .isEmpty()) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "The focus is outside the pane, so no key was sent. Act on a control in the pane first.");
        }
        entries().against(action, now.judged()).ifPresent(fault -> {
            throw unproven(fault + ", so " + Descriptions.of(action, now.shown()) + " was not sent");
        });
        GateVerdict verdict = rehearse(action, now);
        return clearance
                .approved(verdict, now, view -> clearance.question(action, view, subtask))
                .filter(cleared -> !control.isPaused())
                .filter(cleared -> cleared.equals(now) || isFresh(action, now, cleared))
                .flatMap(cleared -> sent(
                        action,
                        Descriptions.of(action, cleared.shown()),
                        cleared,
                        verdict,
                        sender.send(action, cleared, subtask)));
    }

    /** Nothing names what is at a position, so the whole window must be as it was, and where it was. */
    public Optional<SentAction> clickAt(int x, int y, WindowView decidedOn) {
        control.requireBudget();
        cursor.at(x, y);
        WindowView now = observer.lookAfresh();
        if (now.shown().closed() || !isUnmoved(decidedOn, now)) {
            return Optional.empty();
        }
        if (observer.isScopedToPane()) {
            throw new Halt(
                    ReasonCode.DENIED,
                    "A session that is scoped to a pane clicks no position. Click an element by its id.");
        }
        Optional<Element> under = space(now.judged()).reachable().stream()
                .filter(element -> !element.is(State.OFFSCREEN)
                        && element.bounds() != null
                        && element.bounds().contains(x, y))
                .reduce((outer, inner) -> inner);
        GateVerdict verdict = clearance
                .gate(now)
                .judgePosition(under.filter(element -> element.parent() != null), now.judged(), subtask);
        Action recorded =
                new Action.Click(under.orElse(now.judged().elements().get(0)).id());
        String what = "CLICK at " + x + ", " + y + " on " + Descriptions.subject(recorded, now.shown());
        Gesture click = new Gesture.Click(x, y, Operation.CLICK);
        return clearance
                .approved(verdict, now, view -> clearance.question(view, List.of(), what, click, verdict))
                .filter(cleared -> !control.isPaused())
                .filter(cleared -> isUnmoved(now, cleared))
                .flatMap(cleared -> sent(
                        recorded,
                        what,
                        cleared,
                        verdict,
                        sender.send((backend, window, deadline) -> backend.gesture(window, click, deadline))));
    }

    private boolean isFresh(Action action, WindowView decidedOn, WindowView now) {
        return space(now.shown()).offers(action)
                && Freshness.holds(action, decidedOn.judged(), now.judged(), observer.ticks);
    }

    private boolean isUnmoved(WindowView then, WindowView now) {
        return observer.ticks.relevant(then.judged(), now.judged()).isEmpty()
                && then.raw().elements().stream()
                        .map(Element::bounds)
                        .toList()
                        .equals(now.raw().elements().stream()
                                .map(Element::bounds)
                                .toList());
    }

    public EntryLedger entries() {
        return sender.entries;
    }

    public static Halt unproven(String fault) {
        return new Halt(
                ReasonCode.OBSTACLE,
                fault + ". Enter the value again, in the form that the field takes, or enter the one that it shows.");
    }

    private Optional<SentAction> sent(
            Action action, String what, WindowView view, GateVerdict verdict, Outcome outcome) {
        return switch (outcome.effect()) {
            case STALE -> Optional.empty();
            case NOT_SENT -> throw new Halt(ReasonCode.ACTION_FAILED, what + " could not be sent. " + outcome.detail());
            case CONFIRMED, UNPROVEN -> {
                control.countAction();
                yield Optional.of(new SentAction(action, view, outcome, verdict));
            }
        };
    }
}

package io.github.jevcua.runtime.internal.loop;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.Halt;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.screen.WindowView;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Says when an action must not be sent again: its outcome is unknown, or it leads nowhere. */
public final class RepeatGuard {
    private final WindowObserver observer;
    private final ScreenHistory history;
    private final StallDetector progress;
    private final Set<Action> unknownOutcomes = new HashSet<>();
    private boolean watchedIdle;

    RepeatGuard(WindowObserver observer, ScreenHistory history) {
        this.observer = observer;
        this.history = history;
        progress = new StallDetector(observer.ticks);
    }

    /** Call before each action. */
    void require(Action next, WindowView view) {
        requireKnownOutcome(next, view);
        watchForTickers(next);
        progress.require(next, view.shown());
    }

    void sent(SentAction sent, WindowView decidedOn) {
        progress.sent(sent.action(), decidedOn.shown());
        if (sent.hasUnknownOutcome()) {
            unknownOutcomes.add(sent.action());
        }
    }

    /** Whether the key to be clicked was still down from an earlier click, and is now up: the policy is asked again. */
    boolean keyCameUp(Action next) {
        if (!(next instanceof Action.Click click)
                || !Settling.isDown(click.target(), history.view())
                || history.steps().stream().noneMatch(step -> step.action().equals(next))) {
            return false;
        }
        history.see(Settling.untilReleased(click.target(), history.view(), observer));
        return !Settling.isDown(click.target(), history.view());
    }

    /** A key or pointer click cannot be proven, so it counts as unknown only while nothing has come of it. */
    private void requireKnownOutcome(Action action, WindowView view) {
        boolean justUnproven = history.lastStep()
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
                    Descriptions.of(action, view.shown())
                            + " may already have taken effect, so it was not sent again. Check the app before any retry.");
        }
    }

    /** When a repeated action changes only static text, one idle watch tells a counter that it drives from one that runs anyway. */
    private void watchForTickers(Action next) {
        List<Step> steps = history.steps();
        boolean suspicious = steps.size() >= 3
                && steps.subList(steps.size() - 3, steps.size()).stream()
                        .allMatch(step -> step.action().equals(next)
                                && step.changes().stream()
                                        .allMatch(change -> ControlContext.MESSAGES.contains(
                                                change.element().role())));
        if (suspicious && !watchedIdle) {
            watchedIdle = true;
            WindowView before = history.view();
            observer.ticks
                    .relevant(
                            before.judged(),
                            Settling.watching(before, Settling.PATIENCE, observer)
                                    .toTheEnd()
                                    .judged())
                    .forEach(observer.ticks::learn);
        }
    }
}

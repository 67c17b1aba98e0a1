package io.github.jevcua.runtime.internal.steps;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.runtime.internal.observe.LateReplyWait;
import io.github.jevcua.runtime.internal.observe.ScreenHistory;
import io.github.jevcua.runtime.internal.observe.Settling;
import io.github.jevcua.runtime.internal.observe.WindowObserver;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Decides how much of the wait after an action the next step needs. The next step is grounded as soon as the app has
 * reacted. It is sent at once if nothing that is still to come can change what it means, and else after the whole wait.
 */
final class StepPacer {
    private final WindowObserver observer;
    private final ScreenHistory history;
    private final LateReplyWait replyWait;
    private @Nullable Settling unfinished;

    StepPacer(WindowObserver observer, ScreenHistory history, LateReplyWait replyWait) {
        this.observer = observer;
        this.history = history;
        this.replyWait = replyWait;
    }

    /** @param stepsRemain false if only the verdict follows, which has waits of its own */
    void after(SentAction sent, boolean stepsRemain) {
        Settling settling = Settling.after(sent, observer);
        history.see(stepsRemain ? settling.first() : settling.toTheEnd());
        unfinished = stepsRemain ? settling : null;
    }

    boolean isWaiting() {
        return unfinished != null;
    }

    /** @param next what the next step would do on the screen as it is now, if that is clear */
    void waitUnlessSafe(Supplier<Optional<Action>> next) {
        Settling settling = Objects.requireNonNull(unfinished);
        unfinished = null;
        Step last = history.lastStep().orElseThrow();
        if (!settling.isAnswered()
                || next.get().filter(action -> cannotGoStale(action, last)).isEmpty()) {
            history.see(settling.toTheEnd());
            // The next target may be on the screen that is about to go.
            replyWait.untilAtRest();
        }
    }

    private boolean cannotGoStale(Action next, Step last) {
        Element target = ControlContext.target(next, history.latest()).orElse(null);
        if (target == null || next instanceof Action.Insert) {
            return false;
        }
        boolean isListed =
                history.latest().ancestors(target).stream().anyMatch(up -> Roles.COLLECTIONS.contains(up.role()));
        if (isListed) {
            // A list may yet be filtered or sorted.
            return false;
        }
        // An entry that the app undoes a moment later is caught before anything commits it.
        if (next instanceof Action.Entry && last.action() instanceof Action.Entry) {
            return true;
        }
        return !history.latest().reply().pending()
                ? onlyTextsChanged(last)
                : last.before().find(target.id()).isEmpty() && next instanceof Action.Entry;
    }

    /** As on a keypad, or after a tick: the view stays what it was. */
    private static boolean onlyTextsChanged(Step last) {
        return last.action() instanceof Action.Click
                && last.changes().stream()
                        .allMatch(change -> change.before() != null
                                && change.after() != null
                                && change.before().is(State.OFFSCREEN)
                                        == change.after().is(State.OFFSCREEN)
                                && !change.after().is(State.DISABLED));
    }
}

package io.github.jevcua.runtime.internal.observe;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.Descriptions;
import io.github.jevcua.runtime.internal.verify.Presses;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Waits for the app's answer to the last action. "No error is shown" is true of every form that is still being saved. */
public final class LateReplyWait {
    private static final Duration LONGEST = Duration.ofSeconds(10);

    /** A button may stay grey for good once its work is done. */
    private static final Duration WHILE_GREY = Duration.ofSeconds(3);

    private static final Duration AFTER_AN_ENTRY = Duration.ofSeconds(2);
    private static final Duration FOR_A_SECOND_ANSWER = Duration.ofMillis(300);
    private static final Duration LAST_PAINT = Duration.ofMillis(50);

    private final WindowObserver observer;
    private final ScreenHistory history;

    /** How many actions stood at the last wait. Each gets one. */
    private long waitedAt;

    private @Nullable Deadline secondAnswer;

    public LateReplyWait(WindowObserver observer, ScreenHistory history) {
        this.observer = observer;
        this.history = history;
    }

    public void actionSent() {
        secondAnswer = PageBackend.isPage(observer.window()) ? null : observer.after(FOR_A_SECOND_ANSWER);
    }

    /**
     * A desktop app does not tell what a press has started, and may take its first answer back. So no success is confirmed
     * until a moment after the press. Whether the screen has changed meanwhile.
     */
    public boolean untilASecondAnswerIsDue() {
        Deadline limit = secondAnswer;
        boolean moved = false;
        while (limit != null
                && history.lastAction().filter(Presses::maySubmit).isPresent()
                && !history.latest().closed()
                && awaitChange(limit)) {
            moved |= history.see(observer.look());
        }
        return moved;
    }

    /** Whether something more came, so that the screen must be judged again. */
    public boolean bringsMore() {
        Step last = history.lastAction().orElse(null);
        long actions = history.actions().size();
        if (last == null || waitedAt == actions || history.latest().closed()) {
            return false;
        }
        waitedAt = actions;
        boolean wasWorking = isWorking(last);
        boolean moved = whileWorking(last, observer.after(LONGEST));
        if (wasWorking) {
            return history.see(Settling.watching(history.view(), LAST_PAINT, observer)
                            .toTheEnd())
                    || moved;
        }
        List<Change> changes = changesSince(last);
        if (!Presses.maySubmit(last)
                || !history.passed().isEmpty()
                || !changes.stream().allMatch(LateReplyWait::turnedGrey)) {
            return false;
        }
        // Nothing says that the app is at work, or that it is done.
        Deadline limit = observer.after(changes.isEmpty() ? Settling.PATIENCE : WHILE_GREY);
        while (!moved && awaitChange(limit)) {
            moved = history.see(observer.look());
        }
        return whileWorking(last, observer.after(LONGEST)) || moved;
    }

    /** A page may check or reformat an entry a moment later. Whether the screen has changed meanwhile. */
    public boolean untilEntriesRest() {
        Step last = history.lastAction()
                .filter(step -> step.action() instanceof Action.Entry)
                .orElse(null);
        return last != null && whileWorking(last, observer.after(AFTER_AN_ENTRY));
    }

    /** Waits a little for whatever the last action started, so that the next is not sent to a screen that is about to go. */
    public void untilAtRest() {
        if (history.lastAction()
                .filter(last -> whileWorking(last, observer.after(AFTER_AN_ENTRY)))
                .isPresent()) {
            history.see(Settling.afterAChange(observer));
        }
    }

    /** Why there is no answer to count on, once the wait is over. */
    public Optional<String> failure() {
        Step last = history.lastAction().orElse(null);
        if (last == null || history.latest().closed()) {
            return Optional.empty();
        }
        String action = Descriptions.of(last.action(), last.before());
        String refusal = history.latest().reply().refusal();
        // A page may look up what is typed, and find nothing.
        if (!refusal.isEmpty()
                && !(last.action() instanceof Action.Type
                        || last.action() instanceof Action.Append
                        || last.action() instanceof Action.Insert)) {
            return Optional.of("A request that " + action + " started was refused (" + refusal + ")");
        }
        return isWorking(last)
                ? Optional.of("The app has not answered " + action + " in " + LONGEST.toSeconds() + " s")
                : Optional.empty();
    }

    private boolean whileWorking(Step last, Deadline limit) {
        boolean moved = false;
        while (isWorking(last) && awaitChange(limit)) {
            moved |= history.see(observer.look());
        }
        return moved;
    }

    private boolean awaitChange(Deadline limit) {
        long revision = history.view().raw().revision();
        return !limit.expired() && observer.awaitChange(revision, limit) != revision;
    }

    /** An open request or timer, a spinner, or a "Saving...". */
    private boolean isWorking(Step last) {
        return history.latest().reply().pending()
                || (Presses.maySubmit(last)
                        && changesSince(last).stream()
                                .map(Change::after)
                                .anyMatch(now -> now != null && announcesWork(now)));
    }

    private List<Change> changesSince(Step step) {
        return observer.ticks.relevant(step.before(), history.latest());
    }

    private static boolean announcesWork(Element element) {
        if (element.is(State.OFFSCREEN)) {
            return false;
        }
        return element.role() == Role.PROGRESS_BAR
                ? element.value() == null
                : Settling.trailsOff(element)
                        // A label that is only cut short ends in the same dots.
                        && element.text().split(" ", -1).length <= 5
                        && (element.role() != Role.TEXT
                                || Tone.has(element.text(), "working")
                                || element.text().matches("\\S*ing\\b.*|\\S+"))
                        && (ControlContext.MESSAGES.contains(element.role())
                                || (element.role() == Role.BUTTON
                                        && element.is(State.DISABLED)
                                        && element.text().matches("\\S*ing\\b.*|.*wait.*")));
    }

    private static boolean turnedGrey(Change change) {
        return change.before() != null
                && change.after() != null
                && change.element().is(State.DISABLED);
    }
}

package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.criteria.Tone;
import io.github.jevcua.runtime.internal.verify.Presses;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Waits for the app's answer to the last action. "No error is shown" is true of every form that is still being saved. */
final class ReplyWait {
    private static final Duration LONGEST = Duration.ofSeconds(10);

    /** A button may stay grey for good once its work is done. */
    private static final Duration WHILE_GREY = Duration.ofSeconds(3);

    private static final Duration AFTER_AN_ENTRY = Duration.ofSeconds(2);
    private static final Duration LAST_PAINT = Duration.ofMillis(50);

    private final Eyes eyes;
    private final Noise noise;
    private final Trail trail;

    /** How many actions stood at the last wait. Each gets one. */
    private long waitedAt;

    ReplyWait(Eyes eyes, Noise noise, Trail trail) {
        this.eyes = eyes;
        this.noise = noise;
        this.trail = trail;
    }

    /** Whether something more came, so that the screen must be judged again. */
    boolean bringsMore() {
        Step last = trail.lastAction().orElse(null);
        long actions = trail.steps().stream()
                .filter(step -> !(step.action() instanceof Action.Wait))
                .count();
        if (last == null || waitedAt == actions || trail.latest().closed()) {
            return false;
        }
        waitedAt = actions;
        boolean wasWorking = isWorking(last);
        boolean moved = whileWorking(last, Deadline.after(LONGEST));
        if (wasWorking) {
            return trail.see(Settling.watching(trail.view(), LAST_PAINT, eyes, noise)
                            .toTheEnd())
                    || moved;
        }
        List<Change> changes = changesSince(last);
        if (!Presses.maySubmit(last)
                || !trail.passed().isEmpty()
                || !changes.stream().allMatch(ReplyWait::turnedGrey)) {
            return false;
        }
        // Nothing says that the app is at work, or that it is done.
        Deadline limit = Deadline.after(changes.isEmpty() ? Loop.PATIENCE : WHILE_GREY);
        while (!moved && awaitChange(limit)) {
            moved = trail.see(eyes.look());
        }
        return whileWorking(last, Deadline.after(LONGEST)) || moved;
    }

    /** A page may check or reformat an entry a moment later. Whether the screen has changed meanwhile. */
    boolean untilEntriesRest() {
        Step last = trail.lastAction()
                .filter(step -> step.action() instanceof Action.Entry)
                .orElse(null);
        return last != null && whileWorking(last, Deadline.after(AFTER_AN_ENTRY));
    }

    /** Why there is no answer to count on, once the wait is over. */
    Optional<String> failure() {
        Step last = trail.lastAction().orElse(null);
        if (last == null || trail.latest().closed()) {
            return Optional.empty();
        }
        String action = Wording.of(last.action(), last.before());
        String refusal = trail.latest().reply().refusal();
        // A page may look up what is typed, and find nothing.
        if (!refusal.isEmpty() && !(last.action() instanceof Action.Type || last.action() instanceof Action.Append)) {
            return Optional.of("A request that " + action + " started was refused (" + refusal + ")");
        }
        return isWorking(last)
                ? Optional.of("The app has not answered " + action + " in " + LONGEST.toSeconds() + " s")
                : Optional.empty();
    }

    private boolean whileWorking(Step last, Deadline limit) {
        boolean moved = false;
        while (isWorking(last) && awaitChange(limit)) {
            moved |= trail.see(eyes.look());
        }
        return moved;
    }

    private boolean awaitChange(Deadline limit) {
        long revision = trail.view().raw().revision();
        return !limit.expired() && eyes.awaitChange(revision, limit) != revision;
    }

    /** An open request or timer, a spinner, or a "Saving...". */
    private boolean isWorking(Step last) {
        return trail.latest().reply().pending()
                || (Presses.maySubmit(last)
                        && changesSince(last).stream()
                                .map(Change::after)
                                .anyMatch(now -> now != null && announcesWork(now)));
    }

    private List<Change> changesSince(Step step) {
        return noise.relevant(step.before(), trail.latest());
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
                        && (Surroundings.MESSAGES.contains(element.role())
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

package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Change;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * The wait after one action, on change events. It has two parts: {@link #first()} returns after a short lull, so that
 * the next decision can be requested while {@link #rest()} makes sure.
 */
final class Settling {
    private static final Duration LULL = Duration.ofMillis(12);
    private static final Duration QUIET = Duration.ofMillis(50);
    /** Many actions change nothing that can be seen, so the wait for a first sign is short... */
    private static final Duration REACTION = Duration.ofMillis(250);
    /** ...unless the action announces a dialog or a page. */
    private static final Duration SLOW_REACTION = Duration.ofMillis(1500);

    private static final Duration KEY_DOWN = Duration.ofMillis(400);
    private static final Set<Key> ANSWERS = Set.of(Key.ENTER, Key.ESCAPE);
    private static final Duration LONGEST_BURST = Duration.ofMillis(150);
    private static final Duration CAP = Duration.ofSeconds(2);
    private static final int CHANGES_OF_A_TICKER = 4;

    private final Eyes eyes;
    private final Noise noise;
    private final View before;
    private final Deadline cap = Deadline.after(CAP);
    private final Deadline work = Deadline.after(SLOW_REACTION);
    private final Deadline reaction;
    private final Predicate<Change> awaited;
    private final Map<ElementId, Integer> timesChanged = new HashMap<>();
    private View view;
    private long revision;
    private Deadline quiet;

    private Settling(Eyes eyes, Noise noise, View before, Duration reaction, Predicate<Change> awaited) {
        this.eyes = eyes;
        this.noise = noise;
        this.before = before;
        this.reaction = Deadline.after(reaction);
        this.awaited = awaited;
        this.view = before;
        this.revision = before.raw().revision();
        this.quiet = this.reaction;
    }

    static Settling after(Action action, View before, Eyes eyes, Noise noise) {
        Element target = pressedBy(action, before.judged()).orElse(null);
        if ((action instanceof Action.Click || action.equals(new Action.Press(Chord.of(Key.ENTER))))
                && target != null
                && target.can(Operation.CLICK)
                && Text.fold(target.name()).endsWith("...")) {
            // The menu closing is not the reaction: the dialog is.
            return new Settling(
                    eyes,
                    noise,
                    before,
                    SLOW_REACTION,
                    change -> change.before() == null
                            || (change.element().parent() == null
                                    && change.element().role() != Role.MENU));
        }
        boolean slow = action instanceof Action.DoubleClick
                || action instanceof Action.RightClick
                || (target != null && (target.role() == Role.LINK || answersDialog(action, target, before.judged())))
                || (action instanceof Action.Press press && isCommand(press.chord()));
        Duration reaction = action instanceof Action.Wait ? CAP : slow ? SLOW_REACTION : REACTION;
        return new Settling(eyes, noise, before, reaction, change -> true);
    }

    /** The target of an action, or what has the focus when Enter or Escape is pressed. */
    private static Optional<Element> pressedBy(Action action, Snapshot screen) {
        if (action instanceof Action.Targeted targeted) {
            return screen.find(targeted.target());
        }
        return action instanceof Action.Press press
                        && ANSWERS.contains(press.chord().key())
                ? screen.focused().filter(focused -> !focused.is(State.MULTILINE))
                : Optional.empty();
    }

    /** A dialog stays as it was while the app works, and would be answered a second time. */
    private static boolean answersDialog(Action action, Element target, Snapshot screen) {
        return (action instanceof Action.Press || (action instanceof Action.Click && target.role() == Role.BUTTON))
                && Surroundings.dialog(target, screen).isPresent();
    }

    /** A shortcut such as Open or Save may bring a dialog, and text meant for it must not go to the document. */
    private static boolean isCommand(Chord chord) {
        String key = chord.key().name();
        boolean held = chord.modifiers().stream().anyMatch(modifier -> modifier != Modifier.SHIFT);
        return key.matches("F\\d+") || (held && key.matches("[A-Z]|COMMA") && !key.matches("[ACVXYZ]"));
    }

    /**
     * Waits for a toggle button to come up by itself. Some keypads show a press that way, and lose a second click while
     * the key is down. A real toggle stays down, which costs one short wait.
     */
    static View untilReleased(ElementId key, View before, Eyes eyes, Noise noise) {
        return isDown(key, before)
                ? new Settling(
                                eyes,
                                noise,
                                before,
                                KEY_DOWN,
                                change -> change.element().id().equals(key))
                        .toTheEnd()
                : before;
    }

    static boolean isDown(ElementId key, View view) {
        return view.judged()
                .find(key)
                .filter(button -> button.role() == Role.TOGGLE_BUTTON && button.is(State.CHECKED))
                .isPresent();
    }

    /** Waits up to {@code limit} for anything relevant to happen. */
    static Settling watching(View before, Duration limit, Eyes eyes, Noise noise) {
        return new Settling(eyes, noise, before, limit, change -> true);
    }

    View first() {
        if (advance(Deadline.after(QUIET))) {
            lookAgain();
        }
        return view;
    }

    /** Waits until the window is quiet, or returns it at once if it changes in a way that matters. */
    Optional<View> rest() {
        while (!cap.expired() && advance(quiet.atMost(cap.remaining()))) {
            if (lookAgain()) {
                return Optional.of(view);
            }
            if (quiet.expired()) {
                break;
            }
        }
        return Optional.empty();
    }

    View toTheEnd() {
        while (rest().isPresent()) {
            // Each round has taken in one more change.
        }
        return view;
    }

    /** Waits for a change and then for a lull in the events. */
    private boolean advance(Deadline until) {
        long seen = revision;
        revision = eyes.awaitChange(seen, until);
        if (revision == seen) {
            return false;
        }
        Deadline burst = Deadline.after(LONGEST_BURST);
        while (revision != seen && !burst.expired()) {
            seen = revision;
            revision = eyes.awaitChange(seen, Deadline.after(LULL));
        }
        return true;
    }

    private boolean lookAgain() {
        View previous = view;
        view = eyes.look();
        List<Change> changes = noise.relevant(previous.judged(), view.judged());
        for (Change change : changes) {
            if (timesChanged.merge(change.element().id(), 1, Integer::sum) >= CHANGES_OF_A_TICKER) {
                noise.learn(change);
            }
        }
        if (!changes.isEmpty()) {
            List<Change> soFar = previous.equals(before) ? changes : noise.relevant(before.judged(), view.judged());
            Deadline patience = soFar.stream().anyMatch(Settling::announcesWork)
                    ? work
                    : soFar.stream().anyMatch(awaited) ? null : reaction;
            quiet = patience == null || patience.remaining().compareTo(QUIET) < 0
                    ? Deadline.after(QUIET.minus(LULL))
                    : patience;
        }
        return !changes.isEmpty();
    }

    /** A message that turns into "Saving..." is not the result, which is still to come. */
    private static boolean announcesWork(Change change) {
        Element after = change.after();
        return change.before() != null
                && after != null
                && Surroundings.MESSAGES.contains(after.role())
                && trailsOff(after)
                && !trailsOff(change.before());
    }

    static boolean trailsOff(Element element) {
        return Text.fold(element.text()).endsWith("...");
    }
}

package io.github.jevcua.runtime.internal.observe;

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
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.policy.Change;
import io.github.jevcua.runtime.internal.safety.SentAction;
import io.github.jevcua.runtime.internal.screen.ControlContext;
import io.github.jevcua.runtime.internal.screen.WindowView;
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
public final class Settling {
    /** How long a late dialog or result is waited for before handing back. */
    public static final Duration PATIENCE = Duration.ofMillis(1500);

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

    private final WindowObserver observer;
    private final WindowView before;
    private final Deadline cap;
    private final Deadline work;
    private final Deadline reaction;
    private final Predicate<Change> awaited;
    private final Duration lull;
    private final Duration stillness;
    private final Map<ElementId, Integer> timesChanged = new HashMap<>();
    private WindowView view;
    private long revision;
    private Deadline quiet;
    private boolean answered;

    private Settling(WindowObserver observer, WindowView before, Duration reaction, Predicate<Change> awaited) {
        this(observer, before, reaction, awaited, false);
    }

    /** @param causesAreKnown whether the back end has waited for all that was started, so that quiet proves nothing more */
    private Settling(
            WindowObserver observer,
            WindowView before,
            Duration reaction,
            Predicate<Change> awaited,
            boolean causesAreKnown) {
        this.lull = causesAreKnown ? Duration.ZERO : LULL;
        this.stillness = causesAreKnown ? Duration.ZERO : QUIET.minus(LULL);
        this.observer = observer;
        this.before = before;
        this.cap = observer.after(CAP);
        this.work = observer.after(SLOW_REACTION);
        this.reaction = observer.after(reaction);
        this.awaited = awaited;
        this.view = before;
        this.revision = before.raw().revision();
        this.quiet = this.reaction;
    }

    public static Settling after(SentAction sent, WindowObserver observer) {
        Action action = sent.action();
        WindowView before = sent.before();
        Element target = pressedBy(action, before.judged()).orElse(null);
        boolean causesAreKnown = PageBackend.isPage(observer.window()) && !(action instanceof Action.Wait);
        if ((action instanceof Action.Click || action.equals(new Action.Press(Chord.of(Key.ENTER))))
                && target != null
                && target.can(Operation.CLICK)
                && Text.fold(target.name()).endsWith("...")) {
            // The menu closing is not the reaction: the dialog is.
            return new Settling(
                    observer,
                    before,
                    SLOW_REACTION,
                    change -> change.before() == null
                            || (change.element().parent() == null
                                    && change.element().role() != Role.MENU),
                    causesAreKnown);
        }
        boolean slow = action instanceof Action.DoubleClick
                || action instanceof Action.RightClick
                || (target != null && (target.role() == Role.LINK || answersDialog(action, target, before.judged())))
                || (action instanceof Action.Press press && isCommand(press.chord()));
        Duration reaction = action instanceof Action.Wait ? CAP : slow ? SLOW_REACTION : REACTION;
        return new Settling(observer, before, reaction, change -> true, causesAreKnown);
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
                && ControlContext.dialog(target, screen).isPresent();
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
    public static WindowView untilReleased(ElementId key, WindowView before, WindowObserver observer) {
        return isDown(key, before)
                ? new Settling(
                                observer,
                                before,
                                KEY_DOWN,
                                change -> change.element().id().equals(key))
                        .toTheEnd()
                : before;
    }

    public static boolean isDown(ElementId key, WindowView view) {
        return view.judged()
                .find(key)
                .filter(button -> button.role() == Role.TOGGLE_BUTTON && button.is(State.CHECKED))
                .isPresent();
    }

    /** The window once a page has no request or timer open, or after two seconds. */
    public static WindowView untilLoaded(WindowView first, WindowObserver observer) {
        WindowView view = first;
        for (Deadline limit = observer.after(CAP);
                view.shown().reply().pending()
                        && !limit.expired()
                        && observer.awaitChange(view.raw().revision(), limit)
                                != view.raw().revision(); ) {
            view = afterAChange(observer);
        }
        return view;
    }

    /** The window once a change that has just begun has run its course. */
    public static WindowView afterAChange(WindowObserver observer) {
        return watching(observer.look(), QUIET, observer).toTheEnd();
    }

    /** Waits up to {@code limit} for anything relevant to happen. */
    public static Settling watching(WindowView before, Duration limit, WindowObserver observer) {
        return new Settling(observer, before, limit, change -> true);
    }

    public WindowView first() {
        if (advance(observer.after(QUIET))) {
            lookAgain();
        }
        return view;
    }

    /** Whether the app has shown the reaction that was waited for, and no sign of more work. */
    public boolean isAnswered() {
        return answered;
    }

    /** Waits until the window is quiet, or returns it at once if it changes in a way that matters. */
    public Optional<WindowView> rest() {
        while (!cap.expired() && !(answered && stillness.isZero()) && advance(quiet.atMost(cap.remaining()))) {
            if (lookAgain()) {
                return Optional.of(view);
            }
            if (quiet.expired()) {
                break;
            }
        }
        return Optional.empty();
    }

    public WindowView toTheEnd() {
        while (rest().isPresent()) {
            // Each round has taken in one more change.
        }
        return view;
    }

    /** Waits for a change and then for a lull in the events. */
    private boolean advance(Deadline until) {
        long seen = revision;
        revision = observer.awaitChange(seen, until);
        if (revision == seen) {
            return false;
        }
        Deadline burst = observer.after(LONGEST_BURST);
        while (revision != seen && !burst.expired() && !lull.isZero()) {
            seen = revision;
            revision = observer.awaitChange(seen, observer.after(lull));
        }
        return true;
    }

    private boolean lookAgain() {
        WindowView previous = view;
        // The window is as quiet while it is read as afterwards.
        Deadline still = observer.after(stillness);
        view = observer.look();
        List<Change> changes = observer.ticks.relevant(previous.judged(), view.judged());
        for (Change change : changes) {
            if (timesChanged.merge(change.element().id(), 1, Integer::sum) >= CHANGES_OF_A_TICKER) {
                observer.ticks.learn(change);
            }
        }
        if (!changes.isEmpty()) {
            List<Change> soFar =
                    previous.equals(before) ? changes : observer.ticks.relevant(before.judged(), view.judged());
            Deadline patience = soFar.stream().anyMatch(Settling::announcesWork)
                    ? work
                    : soFar.stream().anyMatch(awaited) ? null : reaction;
            answered = patience == null;
            quiet = patience == null || patience.remaining().compareTo(QUIET) < 0 ? still : patience;
        }
        return !changes.isEmpty();
    }

    /** A message that turns into "Saving..." is not the result, which is still to come. */
    private static boolean announcesWork(Change change) {
        Element after = change.after();
        return change.before() != null
                && after != null
                && ControlContext.MESSAGES.contains(after.role())
                && trailsOff(after)
                && !trailsOff(change.before());
    }

    static boolean trailsOff(Element element) {
        return Text.fold(element.text()).endsWith("...");
    }
}

package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.tree.WindowReading;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Refusal;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Node;
import io.github.jevcua.atspi.internal.tree.Surface;

/** Reaches a control by keys, where its place on the screen is unknown. It looks at where the focus is after each key. */
final class KeyNavigator {
    private static final int MAX_STEPS = 200;
    private static final Duration STEP = Duration.ofSeconds(1);

    private final ActionAttempt attempt;
    private final GuardedInput input;

    KeyNavigator(ActionAttempt attempt, GuardedInput input) {
        this.attempt = attempt;
        this.input = input;
    }

    /** Moves the highlight of an open menu or list to the entry, and presses Enter only once it is there. */
    void pick(Control entry) {
        Surface window = attempt.reader().latest().front();
        for (int step = 0; step < MAX_STEPS; step++) {
            List<Element> peers = peers(entry);
            int wanted = peers.stream().map(Element::id).toList().indexOf(entry.element().id());
            int at = highlighted(peers);
            if (wanted < 0) {
                break;
            } else if (at == wanted) {
                input.press(window, Chord.of(Key.ENTER));
                return;
            }
            move(window, at > wanted ? Key.ARROW_UP : Key.ARROW_DOWN);
            if (!attempt.await(() -> highlighted(peers(entry)) != at, STEP)) {
                break;
            }
        }
        throw new Refusal(entry.element().label() + " cannot be reached with the arrow keys. Press Escape, and use its hotkey.");
    }

    /** Presses Tab until the control has the focus. It gives up where Tab could be taken as text, or has gone round. */
    void tabTo(Control target) {
        Set<ElementId> passed = new HashSet<>();
        while (passed.size() < MAX_STEPS && !attempt.hasNow(target.node(), StateFlag.FOCUSED)) {
            Optional<Element> at = focused(attempt).map(Control::element).filter(KeyNavigator::passesTabOn);
            if (at.isEmpty() || !passed.add(at.get().id())) {
                return;
            }
            move(target.surface(), Key.TAB);
            attempt.await(() -> focused(attempt).filter(now -> !now.element().id().equals(at.get().id())).isPresent(), STEP);
        }
    }

    /** For a control that has the focus. */
    void openContextMenu(Control control) {
        long before = entriesInView();
        input.press(control.surface(), Chord.of(Key.APPS));
        if (!attempt.await(() -> entriesInView() > before)) {
            throw new Refusal(control.element().label() + " opened no menu for the Menu key, which stands in for a right click.");
        }
    }

    /** The innermost control that has the focus now. */
    static Optional<Control> focused(ActionAttempt attempt) {
        WindowReading view = attempt.lookAfresh();
        return view.controls().values().stream()
                .filter(control -> control.element().is(State.FOCUSED) && control.surface().equals(view.front()))
                .reduce((outer, inner) -> inner);
    }

    private static boolean passesTabOn(Element control) {
        return !control.is(State.MULTILINE) && control.role() != Role.OTHER && control.role() != Role.DOCUMENT;
    }

    /** A key that only moves the focus does not count as having sent the command. */
    private void move(Surface window, Key key) {
        boolean hadSent = attempt.permit.hasSent();
        input.press(window, Chord.of(key));
        if (!hadSent) {
            attempt.permit.undone();
        }
    }

    private List<Element> peers(Control entry) {
        return attempt.lookAfresh().snapshot().elements().stream()
                .filter(other -> Objects.equals(other.parent(), entry.element().parent()))
                .toList();
    }

    /** A list may keep its old choice selected while the focus moves on. */
    private static int highlighted(List<Element> peers) {
        return Stream.of(State.FOCUSED, State.SELECTED)
                .flatMap(mark -> IntStream.range(0, peers.size()).filter(index -> peers.get(index).is(mark)).boxed())
                .findFirst()
                .orElse(-1);
    }

    private long entriesInView() {
        return attempt.lookAfresh().controls().values().stream()
                .filter(control -> control.node().kind.isMenuEntry() && control.visible().isPresent())
                .count();
    }
}

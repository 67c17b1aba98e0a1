package io.github.jevcua.atspi.internal.input;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.tree.Control;
import io.github.jevcua.atspi.internal.tree.Surface;
import io.github.jevcua.atspi.internal.tree.WindowReading;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.internal.screen.Roles;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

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
            int wanted = peers.stream()
                    .map(Element::id)
                    .toList()
                    .indexOf(entry.element().id());
            int at = highlighted(peers);
            if (wanted < 0) {
                break;
            } else if (at == wanted) {
                input.press(window, Chord.of(Key.ENTER));
                return;
            }
            input.move(window, Chord.of(at > wanted ? Key.ARROW_UP : Key.ARROW_DOWN));
            if (!attempt.await(() -> highlighted(peers(entry)) != at, STEP)) {
                break;
            }
        }
        throw new Refusal(
                entry.element().label() + " cannot be reached with the arrow keys. Press Escape, and use its hotkey.");
    }

    /** Presses Tab or Shift+Tab until the control has the focus. False if that is not safe, or goes round in circles. */
    boolean tabTo(Control target) {
        Set<ElementId> passed = new HashSet<>();
        while (passed.size() < MAX_STEPS && !attempt.hasNow(target.node(), StateFlag.FOCUSED)) {
            Optional<ElementId> at = focusedId();
            List<Element> all = attempt.reader().latest().snapshot().elements();
            List<ElementId> order = all.stream().map(Element::id).toList();
            int from = at.map(order::indexOf).orElse(-1);
            int to = order.indexOf(target.element().id());
            if (from < 0 || to < 0 || !passed.add(at.get())) {
                return false;
            }
            List<Element> way = from < to ? all.subList(from, to) : all.subList(to + 1, from + 1);
            if (target.node().kind.isItem() || !way.stream().allMatch(KeyNavigator::passesTabOn)) {
                return false;
            }
            input.move(target.surface(), from < to ? Chord.of(Key.TAB) : Chord.of(Key.TAB, Modifier.SHIFT));
            attempt.await(() -> !focusedId().equals(at), STEP);
        }
        return passed.size() < MAX_STEPS;
    }

    /** For a control that has the focus. */
    void openContextMenu(Control control) {
        long before = entriesInView();
        input.press(control.surface(), Chord.of(Key.APPS));
        if (!attempt.await(() -> entriesInView() > before)) {
            throw new Refusal(
                    control.element().label() + " opened no menu for the Menu key, which stands in for a right click.");
        }
    }

    /** The innermost control that has the focus now. */
    static Optional<Control> focused(ActionAttempt attempt) {
        WindowReading view = attempt.lookAfresh();
        return view.controls().values().stream()
                .filter(control ->
                        control.element().is(State.FOCUSED) && control.surface().equals(view.front()))
                .reduce((outer, inner) -> inner);
    }

    private Optional<ElementId> focusedId() {
        return focused(attempt).map(control -> control.element().id());
    }

    /** An editor or a canvas may take Tab as text, and a list selects the row that the focus passes. */
    private static boolean passesTabOn(Element control) {
        return !control.is(State.MULTILINE)
                && control.role() != Role.OTHER
                && control.role() != Role.DOCUMENT
                && !Roles.ITEMS.contains(control.role());
    }

    private List<Element> peers(Control entry) {
        return attempt.lookAfresh().snapshot().elements().stream()
                .filter(other -> Objects.equals(other.parent(), entry.element().parent()))
                .toList();
    }

    /** A list may keep its old choice selected while the focus moves on. */
    private static int highlighted(List<Element> peers) {
        return Stream.of(State.FOCUSED, State.SELECTED)
                .flatMap(mark -> IntStream.range(0, peers.size())
                        .filter(index -> peers.get(index).is(mark))
                        .boxed())
                .findFirst()
                .orElse(-1);
    }

    private long entriesInView() {
        return attempt.lookAfresh().controls().values().stream()
                .filter(control ->
                        control.node().kind.isMenuEntry() && control.visible().isPresent())
                .count();
    }
}

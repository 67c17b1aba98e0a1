package io.github.jevcua.local;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.local.Finder.Found;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works a control once it is known, and brings into reach one that is not: by opening what holds it, or scrolling. */
final class Hands {
    private final Turn turn;
    private final Screen screen;

    Hands(Turn turn) {
        this.turn = turn;
        this.screen = turn.screen();
    }

    /** Applies {@code use} to the control described, or else takes a step toward it. */
    Move on(Phrase description, Predicate<Element> wanted, Function<Found, Move> use) {
        return turn.finder().find(description, wanted).map(use).orElseGet(() -> seek(description, wanted));
    }

    Move click(Found found) {
        return perform(new Action.Click(found.element().id()), found);
    }

    Move setChecked(Found found, boolean checked) {
        Element element = found.element();
        if (element.is(State.CHECKED) == checked && !element.is(State.MIXED)) {
            return Move.NONE;
        }
        if (!checked && Kind.RADIO.test(element)) {
            throw new Unsure(
                    ReasonCode.NO_MATCH,
                    "The " + element.label() + " goes off only when another is chosen. Name the one to choose.",
                    List.of(element));
        }
        // One click on a half-ticked box may leave it either way.
        return element.is(State.MIXED) && !turn.hasJustClicked(element)
                ? click(found).preparing()
                : click(found);
    }

    /** Clicks, unless it is chosen already. */
    Move choose(Found found) {
        Element element = found.element();
        if (Kind.isCheckable(element) && !(Kind.BUTTON.test(element) && !element.is(State.CHECKED))) {
            return setChecked(found, true);
        }
        Optional<Element> combo = screen.nearest(element, Kind.COMBO).filter(up -> !up.equals(element));
        if (combo.isPresent()) {
            return chooseOption(found, combo.get());
        }
        return element.is(State.SELECTED) && !Kind.MENU.test(element) ? Move.NONE : click(found);
    }

    private Move chooseOption(Found option, Element combo) {
        if (option.element().name().equals(combo.value()) && option.element().is(State.OFFSCREEN)) {
            return Move.NONE;
        }
        return turn.inputs()
                .withValue(option.element().name(), Phrase.EMPTY)
                .filter(input ->
                        combo.can(Operation.SET_VALUE) && option.element().is(State.OFFSCREEN))
                .map(input -> perform(
                        new Action.SetValue(combo.id(), input), new Found(combo, option.score(), option.candidates())))
                .orElseGet(() -> click(option));
    }

    Move perform(Action.Targeted action, Found found) {
        Element element = found.element();
        if (element.is(State.DISABLED)) {
            throw new Unsure(
                    ReasonCode.OBSTACLE,
                    "The " + element.label() + " is disabled. Do first what enables it, or choose another control.",
                    List.of(element));
        }
        if (element.can(action.operation())) {
            return Move.of(action, found);
        }
        if (action instanceof Action.Click && !element.is(State.OFFSCREEN)) {
            Optional<Element> row = screen.row(element).filter(up -> up.can(Operation.CLICK));
            if (row.isPresent()) {
                return Move.of(new Action.Click(row.get().id()), found);
            }
        }
        return unfold(element)
                .or(() -> element.is(State.OFFSCREEN) ? scrollToward(element) : Optional.empty())
                .orElseThrow(() -> new Unsure(
                        ReasonCode.NO_MATCH,
                        "The " + element.label() + " does not take " + action.operation()
                                + ". Name another control, or a shortcut that does the same.",
                        List.of(element)));
    }

    private Optional<Move> unfold(Element element) {
        return screen.snapshot().ancestors(element).stream()
                .filter(up -> element.is(State.OFFSCREEN) && isClosed(up) && !up.is(State.OFFSCREEN))
                .findFirst()
                .map(holder -> click(Found.only(holder, 1)).preparing());
    }

    private boolean isClosed(Element element) {
        boolean holds = element.role() == Role.MENU
                || Kind.COMBO.test(element)
                || element.is(State.EXPANDABLE)
                || (Kind.TAB.test(element) && !element.is(State.SELECTED));
        return holds && element.can(Operation.CLICK) && !element.is(State.EXPANDED) && !turn.hasJustClicked(element);
    }

    /** @throws Unsure if there is nothing left to try */
    Move seek(Phrase description, Predicate<Element> wanted) {
        return openScope(description)
                .or(() -> closeMenu(description, wanted))
                .or(() -> isRowLike(description, wanted) ? scrollOn() : Optional.empty())
                .orElseThrow(() -> turn.finder().missing(description, wanted));
    }

    /** Opens the menu, tab or combo box that the description says the control is in. */
    Optional<Move> openScope(Phrase description) {
        return Reading.of(description).stream()
                .flatMap(reading -> reading.scopes().stream())
                .map(Reading.Scope::words)
                .distinct()
                .flatMap(scope -> turn.finder().findSame(scope, this::isClosed).stream()
                        .filter(found -> !Kind.MENU.test(found.element())
                                || scope.has(Kind.MENU.nouns())
                                || scope.get(0).isCapitalised())
                        .filter(found ->
                                screen.snapshot().children(found.element()).isEmpty()
                                        || !Kind.MENU.test(found.element())))
                .findFirst()
                .map(holder -> click(holder).preparing());
    }

    /** A menu is left open when its item needed no click. */
    private Optional<Move> closeMenu(Phrase description, Predicate<Element> wanted) {
        Finder behind = new Finder(screen, turn.scorer(), screen.snapshot().elements());
        return screen.snapshot()
                .modal()
                .filter(modal -> modal.role() == Role.MENU
                        && !behind.rank(description, wanted).isEmpty())
                .filter(modal -> turn.preparations().stream().noneMatch(step -> step.action() instanceof Action.Press))
                .map(menu -> Move.of(new Action.Press(Chord.of(Key.ESCAPE))).preparing());
    }

    /** Only rows come and go with scrolling: other controls are listed even when out of view. */
    private boolean isRowLike(Phrase description, Predicate<Element> wanted) {
        boolean namesAnotherKind = description.has(Kind.BUTTON.nouns().and(Words.of("menu", "tab", "field")))
                && !description.has(Kind.ITEM.nouns());
        return !namesAnotherKind
                && !turn.finder()
                        .all(wanted.and(element -> scroller(element).isPresent()
                                && (element.cell() != null
                                        || screen.row(element).isPresent())))
                        .isEmpty();
    }

    /** Scrolls the main list down to its end, then up to its start. */
    Optional<Move> scrollOn() {
        return mainScroller().flatMap(scroller -> {
            List<Step> scrolls = turn.preparations().stream()
                    .filter(step -> step.action() instanceof Action.Scroll)
                    .toList();
            long ends =
                    scrolls.stream().filter(step -> step.changes().isEmpty()).count();
            boolean beganAtTop = scrolls.isEmpty()
                    || scrolls.get(0).before().elements().stream().noneMatch(element -> element.cell() != null)
                    || scrolls.get(0).before().elements().stream()
                            .anyMatch(element ->
                                    element.cell() != null && element.cell().row() == 0);
            return ends > (beganAtTop ? 0 : 1)
                    ? Optional.empty()
                    : Optional.of(scroll(scroller, ends == 0 ? Direction.DOWN : Direction.UP)
                            .preparing());
        });
    }

    private Optional<Move> scrollToward(Element element) {
        boolean stuck = turn.lastAction()
                .filter(step ->
                        step.action() instanceof Action.Scroll && step.changes().isEmpty())
                .isPresent();
        return scroller(element).filter(scroller -> !stuck).map(scroller -> {
            boolean isAbove = screen.snapshot().descendants(scroller).stream()
                    .takeWhile(other -> !other.equals(element))
                    .noneMatch(other -> other.role() == element.role() && !other.is(State.OFFSCREEN));
            return scroll(scroller, isAbove ? Direction.UP : Direction.DOWN).preparing();
        });
    }

    Move scroll(Element scroller, Direction direction) {
        return Move.of(new Action.Scroll(scroller.id(), direction), Found.only(scroller, 1));
    }

    Optional<Element> scroller(Element element) {
        return screen.nearest(element, up -> up.can(Operation.SCROLL));
    }

    /** The one that holds the most. */
    Optional<Element> mainScroller() {
        return turn.finder().all(element -> element.can(Operation.SCROLL)).stream()
                .max(Comparator.comparingInt(
                        element -> screen.snapshot().descendants(element).size()));
    }
}

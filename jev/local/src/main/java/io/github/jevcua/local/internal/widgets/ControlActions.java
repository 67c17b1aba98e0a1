package io.github.jevcua.local.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Reading;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** Works a control once it is known, and brings into reach one that is not: by opening what holds it, or scrolling. */
public final class ControlActions {
    private final GoalOnScreen goal;
    private final Screen screen;
    private final Scroller scroller;

    public ControlActions(GoalOnScreen goal) {
        this.goal = goal;
        this.screen = goal.screen();
        this.scroller = new Scroller(goal);
    }

    /** Applies {@code use} to the control described, or else takes a step toward it. */
    public Move on(Phrase description, Predicate<Element> wanted, Function<Found, Move> use) {
        return goal.finder().find(description, wanted).map(use).orElseGet(() -> seek(description, wanted));
    }

    public Move click(Found found) {
        Action.Click click = new Action.Click(found.element().id());
        return isStillDown(found.element(), click) ? Move.of(new Action.Wait()).preparing() : perform(click, found);
    }

    /** A keypad's key may stay pressed in for a moment, and a second click would then only let it out. */
    private boolean isStillDown(Element key, Action click) {
        return key.role() == Role.TOGGLE_BUTTON
                && key.is(State.CHECKED)
                && key.name().matches("[^\\p{L}]")
                && goal.steps().stream()
                        .skip(Math.max(0, goal.steps().size() - 3))
                        .anyMatch(step -> step.action().equals(click));
    }

    public Move doubleClick(Found found) {
        return perform(new Action.DoubleClick(found.element().id()), found);
    }

    public Move rightClick(Found found) {
        return perform(new Action.RightClick(found.element().id()), found);
    }

    public Move setChecked(Found found, boolean checked) {
        Element element = found.element();
        if (!goal.showsTick(element)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "The " + element.label()
                            + " does not show whether it is on. To switch it either way, say to choose it.",
                    List.of(element));
        }
        MenuState menu = new MenuState(goal, element);
        Optional<Move> opening = menu.open();
        if (opening.isPresent()) {
            return opening.get();
        }
        if (menu.asSeen().is(State.CHECKED) == checked && !element.is(State.MIXED)) {
            return menu.close();
        }
        if (!checked && Kind.RADIO.test(element)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "The " + element.label() + " goes off only when another is chosen. Name the one to choose.",
                    List.of(element));
        }
        // One click on a half-ticked box may leave it either way.
        return element.is(State.MIXED) && !goal.hasJustClicked(element)
                ? click(found).preparing()
                : click(found);
    }

    /** Clicks, unless it is chosen already. */
    public Move choose(Found found) {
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
        return goal.inputs()
                .withValue(option.element().name(), Phrase.EMPTY)
                .filter(input ->
                        combo.can(Operation.SET_VALUE) && option.element().is(State.OFFSCREEN))
                .map(input -> perform(
                        new Action.SetValue(combo.id(), input), new Found(combo, option.score(), option.candidates())))
                .orElseGet(() -> click(option));
    }

    Move perform(Action.Targeted action, Found found) {
        Element element = found.element();
        MenuState menu = new MenuState(goal, element);
        if (menu.asSeen().is(State.DISABLED)) {
            return menu.open()
                    .or(() -> Optional.of(menu.close()).filter(move -> move.act() != null))
                    .orElseThrow(() -> new Abstention(
                            ReasonCode.OBSTACLE,
                            "The " + element.label()
                                    + " is disabled. Do first what enables it, or choose another control.",
                            List.of(element)));
        }
        if (element.can(action.operation())) {
            return Move.of(action, found);
        }
        // A native select's options are chosen without opening it.
        if (action instanceof Action.Click
                && Kind.COMBO.test(element)
                && element.can(Operation.SET_VALUE)
                && screen.isOnPage(element)) {
            return Move.NONE;
        }
        if (action instanceof Action.Click
                && !element.is(State.OFFSCREEN)
                && !(screen.isOnPage(element) && Kind.BUTTON.test(element))) {
            Optional<Element> row = screen.row(element).filter(up -> up.can(Operation.CLICK));
            if (row.isPresent()) {
                return Move.of(new Action.Click(row.get().id()), found);
            }
        }
        return unfold(element)
                .or(() -> element.is(State.OFFSCREEN) ? scroller.scrollToward(element) : Optional.empty())
                .orElseThrow(() -> new Abstention(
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
        return holds && element.can(Operation.CLICK) && !element.is(State.EXPANDED) && !goal.hasJustClicked(element);
    }

    /** @throws Unsure if there is nothing left to try */
    public Move seek(Phrase description, Predicate<Element> wanted) {
        return openScope(description)
                .or(() -> closeMenu(description, wanted))
                .or(() -> new PageTurner(goal).onward(description))
                .or(() -> scroller.isRowLike(description, wanted) ? scroller.scrollOn() : Optional.empty())
                .orElseThrow(() -> goal.finder().missing(description, wanted));
    }

    /** Opens the menu, tab or combo box that the description says the control is in. */
    public Optional<Move> openScope(Phrase description) {
        return Reading.of(description).stream()
                .flatMap(reading -> reading.scopes().stream())
                .map(Reading.Scope::words)
                .distinct()
                .flatMap(scope -> goal.finder().findSame(scope, this::isClosed).stream()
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
        ControlFinder behind =
                new ControlFinder(screen, goal.scorer(), screen.snapshot().elements());
        return screen.snapshot()
                .modal()
                .filter(modal -> modal.role() == Role.MENU
                        && !behind.rank(description, wanted).isEmpty())
                .filter(modal -> goal.preparations().stream().noneMatch(step -> step.action() instanceof Action.Press))
                .map(menu -> Move.of(new Action.Press(Chord.of(Key.ESCAPE))).preparing());
    }

    public Move append(Found found, String input) {
        return perform(
                new Action.Append(typable(found.element()).id(), input),
                new Found(typable(found.element()), found.score(), found.candidates()));
    }

    /** A combo box that can be typed into has its text field inside it. */
    private Element typable(Element control) {
        return screen.snapshot().children(control).stream()
                .filter(child -> Kind.COMBO.test(control) && child.can(Operation.TYPE_TEXT))
                .findFirst()
                .orElse(control);
    }

    /** Gives a control an input's value, in whichever way that control takes one. */
    public Move put(Found chosen, String input) {
        Element control = typable(chosen.element());
        Found found = new Found(control, chosen.score(), chosen.candidates());
        String value = goal.inputs().value(input);
        if (Kind.isCheckable(control) && !Kind.takesInput(control)) {
            return setChecked(
                    found, Kind.RADIO.test(control) || Inputs.truth(value).orElse(true));
        }

        boolean justEntered = goal.preparations().stream()
                .anyMatch(step -> step.action() instanceof Action.Entry entry
                        && entry.input().equals(input)
                        && entry.target().equals(control.id()));
        boolean showsTheDay =
                screen.isOnPage(control) && control.value() != null && Dates.areSame(value, control.value());
        if (justEntered || showsTheDay || value.equals(control.value())) {
            return Move.NONE;
        }
        requireInRange(control, value);
        if (screen.isOnPage(control) && DatePicker.isNeeded(control, value)) {
            return new DatePicker(goal, this).enter(found, value);
        }
        if (screen.isDrawnSelect(control) && !control.can(Operation.TYPE_TEXT)) {
            return new Dropdown(goal, this).choose(found, Phrase.literal(value));
        }
        boolean isListed = screen.snapshot().children(control).stream().allMatch(option -> !Kind.ITEM.test(option))
                || screen.snapshot().descendants(control).stream()
                        .anyMatch(option -> option.name().equals(value));
        if (control.can(Operation.SET_VALUE)
                && isListed
                && (Kind.RANGE.test(control) || !control.can(Operation.TYPE_TEXT))) {
            return perform(new Action.SetValue(control.id(), input), found);
        }
        if (Kind.COMBO.test(control) && !control.can(Operation.TYPE_TEXT)) {
            return new OptionChooser(goal, this).option(found, Phrase.literal(value));
        }
        return perform(new Action.Type(control.id(), input), found);
    }

    private static void requireInRange(Element control, String value) {
        Element.Range range = control.range();
        Optional<Double> number = Numbers.parse(value);
        if (range != null && number.isPresent() && (number.get() < range.min() || number.get() > range.max())) {
            throw new Abstention(
                    ReasonCode.OBSTACLE,
                    "The " + control.label() + " goes from " + range.min() + " to " + range.max()
                            + ". Give a value in that range.",
                    List.of(control));
        }
    }
}

package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.values.Numbers;
import java.util.List;
import java.util.Optional;

/** Works a control once it is known, first opening what holds it or scrolling to it if need be. */
public final class ControlActions {
    private final RunScreen run;
    private final Screen screen;
    private final Scroller scroller;

    public ControlActions(RunScreen run) {
        this.run = run;
        this.screen = run.screen();
        this.scroller = new Scroller(run);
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
                && run.steps().stream()
                        .skip(Math.max(0, run.steps().size() - 3))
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
        if (!run.showsTick(element)) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "The " + element.label() + " does not show whether it is on. To switch it either way, click it.",
                    List.of(element));
        }
        MenuState menu = new MenuState(run, element);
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
        return element.is(State.MIXED) && !run.hasJustClicked(element)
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
        return run.situation().subtask().inputs().keySet().stream()
                .filter(input -> run.valueOf(input).equals(option.element().name()))
                .findFirst()
                .filter(input ->
                        combo.can(Operation.SET_VALUE) && option.element().is(State.OFFSCREEN))
                .map(input -> perform(
                        new Action.SetValue(combo.id(), input), new Found(combo, option.score(), option.candidates())))
                .orElseGet(() -> click(option));
    }

    public Move perform(Action.Targeted action, Found found) {
        Element element = found.element();
        MenuState menu = new MenuState(run, element);
        if (menu.asSeen().is(State.DISABLED)) {
            return menu.open()
                    .or(() -> Optional.of(menu.close()).filter(move -> move.act() != null))
                    .orElseThrow(() -> new Abstention(
                            ReasonCode.OBSTACLE,
                            "The " + element.label()
                                    + " is disabled. Do first what enables it, or choose another control.",
                            List.of(element)));
        }
        if (element.can(action.operation()) || run.situation().space().offers(action)) {
            return Move.of(action, found);
        }
        Optional<Element> standIn =
                action instanceof Action.Pointed ? standInFor(element, action.operation()) : Optional.empty();
        if (standIn.isPresent() && action instanceof Action.Pointed pointed) {
            return perform(
                    Action.Pointed.of(action.operation(), standIn.get().id(), pointed.modifiers()),
                    Found.only(standIn.get(), found.score()));
        }
        // A native select's options are chosen without opening it.
        if (action instanceof Action.Click
                && Kind.COMBO.test(element)
                && element.can(Operation.SET_VALUE)
                && screen.isOnPage(element)) {
            return Move.NONE;
        }
        if (!(action instanceof Action.Entry)
                && !element.is(State.OFFSCREEN)
                && !(screen.isOnPage(element) && Kind.BUTTON.test(element))) {
            // A text is clicked through the row, cell or tile that it stands in.
            Optional<Element> holder = screen.nearest(element, up -> up.can(action.operation()) && Kind.isControl(up));
            if (holder.isPresent() && action instanceof Action.Pointed pointed) {
                return Move.of(
                        Action.Pointed.of(action.operation(), holder.get().id(), pointed.modifiers()), found);
            }
        }
        return unfold(element)
                .or(() -> element.is(State.OFFSCREEN) ? scroller.scrollToward(element) : Optional.empty())
                .orElseThrow(() -> new Abstention(
                        ReasonCode.NO_MATCH,
                        "The " + element.label()
                                + (element.actions().isEmpty() && Kind.isControl(element) && screen.isOnPage(element)
                                        ? " is covered. First close what lies over it."
                                        : " does not take " + action.operation()
                                                + ". Name another control, or press a key that does the same."),
                        List.of(element)));
    }

    /** On a page: the link that is all of an item, or the text that a box is named after, which takes a double click. */
    private Optional<Element> standInFor(Element element, Operation operation) {
        if (!screen.isOnPage(element)) {
            return Optional.empty();
        }
        if (operation == Operation.DOUBLE_CLICK && Roles.TICKS.contains(element.role())) {
            return screen.siblings(element).stream()
                    .filter(text -> text.role() == Role.TEXT && text.name().equals(element.name()))
                    .findFirst();
        }
        List<Element> parts = screen.snapshot().children(element);
        return parts.stream()
                .filter(only -> parts.size() == 1
                        && element.role() == Role.LIST_ITEM
                        && element.name().isEmpty()
                        && only.can(operation))
                .findFirst();
    }

    private Optional<Move> unfold(Element element) {
        return screen.snapshot().ancestors(element).stream()
                .filter(up -> element.is(State.OFFSCREEN) && isClosed(up) && !up.is(State.OFFSCREEN))
                .findFirst()
                .map(holder -> click(Found.only(holder, 1)).preparing());
    }

    /** Whether it, or the row or item that it stands in, has controls that show only under the pointer. */
    public boolean showsMoreOnHover(Element element) {
        return element.is(State.MORE_ON_HOVER)
                || screen.row(element)
                        .filter(row -> row.is(State.MORE_ON_HOVER))
                        .isPresent();
    }

    public boolean isClosed(Element element) {
        boolean holds = element.role() == Role.MENU
                || Kind.COMBO.test(element)
                || element.is(State.EXPANDABLE)
                || (Kind.TAB.test(element) && !element.is(State.SELECTED));
        return holds && element.can(Operation.CLICK) && !element.is(State.EXPANDED) && !run.hasJustClicked(element);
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
        String value = run.valueOf(input);
        if (Kind.isCheckable(control) && !Kind.takesInput(control)) {
            return setChecked(
                    found,
                    Inputs.truth(value)
                            .or(() -> Optional.of(true).filter(on -> LabelText.areSame(value, control.name())))
                            .orElseThrow(() -> new Abstention(
                                    ReasonCode.NO_MATCH,
                                    "The " + control.label() + " is only on or off. Use check or uncheck.",
                                    List.of(control))));
        }

        boolean justEntered = run.preparations().stream()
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
            return new DatePicker(run, this).enter(found, value);
        }
        if (screen.isDrawnSelect(control) && !control.can(Operation.TYPE_TEXT)) {
            return new OptionChooser(run, this).choose(found, value, input);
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
            return new OptionChooser(run, this).choose(found, value, input);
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

package io.github.jevcua.local.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Move;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Picks things out of what holds them: an option from a combo box, a command along a path of menus. */
public final class OptionChooser {
    private final GoalOnScreen goal;
    private final ControlActions controls;
    private final Screen screen;

    public OptionChooser(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
        this.screen = goal.screen();
    }

    /** Gives a control the value that the words name: an input, or one of its own options. */
    public Move value(Found control, Phrase value) {
        Element element = control.element();
        Inputs inputs = goal.inputs();
        List<BigDecimal> numbers = Numbers.in(value.text());
        Optional<String> input = inputs.meant(value)
                .or(() -> inputs.only(name -> Kind.RANGE.test(element)
                        && numbers.size() == 1
                        && Numbers.in(inputs.value(name)).equals(numbers)))
                .or(() -> Inputs.isGeneric(value) ? inputFor(element) : Optional.empty());
        if (input.isPresent()) {
            return controls.put(control, input.get());
        }
        Phrase bare = value.withoutLeading(words("article").and(Words.of("date")));
        if (screen.isOnPage(element) && Dates.isDate(bare.text()) && !element.can(Operation.SET_VALUE)) {
            return new DatePicker(goal, controls).enter(control, bare.text());
        }
        if (screen.isDrawnSelect(element)) {
            return new Dropdown(goal, controls).choose(control, value);
        }
        if (Kind.COMBO.test(element)) {
            return option(control, value);
        }
        if (value.text().equals(element.value())) {
            return Move.NONE;
        }
        throw inputs.needed(value);
    }

    public Optional<String> inputFor(Element control) {
        Map<String, Found> pairs = InputAssignment.of(goal).pairs();
        return goal.inputs()
                .only(name ->
                        pairs.containsKey(name) && pairs.get(name).element().equals(control));
    }

    Move option(Found combo, Phrase option) {
        Element box = combo.element();
        if (Match.of(option.label(), screen.label(box.text())).score() >= Match.SAME
                && box.value() != null
                && !box.is(State.EXPANDED)) {
            return Move.NONE;
        }
        List<Element> options = screen.snapshot().descendants(box).stream()
                .filter(Kind.ITEM.or(Kind.MENU))
                .toList();
        // Some toolkits list the options only once the box is open, in a pop-up of their own.
        Predicate<Element> offered = options.isEmpty()
                ? element ->
                        goal.hasJustClicked(box) && Kind.ITEM.or(Kind.MENU).test(element) && !screen.isFolded(element)
                : options::contains;
        Optional<Found> found = goal.finder().find(option, offered);
        if (found.isPresent()) {
            return controls.choose(found.get());
        }
        if (options.isEmpty() && !goal.hasJustClicked(box)) {
            return controls.click(combo).preparing();
        }
        throw Dropdown.lacks(box, option, goal.finder().all(offered));
    }

    /** "File > Save As". A menu whose item can be used without opening it is not opened. */
    public Move path(Phrase path, int stage, Function<Found, Move> useLast) {
        return Move.through(pathStages(path, useLast), stage);
    }

    public List<Supplier<Move>> pathStages(Phrase path, Function<Found, Move> useLast) {
        List<Phrase> parts = new ArrayList<>(path.split(Token.Kind.ARROW));
        if (parts.size() < 2) {
            return List.of(() -> controls.on(path, Kind::isControl, useLast));
        }
        Phrase first = parts.get(0).withoutLeading(words("article"));
        parts.set(0, first.withoutLeading(Words.of("menu", "menu item", "menu path", "menu command", "menu bar")));
        parts.removeIf(Phrase::isEmpty);
        List<Supplier<Move>> stages = new ArrayList<>();
        for (int index = 0; index < parts.size(); index++) {
            List<Phrase> upToHere = parts.subList(0, index + 1);
            boolean isLast = index == parts.size() - 1;
            stages.add(() -> controls.on(
                    upToHere.get(upToHere.size() - 1), under(upToHere), isLast ? useLast : this::passThrough));
        }
        return stages;
    }

    private Move passThrough(Found found) {
        Element element = found.element();
        boolean listsItems = element.role() == Role.MENU
                && !screen.snapshot().children(element).isEmpty();
        return listsItems || element.is(State.EXPANDED) ? Move.NONE : controls.choose(found);
    }

    /** What the last part of a path may be: inside the part before it, where that lists its items. */
    private Predicate<Element> under(List<Phrase> parts) {
        Predicate<Element> control = Kind::isControl;
        if (parts.size() == 1) {
            boolean isMenu = !goal.finder().rank(parts.get(0), Kind.MENU).isEmpty();
            return isMenu ? Kind.MENU : control;
        }
        List<Phrase> before = parts.subList(0, parts.size() - 1);
        return new ControlFinder(screen, goal.scorer(), screen.snapshot().elements())
                .find(before.get(before.size() - 1), under(before).and(Kind.MENU))
                .map(menu -> screen.snapshot().descendants(menu.element()))
                .filter(items -> !items.isEmpty())
                .<Predicate<Element>>map(items -> items::contains)
                .orElse(control.and(element ->
                        !screen.isFolded(element) || screen.root(element).role() == Role.MENU));
    }
}

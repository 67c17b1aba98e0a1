package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.widgets.ControlActions;
import io.github.jevcua.language.internal.widgets.DatePicker;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.OptionChooser;
import io.github.jevcua.language.internal.widgets.Popup;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Clauses that ask for a state, and so do nothing where it holds already: choose, open, tick. */
final class ChoiceClauses {
    private static final Words LIST_WORDS =
            words("list").and(words("suggestion")).and(words("article")).and(Words.of("from", "in", "matching"));

    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final ControlFinder finder;

    ChoiceClauses(GoalOnScreen goal, TypedSteps steps) {
        this.goal = goal;
        this.steps = steps;
        finder = goal.finder();
    }

    Optional<Move> select(Phrase words, int stage) {
        if (words.has(Token.Kind.ARROW)) {
            return Optional.of(steps.selectAlong(words, stage));
        }
        // "Choose the country", where an input has that name.
        Optional<Move> byInput = goal.inputs()
                .named(words)
                .filter(input -> words.startsWith(words("article")) && !words.endsWith(Kind.NOUNS))
                .flatMap(input -> Optional.ofNullable(
                                InputAssignment.of(goal).pairs().get(input))
                        .map(box -> chooseInput(box, input)));
        // To open a select, or click into a field, is not to choose in it.
        return byInput.or(() -> finder.find(
                        goal.withInputValue(words),
                        control -> Kind.isControl(control) && !isNameOfATick(control) && !onlyHoldsAList(control))
                .filter(found -> !(Kind.opens(found.element()) || Kind.FIELD.test(found.element()))
                        || (words.endsWith(Kind.NOUNS) && !words.has(words("locative"))))
                .map(steps::select));
    }

    /** A page's menu that is open has all the words of its items, and is none of them. */
    private boolean onlyHoldsAList(Element item) {
        return item.role() == Role.LIST_ITEM
                && item.actions().isEmpty()
                && goal.screen().isOnPage(item)
                && goal.screen().snapshot().children(item).stream().anyMatch(part -> part.role() == Role.LIST);
    }

    /** In a list of radio buttons or check boxes, each may bear the name of the cell beside it, and stands for the row. */
    private boolean isNameOfATick(Element cell) {
        return Kind.CELL.test(cell)
                && !Kind.isCheckable(cell)
                && goal.screen().siblings(cell).stream()
                        .anyMatch(tick -> Kind.isCheckable(tick) && tick.name().equals(cell.text()));
    }

    /** An option in the select, or the field that suggests, that the words name. */
    Optional<Move> inBox(Clause clause, Phrase holder, Phrase option) {
        boolean isMenu =
                holder.has(Words.of("menu")) && !finder.rank(holder, Kind.MENU).isEmpty();
        if (isMenu || option.without(words("article")).isEmpty()) {
            return Optional.empty();
        }
        Optional<String> input = goal.inputs().meant(option);
        // What an accordion holds is no option of its header.
        Predicate<Element> holds = element -> Kind.COMBO.test(element)
                || (goal.screen().isOnPage(element)
                        && Kind.opens(element)
                        && (!Kind.BUTTON.test(element)
                                || finder.rank(
                                                clause.object().plus(clause.scope()),
                                                control -> Kind.isControl(control) && !control.equals(element))
                                        .isEmpty()))
                || (clause.verb() == Verb.CHOOSE
                        && Kind.FIELD.test(element)
                        && (input.isPresent() || Dates.isDate(option.text())));
        return finder.findSame(holder, holds)
                .flatMap(box -> input.map(name -> chooseInput(box, name)).or(() -> literal(box, option)));
    }

    /** A field that is only typed into may keep its old choice, so its option is clicked too. */
    private Move chooseInput(Found box, String input) {
        boolean suggests = goal.screen().isOnPage(box.element())
                && box.element().can(Operation.TYPE_TEXT)
                && goal.screen().snapshot().children(box.element()).isEmpty();
        return steps.enter(suggests ? Instruction.Verb.CHOOSE : Instruction.Verb.SET, box, input);
    }

    /** Gives a control a value that is no input, and so can only be picked. Empty if it would have to be typed. */
    Optional<Move> literal(Found box, Phrase value) {
        Element control = box.element();
        if (goal.screen().isOnPage(control) && Dates.isDate(value.text()) && !control.can(Operation.SET_VALUE)) {
            return Optional.of(new DatePicker(goal.run(), new ControlActions(goal.run())).enter(box, value.text()));
        }
        return Kind.opens(control)
                ? Optional.of(steps.choose(box, value))
                : Optional.of(Move.NONE).filter(none -> value.text().equals(control.value()));
    }

    /** An option of the list that is open, or of the select that the clause before named. */
    Optional<Move> offered(Clause clause, Phrase words) {
        return inOpenList(words)
                .map(option -> Kind.isCheckable(option.element()) ? steps.select(option) : steps.click(option))
                .or(() -> goal.before(clause.start())
                        .filter(last -> clause.verb() == Verb.CHOOSE
                                && List.of(Verb.OPEN, Verb.PRESS).contains(last.verb())
                                && !words.has(words("locative")))
                        .flatMap(last -> finder.findSame(last.object().plus(last.scope()), Kind.COMBO))
                        .flatMap(box -> goal.inputs()
                                .named(words)
                                .map(input -> chooseInput(box, input))
                                .or(() -> literal(box, words))));
    }

    Optional<Found> inOpenList(Phrase words) {
        List<Element> options = Popup.latest(goal.run())
                .map(popup -> OptionChooser.options(popup, goal.run()))
                .orElse(List.of());
        Phrase name = words.withoutLeading(LIST_WORDS);
        while (name.endsWith(LIST_WORDS) && !name.last().isCapitalised()) {
            name = name.withoutEnding(LIST_WORDS);
        }
        Phrase bare = name;
        return options.isEmpty() || words.has(Token.Kind.ARROW)
                ? Optional.empty()
                : steps.option(goal.withInputValue(words), options)
                        .or(() -> bare.isEmpty() ? Optional.empty() : steps.option(bare, options));
    }

    Optional<Move> open(Clause clause, Phrase words, int stage) {
        if (words.has(Token.Kind.ARROW)) {
            return select(words, stage);
        }
        boolean isTheApp = goal.clauses().get(0).equals(clause)
                && !words.has(Words.of("menu", "tab", "dialog"))
                && goal.scorer().isBackground(words)
                && finder.findSame(words, Kind.TAB.or(Kind.LINK).or(Kind.BUTTON))
                        .isEmpty();
        return isTheApp
                ? Optional.of(Move.NONE)
                : finder.find(goal.withInputValue(words), Kind::isControl).map(found -> {
                    Element element = found.element();
                    if (element.is(State.EXPANDABLE)) {
                        return element.is(State.EXPANDED) ? Move.NONE : steps.click(found);
                    }
                    boolean isEntry =
                            Kind.ITEM.test(element) && element.can(Operation.DOUBLE_CLICK) && !Kind.takesInput(element);
                    return isEntry && clause.said().is(Words.of("open"))
                            ? steps.on(Instruction.Verb.DOUBLE_CLICK, found, "")
                            : steps.select(found);
                });
    }

    Optional<Move> tick(Instruction.Verb verb, Phrase words, int stage) {
        if (words.has(Token.Kind.ARROW)) {
            return Optional.of(steps.along(verb, words, stage));
        }
        Phrase target = goal.withInputValue(words);
        // Not every toolkit says that a menu item has a tick.
        return finder.find(target, Kind::isCheckable)
                .or(() -> finder.find(target, element -> element.role() == Role.MENU_ITEM))
                .map(box -> steps.on(verb, box, ""));
    }
}

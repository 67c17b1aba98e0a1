package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.GoalPosition;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.Dropdown;
import io.github.jevcua.local.internal.widgets.Popup;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** After typing into a field that suggests, waits for its suggestions and takes the one that was typed. */
final class Suggestions {
    private static final int MOST_WAITS = 3;

    private final GoalOnScreen goal;
    private final ControlActions controls;

    Suggestions(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
    }

    /** The text that the last action typed, if it did. */
    static Optional<String> typed(GoalOnScreen goal) {
        return goal.lastAction()
                .map(Step::action)
                .filter(Action.Type.class::isInstance)
                .map(action -> goal.inputs().value(((Action.Type) action).input()));
    }

    /** @param next the clause that acts next, which may choose a suggestion itself */
    Move settle(Optional<Clause> next) {
        Optional<String> typed = typed(goal).filter(text -> !text.isBlank() && !Dates.isDate(text));
        boolean mustPick = typed.isPresent() && isToldToPick();
        Optional<Popup> latest = typed.flatMap(text -> Popup.latest(goal)
                .or(() -> goal.lastAction()
                        .filter(step -> mustPick)
                        .flatMap(Step::target)
                        .flatMap(field -> Popup.of(goal, field))));
        if (latest.isEmpty()
                || next.filter(clause -> clause.object().has(words("key.ENTER")))
                        .isPresent()) {
            return Move.NONE;
        }
        Popup popup = latest.get();
        Element field = goal.lastAction().flatMap(Step::target).orElseThrow();
        boolean isOwn = field.id().equals(popup.opener().id());
        boolean searchesList = !isOwn && (Kind.COMBO.test(popup.opener()) || isSearch(field));
        if (!(isOwn || searchesList) || (isOwn && next.isEmpty() && !isToBeChosen(typed.get()))) {
            return Move.NONE;
        }
        PickClauses picking = new PickClauses(goal, controls);
        List<Element> options = Dropdown.options(popup, goal);
        if (next.filter(clause -> picking.picks(clause, options)).isPresent()
                || ((isOwn || Kind.BUTTON.test(popup.opener())) && isSearch(field) && isToldToSearch())) {
            return Move.NONE;
        }
        Optional<Found> match = isOwn
                ? completing(typed.get(), options, goal)
                : goal.finder().find(Phrase.literal(typed.get()), options::contains);
        if (match.isPresent()) {
            return new Dropdown(goal, controls).take(match.get());
        }
        if (mayStillCome()) {
            return Move.of(new Action.Wait());
        }
        boolean saysNone =
                popup.parts().stream().anyMatch(part -> Lexer.read(part.text()).startsWith(Words.of("no", "nothing")));
        boolean isListed = goal.screen().snapshot().descendants(field).stream()
                .anyMatch(option -> option.name().equals(typed.get()));
        if (searchesList || saysNone || !options.isEmpty() || (mustPick && !isListed)) {
            throw Dropdown.lacks(popup.opener(), Phrase.literal(typed.get()), options);
        }
        return Move.NONE;
    }

    /** As {@link #matching}, for what was typed. Among several suggestions, "York" does not mean "New York". */
    static Optional<Found> completing(String typed, List<Element> options, GoalOnScreen goal) {
        List<String> terms = goal.screen().label(typed).terms();
        return matching(typed, options, goal)
                .filter(found -> options.size() == 1
                        || goal.screen().names(found.element()).stream()
                                .anyMatch(name ->
                                        Collections.indexOfSubList(name.label().terms(), terms) == 0));
    }

    /** The suggestion that is the text, or else the only one that has it as whole words. */
    static Optional<Found> matching(String text, List<Element> options, GoalOnScreen goal) {
        Phrase wanted = Phrase.literal(text);
        return goal.finder().find(wanted, options::contains).or(() -> {
            List<Element> having = options.stream()
                    .filter(option -> !Lexer.read(option.name()).startsWith(words("suggestion.not")))
                    .filter(option -> goal.screen().names(option).stream()
                            .flatMap(name -> name.label().terms().stream())
                            .toList()
                            .containsAll(wanted.label().terms()))
                    .toList();
            if (having.size() > 1) {
                throw ControlFinder.ambiguous(wanted, having);
            }
            return having.stream().findFirst().map(option -> Found.only(option, 0.8));
        });
    }

    /** A goal that ends with typing leaves the choice to the next goal, unless it asks for the value itself. */
    private boolean isToBeChosen(String text) {
        return goal.before(GoalPosition.after(goal.steps()).position())
                        .filter(clause -> clause.verb() == Verb.CHOOSE)
                        .isPresent()
                || goal.situation().subtask().verification().stream()
                        .anyMatch(criterion -> criterion.contains(text)
                                && !Lexer.read(criterion)
                                        .has(words("suggestion").and(words("list"))));
    }

    /** "Choose Bern in City" asks for an option. "Choose a password" only asks for typing. */
    static boolean namesAnOption(Phrase.Cut cut) {
        return !cut.before().isEmpty()
                && cut.at().is(Words.of("in", "from", "under", "for", "as"))
                && !cut.before().startsWith(Words.of("a", "an"));
    }

    /** A field that is only typed into may keep its old choice. */
    private boolean isToldToPick() {
        return goal.before(GoalPosition.after(goal.steps()).position())
                        .filter(clause -> clause.verb() == Verb.CHOOSE
                                && !clause.said().startsWith(Words.of("answer", "respond", "reply")))
                        .filter(clause -> GoalPosition.after(goal.steps()
                                                .subList(
                                                        0,
                                                        goal.steps()
                                                                .lastIndexOf(goal.lastAction()
                                                                        .orElseThrow())))
                                        .position()
                                < clause.end())
                        .filter(clause -> clause
                                .scopedObject()
                                .cuts(words("locative").and(Words.of("as")))
                                .stream()
                                .anyMatch(Suggestions::namesAnOption))
                        .isPresent()
                && goal.lastAction()
                        .flatMap(Step::target)
                        .filter(field -> !Kind.RANGE.test(field))
                        .isPresent();
    }

    private static boolean isSearch(Element field) {
        return Lexer.read(field.name()).has(words("search"))
                || Lexer.read(field.description()).is(words("search"));
    }

    /** A query is free text, unless the goal gives it as a choice. */
    private boolean isToldToSearch() {
        return goal.before(GoalPosition.after(goal.steps()).position())
                .filter(clause -> clause.verb() == Verb.CHOOSE
                        || (clause.verb() == Verb.SET && !clause.object().has(words("search"))))
                .isEmpty();
    }

    private boolean mayStillCome() {
        List<Step> steps = goal.steps();
        int waits = steps.size() - 1 - steps.lastIndexOf(goal.lastAction().orElseThrow());
        return waits == 0
                || (waits < MOST_WAITS && !steps.get(steps.size() - 1).changes().isEmpty());
    }
}

package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.Popup;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.GoalPosition;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.List;
import java.util.Optional;

/** After typing into a field that suggests, makes a choose step of it, unless the goal picks or searches itself. */
final class Suggestions {
    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final ChoiceClauses choices;

    Suggestions(GoalOnScreen goal, TypedSteps steps, ChoiceClauses choices) {
        this.goal = goal;
        this.steps = steps;
        this.choices = choices;
    }

    /** @param next the clause that acts next */
    Move settle(Optional<Clause> next) {
        Optional<Popup> popup = Popup.latest(goal.run());
        Step last = goal.run().lastAction().orElse(null);
        if (popup.isEmpty()
                || last == null
                || !(last.action() instanceof Action.Type typing)
                || isPartOfAChoice(last)) {
            return Move.NONE;
        }
        Element field = goal.screen().snapshot().find(typing.target()).orElse(null);
        String text = goal.inputs().value(typing.input());
        if (field == null || text.isBlank() || Dates.isDate(text) || isLeftOpen(field, text, next)) {
            return Move.NONE;
        }
        if (!field.id().equals(popup.get().opener().id())) {
            // The field searches the list of another control, or has nothing to do with it.
            return choices.inOpenList(Phrase.literal(text)).map(steps::click).orElse(Move.NONE);
        }
        boolean hasWaited = goal.steps().get(goal.steps().size() - 1).action() instanceof Action.Wait;
        // A field that suggests nothing takes any text.
        return hasWaited && popup.get().parts().isEmpty()
                ? Move.NONE
                : steps.enter(Instruction.Verb.CHOOSE, Found.only(field, 1), typing.input());
    }

    /** A choose step opens its list, types to search it, and then goes on by itself. */
    private boolean isPartOfAChoice(Step typing) {
        List<Step> before = goal.run().preparations().stream()
                .takeWhile(step -> !step.equals(typing))
                .toList();
        return before.stream()
                .skip(Math.max(0, before.size() - 1))
                .anyMatch(step -> step.action() instanceof Action.Click
                        && step.target().filter(Kind::opens).isPresent());
    }

    /** A query is free text. A goal that ends with typing leaves the choice to the next, unless a criterion names the text. */
    private boolean isLeftOpen(Element field, String text, Optional<Clause> next) {
        boolean isTyped = goal.before(GoalPosition.after(goal.steps()).position())
                .filter(clause -> clause.verb() == Verb.SET)
                .isEmpty();
        if (isTyped && Lexer.read(field.name()).has(words("search"))) {
            return true;
        }
        return next.map(clause -> clause.object().has(words("key.ENTER"))
                        || (clause.points()
                                && (clause.object().has(words("suggestion"))
                                        || choices.inOpenList(clause.object()).isPresent())))
                .orElseGet(() -> goal.situation().subtask().verification().stream()
                        .noneMatch(criterion -> criterion.contains(text)
                                && !Lexer.read(criterion)
                                        .has(words("suggestion").and(words("list")))));
    }
}

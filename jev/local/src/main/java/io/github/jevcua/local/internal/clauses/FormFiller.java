package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Prohibitions;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Enters several inputs for one clause, or for none: each goes to the field that bears its name. */
final class FormFiller {
    private static final Words ALL_INPUTS = words("input.all")
            .and(words("input.filler"))
            .and(words("article"))
            .and(words("preposition"))
            .and(words("position"))
            .and(Words.of("using"));

    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final Prohibitions prohibitions;

    FormFiller(GoalOnScreen goal, TypedSteps steps, Prohibitions prohibitions) {
        this.goal = goal;
        this.steps = steps;
        this.prohibitions = prohibitions;
    }

    /** For "the form", "all fields" and "both readings". Empty for other words. */
    Optional<Move> fill(Clause clause, Phrase words) {
        if (!words.isEmpty() && goal.inputs().named(words).isPresent()) {
            return Optional.empty();
        }
        Phrase rest = words.without(ALL_INPUTS);
        boolean namesTheForm = rest.size() <= 2
                && words.from(rest.size() + 1 < words.size() ? rest.size() + 1 : 0)
                        .word(0)
                        .equals("form");
        if ((words.isEmpty() && clause.verb() == Verb.FILL)
                || (words.has(words("input.all"))
                        && (namesTheForm || rest.isEmpty() || goal.scorer().isBackground(rest)))) {
            return Optional.of(fillAll(clause));
        }
        List<String> group = goal.inputs().group(words);
        return group.isEmpty()
                ? Optional.empty()
                : Optional.of(first(group.stream()
                        .filter(input -> !goal.run().hasEntered(input))
                        .map(input ->
                                put(new FieldFinder(goal).forInput(input, Phrase.EMPTY, clause.scope()), input))));
    }

    /** Enters each input that no later clause speaks for. One that fits no field stops the form before it is begun. */
    Move fillAll(Clause clause) {
        if (goal.inputs().names().isEmpty()) {
            throw goal.inputs().needed(clause.object());
        }
        InputAssignment assignment = InputAssignment.of(goal);
        List<Move> moves = new ArrayList<>();
        for (String input : pending().toList()) {
            Found field = assignment.pairs().get(input);
            boolean isLater = goal.after(clause).stream()
                    .anyMatch(next -> goal.inputs().mention(next.whole(), input)
                            || (next.verb() == Verb.FILL && next.object().has(words("input.all"))));
            if (field == null && !isLater && !wasClicked(input)) {
                if (goal.inputs().names().size() > 1 && !assignment.rivals().containsKey(input)) {
                    throw new Abstention(
                            ReasonCode.NO_MATCH,
                            "No field fits the input " + Text.quote(input)
                                    + ". Name it after its field's label, or give steps.",
                            goal.finder().all(InputAssignment.fillable(goal)));
                }
                field = new FieldFinder(goal).forInput(input, Phrase.EMPTY, Phrase.EMPTY);
            }
            if (field != null && !prohibitions.covers(field.element())) {
                moves.add(put(field, input));
            }
        }
        return first(moves.stream());
    }

    /** Inputs that the goal never mentions are there to be entered, where a field bears their name. */
    Move fillUnmentioned() {
        List<String> unmentioned = pending()
                .filter(input -> !goal.inputs().mention(goal.wording(), input))
                .toList();
        return unmentioned.isEmpty()
                ? Move.NONE
                : first(InputAssignment.of(goal).pairs().entrySet().stream()
                        .filter(pair -> unmentioned.contains(pair.getKey())
                                && isUntouched(pair.getValue().element()))
                        .map(pair -> put(pair.getValue(), pair.getKey())));
    }

    private Stream<String> pending() {
        return goal.inputs().names().stream()
                .filter(input -> !goal.run().hasEntered(input) && !prohibitions.excepts(input));
    }

    /** A select that a page draws may not show its choice. A click that followed its opening has made it. */
    private Move put(Found field, String input) {
        Action opening = new Action.Click(field.element().id());
        boolean hasChosen = goal.screen().isDrawnSelect(field.element())
                && !Dates.isDate(goal.inputs().value(input))
                && goal.run().preparations().stream()
                        .map(Step::action)
                        .dropWhile(action -> !action.equals(opening))
                        .anyMatch(action -> action instanceof Action.Click && !action.equals(opening));
        return hasChosen ? Move.NONE : steps.enter(Instruction.Verb.SET, field, input);
    }

    private boolean wasClicked(String input) {
        return goal.targets()
                .anyMatch(target -> target.name().equalsIgnoreCase(goal.inputs().value(input)));
    }

    private boolean isUntouched(Element field) {
        return !prohibitions.covers(field)
                && !field.is(State.DISABLED)
                && goal.targets().noneMatch(target -> target.id().equals(field.id()));
    }

    private static Move first(Stream<Move> moves) {
        return moves.filter(move -> move.act() != null)
                .findFirst()
                .orElse(Move.NONE)
                .preparing();
    }
}

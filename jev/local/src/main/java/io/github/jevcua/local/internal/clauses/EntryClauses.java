package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.match.Prohibitions;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.Meaning;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** Clauses that put one input into one control, or clear it. */
final class EntryClauses {
    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final Prohibitions prohibitions;
    private final FieldFinder fields;

    EntryClauses(GoalOnScreen goal, TypedSteps steps, Prohibitions prohibitions) {
        this.goal = goal;
        this.steps = steps;
        this.prohibitions = prohibitions;
        fields = new FieldFinder(goal);
    }

    Optional<Move> enter(Instruction.Verb verb, Meaning meaning) {
        Phrase value = meaning.value();
        Optional<String> input =
                value.isEmpty() ? Optional.empty() : goal.inputs().meant(value);
        if (meaning.target().isEmpty()) {
            return input.map(name -> put(verb, fields.forInput(name, value, meaning.place()), name));
        }
        // "The email into Email" is not all the name of a field.
        boolean hidesAnInput = value.isEmpty()
                && meaning.target().cuts(words("preposition")).stream()
                        .anyMatch(cut -> goal.inputs().named(cut.before()).isPresent());
        if (hidesAnInput || (input.isEmpty() && !Inputs.isGeneric(value) && verb == Instruction.Verb.APPEND)) {
            return Optional.empty();
        }
        Optional<Found> field = fields.find(meaning.placedTarget());
        if (field.isEmpty()) {
            return input.flatMap(name ->
                    tickBox(meaning, name).or(() -> inPlace(meaning, name)).map(found -> put(verb, found, name)));
        }
        Element control = field.get().element();
        // A slider's "75%" is the input 75. "The text" is the input that belongs to the field.
        List<BigDecimal> numbers = Numbers.in(value.text());
        return input.or(() -> goal.inputs()
                        .only(name -> Kind.RANGE.test(control)
                                && numbers.size() == 1
                                && Numbers.in(goal.inputs().value(name)).equals(numbers)))
                .or(() -> Inputs.isGeneric(value) ? InputAssignment.of(goal).inputFor(control) : Optional.empty())
                .map(name -> put(verb, field.get(), name))
                .or(() -> value.isEmpty()
                        ? Optional.empty()
                        : new ChoiceClauses(goal, steps).literal(field.get(), value));
    }

    /** A box takes an input such as "yes". */
    private Optional<Found> tickBox(Meaning meaning, String input) {
        return Inputs.truth(goal.inputs().value(input))
                .flatMap(on -> goal.finder().find(meaning.placedTarget(), Kind.TOGGLE));
    }

    /** "Into the box" and "in the Shipping section" say where to look, and leave the field to the input's name. */
    private Optional<Found> inPlace(Meaning meaning, String input) {
        Phrase place = meaning.placedTarget().without(words("article"));
        if (PlainDescriptions.names(meaning.target()).isEmpty()
                && goal.scorer().isBackground(place.without(Kind.FIELD.nouns()))) {
            return Optional.of(fields.forInput(input, meaning.value(), meaning.place(), place.is(Kind.FIELD.nouns())));
        }
        return meaning.target().endsWith(words("container").and(words("surface")))
                ? goal.finder()
                        .findSame(
                                Lexer.read(input.replace('_', ' ') + " in").plus(meaning.placedTarget()),
                                InputAssignment.fillable(goal))
                : Optional.empty();
    }

    private Move put(Instruction.Verb verb, Found field, String input) {
        Element control = field.element();
        boolean appends =
                verb == Instruction.Verb.APPEND || (control.is(State.MULTILINE) && prohibitions.keepsExistingText());
        return steps.enter(appends ? Instruction.Verb.APPEND : Instruction.Verb.SET, field, input);
    }

    /** Only an input can be entered, so without an empty one the text is deleted with keys. */
    Optional<Move> clear(Phrase target, int stage) {
        return fields.find(target)
                .map(field -> goal.inputs()
                        .only(name -> goal.inputs().value(name).isEmpty())
                        .map(blank -> steps.enter(Instruction.Verb.SET, field, blank))
                        .orElseGet(() -> Move.through(
                                List.of(() -> pressIn(field, "MOD+A"), () -> pressIn(field, "BACKSPACE")), stage)));
    }

    private Move pressIn(Found field, String chord) {
        return steps.on(
                Instruction.Verb.PRESS,
                field,
                Keys.offered(Chord.parse(chord), goal).toString());
    }

    /** Why no meaning of the clause fits: its field is not there, or its text is no input. */
    Abstention lacking(Clause clause, List<Meaning> meanings) {
        List<Meaning> valued = meanings.stream()
                .filter(meaning -> meaning.intent() == Meaning.Intent.SET || meaning.intent() == Meaning.Intent.APPEND)
                .filter(meaning -> !meaning.value().isEmpty())
                .toList();
        for (Meaning meaning : valued) {
            boolean hasField = meaning.target().isEmpty()
                    || fields.find(meaning.placedTarget()).isPresent();
            if (goal.inputs().meant(meaning.value()).isPresent() || !hasField) {
                return goal.finder().missing(meaning.placedTarget(), Kind::takesInput);
            }
        }
        return valued.isEmpty()
                ? goal.finder().missing(clause.object(), Kind::isControl)
                : goal.inputs().needed(valued.get(0).value());
    }
}

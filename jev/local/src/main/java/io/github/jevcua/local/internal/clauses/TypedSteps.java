package io.github.jevcua.local.internal.clauses;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.InputReferences;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.steps.StepGrounder;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.RunScreen;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Keys;
import io.github.jevcua.local.internal.parse.GoalParser;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes a typed step of what a clause was found to mean, and has {@link StepGrounder} carry it out. A control that the
 * English has settled goes by an id. A menu's item or a list's option goes by its words, as it may not be there yet.
 */
final class TypedSteps {
    private static final String SETTLED = "#e1";
    private static final int LONGEST_LABEL = 1_000;
    private static final double PART_OF_A_SUGGESTION = 0.8;

    private final GoalOnScreen goal;

    TypedSteps(GoalOnScreen goal) {
        this.goal = goal;
    }

    Move click(Found control) {
        return on(Instruction.Verb.CLICK, control, "");
    }

    /** Clicks, unless it is chosen already. */
    Move select(Found control) {
        return scored(grounder(control).select(Instruction.click(SETTLED), 0), control);
    }

    Move enter(Instruction.Verb verb, Found field, String input) {
        String reference = InputReferences.to(input);
        if (!InputReferences.whole(reference).equals(Optional.of(input))) {
            throw new Abstention(
                    ReasonCode.NEEDS_INPUT, "No step can name the input " + Text.quote(input) + ". Rename it.");
        }
        // A radio button is found by the input's value, so there is nothing left to enter.
        return Kind.RADIO.test(field.element()) ? select(field) : on(verb, field, reference);
    }

    Move choose(Found box, Phrase option) {
        return on(Instruction.Verb.CHOOSE, box, literal(option));
    }

    Move press(Chord chord) {
        return grounder(null).next(Instruction.press(Keys.offered(chord, goal).toString()), 0);
    }

    Move on(Instruction.Verb verb, Found control, String value) {
        return scored(grounder(control).next(Instruction.of(verb, SETTLED, value), 0), control);
    }

    /** For a path such as "File > Save As". */
    Move along(Instruction.Verb verb, Phrase path, int stage) {
        return grounder(null).next(Instruction.of(verb, literal(path), ""), stage);
    }

    Move selectAlong(Phrase path, int stage) {
        return grounder(null).select(Instruction.click(literal(path)), stage);
    }

    /** The option that the words describe or, if they were just typed, the only suggestion that begins with them. */
    Optional<Found> option(Phrase words, List<Element> options) {
        return goal.finder().find(words, options::contains).or(() -> {
            boolean wasTyped = goal.inputs()
                    .withValue(words.text(), Phrase.EMPTY)
                    .filter(goal.run()::hasEntered)
                    .isPresent();
            List<Element> having = options.stream()
                    .filter(option -> wasTyped && LabelText.holds(option.name(), words.text()))
                    .toList();
            if (having.size() > 1) {
                throw ControlFinder.ambiguous(words, having);
            }
            // Among several suggestions, "York" does not mean "New York".
            return having.stream()
                    .filter(option -> LabelText.words(option.name()).startsWith(LabelText.words(words.text())))
                    .findFirst()
                    .map(option -> Found.only(option, PART_OF_A_SUGGESTION));
        });
    }

    private StepGrounder grounder(@Nullable Found settled) {
        RunScreen.Resolver resolver = (sought, candidates) -> {
            boolean isValue = goal.inputs().withValue(sought, Phrase.EMPTY).isPresent();
            return (sought.equals(SETTLED)
                            ? Optional.ofNullable(settled)
                            : option(isValue ? Phrase.literal(sought) : Lexer.read(sought), candidates))
                    .map(Found::element);
        };
        return new StepGrounder(goal.run().resolvedBy(resolver), false);
    }

    /** An action is only as sure as the match that chose its control. */
    private static Move scored(Move move, Found control) {
        Decision.Act act = move.act();
        return act != null
                        && act.action() instanceof Action.Targeted action
                        && action.target().equals(control.element().id())
                ? new Move(Move.of(action, control).act(), move.next())
                : move;
    }

    /** A step would take a reference or an id in the goal's words for one of its own. */
    private static String literal(Phrase words) {
        String text = words.text();
        if (text.isBlank() || text.length() > LONGEST_LABEL || text.contains("${") || text.contains(SETTLED)) {
            throw GoalParser.notUnderstood(words);
        }
        return text;
    }
}

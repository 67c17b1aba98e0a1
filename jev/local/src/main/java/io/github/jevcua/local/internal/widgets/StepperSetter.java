package io.github.jevcua.local.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Inputs;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.GoalPosition;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Clauses for a stepper: "set Adults to 3", "increase the quantity by 2". */
public final class StepperSetter {
    private final GoalOnScreen goal;
    private final ControlActions controls;

    public StepperSetter(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
    }

    /** Empty if the clause is about no stepper. */
    public Optional<Move> move(Clause clause, int stage) {
        Phrase words = clause.object()
                .cut(words("means"))
                .filter(cut -> cut.after().has(words("stepper.means")))
                .map(Phrase.Cut::before)
                .orElse(clause.object());
        for (Phrase.Cut cut : readings(words, clause)) {
            Phrase value = cut.after().before(Words.of("for", "in"));
            Phrase what = cut.before()
                    .before(Words.of("from"))
                    .plus(cut.after().from(value.size()))
                    .plus(clause.scope());
            Optional<String> input = goal.inputs()
                    .named(value)
                    .or(() -> Inputs.isGeneric(value)
                            ? goal.inputs().named(what).or(() -> goal.inputs().named(what.without(Stepper.FILLER)))
                            : Optional.empty());
            String amount = input.map(goal.inputs()::value)
                    .orElse(String.join("", value.label().terms()));
            Optional<Stepper> found = amount.matches("\\d{1,2}")
                    ? Stepper.find(what, goal.screen()).filter(stepper -> !namesAnotherField(what, stepper))
                    : Optional.empty();
            if (found.isPresent()) {
                int number = Integer.parseInt(amount);
                return cut.at().is(Words.of("by"))
                        ? by(number, found.get(), clause.said(), stage)
                        : Optional.of(to(number, found.get(), input));
            }
        }
        return Optional.empty();
    }

    /** What is counted, and then how many: "Adults to 3", "3 adults", or "the adults" with an input of that name. */
    private static List<Phrase.Cut> readings(Phrase words, Clause clause) {
        List<Phrase.Cut> cuts = words.cuts(Words.of("to", "by", "up to", "down to", "="));
        if (!cuts.isEmpty() || words.isEmpty()) {
            return clause.verb() == Verb.SET ? cuts : List.of();
        }
        // "Increase 2 adults" gives no end.
        if (clause.said().is(words("stepper.plus").and(words("stepper.minus")))) {
            return List.of();
        }
        Phrase.Cut named = new Phrase.Cut(words, Phrase.EMPTY, Phrase.EMPTY);
        return words.size() == 2
                ? List.of(new Phrase.Cut(words.from(1), Phrase.EMPTY, words.upTo(1)), named)
                : List.of(named);
    }

    private Optional<Move> by(int times, Stepper stepper, Phrase verb, int stage) {
        boolean up = verb.is(words("stepper.plus"));
        Supplier<Move> click = () -> controls.click(Found.only(up ? stepper.plus() : stepper.minus(), 1));
        return up || verb.is(words("stepper.minus"))
                ? Optional.of(Move.through(Collections.nCopies(times, click), stage))
                : Optional.empty();
    }

    private Move to(int number, Stepper stepper, Optional<String> input) {
        return input.filter(name -> stepper.number().can(Operation.TYPE_TEXT))
                .map(name -> controls.put(Found.only(stepper.number(), 1), name))
                .orElseGet(() -> toward(stepper, number));
    }

    private boolean namesAnotherField(Phrase words, Stepper stepper) {
        List<Element> named = goal.finder().rank(words, Kind::takesInput).stream()
                .filter(fit -> fit.label() >= Match.SAME)
                .map(Scorer.Fit::element)
                .toList();
        return !named.isEmpty() && !named.contains(stepper.number());
    }

    /** One click toward the number; none once it is there. */
    public Move toward(Stepper stepper, int wanted) {
        if (stepper.count() == wanted) {
            return Move.NONE;
        }
        Element button = wanted > stepper.count() ? stepper.plus() : stepper.minus();
        Optional<Stepper> before = goal.lastAction()
                .filter(step -> Popup.isOn(step, stepper.plus(), goal.screen())
                        || Popup.isOn(step, stepper.minus(), goal.screen()))
                .filter(step ->
                        step.memo().equals(GoalPosition.after(goal.steps()).memo()))
                .flatMap(step -> Stepper.on(new Screen(step.before())).stream()
                        .filter(then -> then.plus().id().equals(stepper.plus().id()))
                        .findFirst());
        if (before.filter(then ->
                        then.count() == stepper.count() || (then.count() < wanted) != (stepper.count() < wanted))
                .isPresent()) {
            throw new Abstention(
                    ReasonCode.OBSTACLE,
                    "The count stands at " + stepper.count() + ", and its buttons do not bring it to " + wanted
                            + ". Give another number.",
                    List.of(button));
        }
        return controls.click(Found.only(button, 1)).preparing();
    }
}

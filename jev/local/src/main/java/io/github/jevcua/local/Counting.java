package io.github.jevcua.local;

import static io.github.jevcua.local.Vocabulary.words;

import io.github.jevcua.core.Operation;
import io.github.jevcua.local.Finder.Found;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Clauses for a stepper: "set Adults to 3", "increase the quantity by 2". */
final class Counting {
    private final Turn turn;
    private final Hands hands;

    Counting(Turn turn, Hands hands) {
        this.turn = turn;
        this.hands = hands;
    }

    /** Empty if there is no such stepper, or the number can be typed. */
    Optional<Move> move(Clause clause, int stage) {
        Phrase words = clause.object()
                .cut(words("means"))
                .filter(cut -> cut.after().has(words("stepper.means")))
                .map(Phrase.Cut::before)
                .orElse(clause.object());
        for (Phrase.Cut cut : turn.screen().isPage()
                ? words.cuts(Words.of("to", "by", "up to", "down to", "="))
                : List.<Phrase.Cut>of()) {
            Phrase value = cut.after().before(Words.of("for", "in"));
            Optional<String> input = turn.inputs().named(value);
            String amount = input.map(turn.inputs()::value)
                    .orElse(String.join("", value.label().terms()));
            Phrase what = cut.before()
                    .before(Words.of("from"))
                    .plus(cut.after().from(value.size()))
                    .plus(clause.scope());
            Optional<Stepper> found = amount.matches("\\d{1,2}") ? Stepper.find(what, turn.screen()) : Optional.empty();
            if (found.isEmpty()) {
                continue;
            }
            Stepper stepper = found.get();
            if (cut.at().is(Words.of("by"))) {
                boolean up = clause.said().is(words("stepper.plus"));
                Supplier<Move> click = () -> hands.click(Found.only(up ? stepper.plus() : stepper.minus(), 1));
                return Optional.of(clause.said())
                        .filter(verb -> up || verb.is(words("stepper.minus")))
                        .map(verb -> Move.through(Collections.nCopies(Integer.parseInt(amount), click), stage));
            }
            return Optional.of(input.filter(name -> stepper.number().can(Operation.TYPE_TEXT))
                    .map(name -> hands.put(Found.only(stepper.number(), 1), name))
                    .orElseGet(() -> stepper.toward(Integer.parseInt(amount), turn, hands)));
        }
        return Optional.empty();
    }
}

package io.github.jevcua.local;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Plainer;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.language.internal.match.Unsure;
import io.github.jevcua.language.internal.values.Numbers;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;

/** "Click it until ...", for the buttons that are safe to repeat: a calendar's, a stepper's and a pager's. */
final class Repeating {
    static final Words UNTIL = Words.of("until");

    private final Turn turn;
    private final Hands hands;

    Repeating(Turn turn, Hands hands) {
        this.turn = turn;
        this.hands = hands;
    }

    static boolean isAllowed(Verb verb, Phrase.Cut cut) {
        return verb == Verb.PRESS
                && cut.at().is(UNTIL)
                && Lexer.read(cut.before().text()).has(words("repeatable"));
    }

    /** The row that such a clause brings into view. */
    static Optional<Phrase> sought(Clause clause) {
        return clause.object()
                .cut(UNTIL)
                .filter(cut -> isAllowed(clause.verb(), cut))
                .map(cut -> Plainer.names(cut.after()))
                .filter(name -> !name.isEmpty());
    }

    /** @param cut the words for the button, and the condition */
    Move until(Phrase.Cut cut) {
        Screen screen = turn.screen();
        Phrase condition = cut.after();
        Optional<YearMonth> month = DayPicking.monthIn(condition);
        List<MonthSheet> sheets = month.isPresent() ? MonthSheet.on(screen) : List.of();
        if (!sheets.isEmpty()) {
            return new DatePicker(turn, hands).turnTo(sheets, month.orElseThrow());
        }
        Phrase button = cut.before().without(Words.of("repeatedly"));
        List<BigDecimal> numbers = Numbers.in(condition.text());
        List<Stepper> steppers = numbers.size() == 1 ? Stepper.on(screen) : List.of();
        Optional<Stepper> stepper = steppers.isEmpty()
                ? Optional.empty()
                : turn.finder()
                        .find(button, Kind.BUTTON)
                        .flatMap(found -> steppers.stream()
                                .filter(each -> each.plus().equals(found.element())
                                        || each.minus().equals(found.element()))
                                .filter(each -> each.isCountedBy(condition))
                                .findFirst());
        if (stepper.isPresent()) {
            return new Counting(turn, hands)
                    .toward(stepper.get(), numbers.get(0).intValue());
        }
        Phrase name = Plainer.names(condition);
        if (name.isEmpty()
                || !Lexer.read(button.text()).has(Words.of("next", "more", "›"))
                || condition.has(words("negation").and(words("state.gone")))
                || !screen.isPage()) {
            throw new Unsure(
                    ReasonCode.NO_MATCH,
                    "I do not understand " + Text.quote(cut.rest().text()) + ". Say how many times to press.");
        }
        return screen.hasNameWith(name.label().terms())
                ? Move.NONE
                : new Paging(turn).onward(name).orElseThrow(() -> turn.finder().missing(name, Kind.ITEM));
    }
}

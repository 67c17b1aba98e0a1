package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.DatePicker;
import io.github.jevcua.local.internal.widgets.MonthSheet;
import io.github.jevcua.local.internal.widgets.PageTurner;
import io.github.jevcua.local.internal.widgets.StepperSetter;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;

/** "Click it until ...", for the buttons that are safe to repeat: a calendar's, a stepper's and a pager's. */
final class RepeatClauses {
    private final GoalOnScreen goal;
    private final ControlActions controls;

    RepeatClauses(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        this.controls = controls;
    }

    /** @param cut the words for the button, and the condition */
    Move until(Phrase.Cut cut) {
        Screen screen = goal.screen();
        Phrase condition = cut.after();
        Optional<YearMonth> month = CalendarClauses.monthIn(condition);
        List<MonthSheet> sheets = month.isPresent() ? MonthSheet.on(screen) : List.of();
        if (!sheets.isEmpty()) {
            return new DatePicker(goal, controls).turnTo(sheets, month.orElseThrow());
        }
        Phrase button = cut.before().without(Words.of("repeatedly"));
        List<BigDecimal> numbers = Numbers.in(condition.text());
        List<Stepper> steppers = numbers.size() == 1 ? Stepper.on(screen) : List.of();
        Optional<Stepper> stepper = steppers.isEmpty()
                ? Optional.empty()
                : goal.finder()
                        .find(button, Kind.BUTTON)
                        .flatMap(found -> steppers.stream()
                                .filter(each -> each.plus().equals(found.element())
                                        || each.minus().equals(found.element()))
                                .filter(each -> each.isCountedBy(condition))
                                .findFirst());
        if (stepper.isPresent()) {
            return new StepperSetter(goal, controls)
                    .toward(stepper.get(), numbers.get(0).intValue());
        }
        Phrase name = PlainDescriptions.names(condition);
        if (name.isEmpty()
                || !Lexer.read(button.text()).has(Words.of("next", "more", "›"))
                || condition.has(words("negation").and(words("state.gone")))
                || !screen.isPage()) {
            throw new Abstention(
                    ReasonCode.NO_MATCH,
                    "I do not understand " + Text.quote(cut.rest().text()) + ". Say how many times to press.");
        }
        return screen.hasNameWith(name.label().terms())
                ? Move.NONE
                : new PageTurner(goal)
                        .onward(name)
                        .orElseThrow(() -> goal.finder().missing(name, Kind.ITEM));
    }
}

package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.language.internal.lexicon.Match;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Scorer;
import io.github.jevcua.language.internal.match.Stepper;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.language.internal.widgets.ControlActions;
import io.github.jevcua.language.internal.widgets.DatePicker;
import io.github.jevcua.language.internal.widgets.MonthSheet;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.StepperSetter;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.parse.Clause;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Clauses that move a stepper or a calendar: "increase Children by 2", "go to March 2027", "click day 18". */
final class CountClauses {
    private static final Pattern DAY = Pattern.compile("([1-9]\\d?)(?:st|nd|rd|th)?");
    private static final Words CALENDAR_WORDS =
            words("calendar").and(words("article")).and(words("locative"));

    private final GoalOnScreen goal;
    private final TypedSteps steps;
    private final ControlActions controls;

    CountClauses(GoalOnScreen goal, TypedSteps steps) {
        this.goal = goal;
        this.steps = steps;
        controls = new ControlActions(goal.run());
    }

    /** Up to 99, in figures, in words or as an input. */
    Optional<Integer> number(Phrase words) {
        String text = goal.inputs()
                .named(words)
                .map(goal.inputs()::value)
                .orElse(String.join(" ", words.label().terms()));
        return text.matches("\\d{1,2}") ? Optional.of(Integer.parseInt(text)) : Optional.empty();
    }

    /** Empty where a field bears the name, and can be given an input. */
    Optional<Move> set(Phrase target, Phrase value) {
        List<Element> fields = goal.finder().rank(target, Kind::takesInput).stream()
                .filter(fit -> fit.label() >= Match.SAME)
                .map(Scorer.Fit::element)
                .toList();
        return number(value)
                .flatMap(number -> Stepper.find(target, goal.screen())
                        .filter(stepper -> fields.isEmpty()
                                || (fields.contains(stepper.number())
                                        && goal.inputs().named(value).isEmpty()))
                        .map(stepper -> new StepperSetter(goal.run(), controls).toward(stepper, number)));
    }

    Optional<Move> step(Phrase target, Phrase amount, Function<Stepper, Element> button, int stage) {
        return number(amount)
                .flatMap(times -> Stepper.find(target, goal.screen())
                        .<Supplier<Move>>map(stepper -> () -> steps.click(Found.only(button.apply(stepper), 1)))
                        .map(click -> Move.through(Collections.nCopies(times, click), stage)));
    }

    /** "Click Next until March 2027 is shown", "click + until it shows 3". */
    Optional<Move> until(Phrase button, Phrase condition) {
        Optional<YearMonth> month =
                Dates.month(PlainDescriptions.names(condition).text());
        List<MonthSheet> sheets = month.isPresent() ? MonthSheet.on(goal.screen()) : List.of();
        if (!sheets.isEmpty()) {
            return month.map(wanted -> new DatePicker(goal.run(), controls).turnTo(sheets, wanted));
        }
        List<BigDecimal> numbers = Numbers.in(condition.text());
        return Stepper.on(goal.screen()).stream()
                .filter(stepper -> numbers.size() == 1 && stepper.isCountedBy(condition))
                .filter(stepper -> goal.finder()
                        .find(button, Kind.BUTTON)
                        .filter(found ->
                                List.of(stepper.plus(), stepper.minus()).contains(found.element()))
                        .isPresent())
                .findFirst()
                .map(stepper -> new StepperSetter(goal.run(), controls)
                        .toward(stepper, numbers.get(0).intValue()));
    }

    /** A date, a month or a day in a calendar that is open. */
    Optional<Move> inCalendar(Clause clause, Phrase words) {
        String text = words.without(CALENDAR_WORDS).text();
        Optional<YearMonth> month = Dates.month(text);
        Matcher day = DAY.matcher(text);
        List<MonthSheet> sheets =
                Dates.isDate(text) || month.isPresent() || day.matches() ? MonthSheet.on(goal.screen()) : List.of();
        if (sheets.isEmpty()) {
            return Optional.empty();
        }
        DatePicker picker = new DatePicker(goal.run(), controls);
        if (!day.matches()) {
            return Optional.of(
                    month.map(wanted -> picker.turnTo(sheets, wanted)).orElseGet(() -> picker.pick(sheets, text)));
        }
        // Of several months side by side, the one that the clause before turned to.
        Optional<YearMonth> said = goal.before(clause.start())
                .flatMap(last ->
                        Dates.month(PlainDescriptions.names(last.object()).text()));
        return sheets.stream()
                .filter(sheet -> sheets.size() == 1 || said.equals(Optional.of(sheet.month())))
                .flatMap(sheet -> sheet.days().stream().skip(Integer.parseInt(day.group(1)) - 1L))
                .findFirst()
                .map(picker::click);
    }
}

package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.values.Dates;
import io.github.jevcua.local.internal.match.FieldFinder;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.InputAssignment;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.widgets.ControlActions;
import io.github.jevcua.local.internal.widgets.DatePicker;
import io.github.jevcua.local.internal.widgets.MonthSheet;
import io.github.jevcua.local.internal.widgets.Popup;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Clauses about a calendar that is on screen: "go to March 2027", "click day 18", "pick the date". */
final class CalendarClauses {
    private static final Words FILLER =
            words("calendar").and(words("article")).and(words("list.filler")).and(words("locative"));
    private static final Pattern DAY = Pattern.compile("([1-9]\\d?)(?:st|nd|rd|th)?");

    private final GoalOnScreen goal;
    private final DatePicker picker;

    CalendarClauses(GoalOnScreen goal, ControlActions controls) {
        this.goal = goal;
        picker = new DatePicker(goal, controls);
    }

    /** @param what the clause's words for the date, the month or the day */
    Optional<Move> move(Clause clause, Phrase what) {
        Optional<String> input = goal.inputs()
                .named(what)
                .filter(name -> Dates.isDate(goal.inputs().value(name)));
        // With no field that the words could name, "as the start date" only says what the day is for.
        Phrase date = what.cut(Words.of("as", "for"))
                .filter(cut -> cut.before().text().matches(".*\\d.*")
                        && new FieldFinder(goal).find(cut.after()).isEmpty())
                .map(Phrase.Cut::before)
                .orElse(what);
        String text =
                input.map(goal.inputs()::value).orElse(date.without(FILLER).text());
        Optional<YearMonth> month = Dates.month(text);
        Matcher day = DAY.matcher(text);
        List<MonthSheet> sheets =
                Dates.isDate(text) || month.isPresent() || day.matches() ? MonthSheet.on(goal.screen()) : List.of();
        if (sheets.isEmpty() || input.filter(this::hasAnotherField).isPresent()) {
            return Optional.empty();
        }
        if (day.matches()) {
            return day(Integer.parseInt(day.group(1)), sheets, clause).map(picker::click);
        }
        return Optional.of(
                month.map(wanted -> picker.turnTo(sheets, wanted)).orElseGet(() -> picker.pick(sheets, text)));
    }

    /** Of several months side by side, the one that the clause before turned to. */
    private Optional<Element> day(int number, List<MonthSheet> sheets, Clause clause) {
        Optional<YearMonth> said = goal.before(clause.start()).flatMap(last -> monthIn(last.object()));
        return sheets.stream()
                .filter(sheet -> sheets.size() == 1 || said.equals(Optional.of(sheet.month())))
                .filter(sheet -> number <= sheet.days().size())
                .findFirst()
                .map(sheet -> sheet.days().get(number - 1));
    }

    private boolean hasAnotherField(String input) {
        Found field = InputAssignment.of(goal).pairs().get(input);
        return field != null
                && Popup.latest(goal)
                        .filter(open -> Kind.FIELD.test(open.opener())
                                && !open.opener().id().equals(field.element().id()))
                        .isPresent();
    }

    /** The "March 2027" among some words. */
    static Optional<YearMonth> monthIn(Phrase words) {
        return IntStream.range(0, words.size())
                .boxed()
                .flatMap(index ->
                        Stream.of(words.get(index).text(), words.get(index).text() + " " + words.word(index + 1)))
                .flatMap(text -> Dates.month(text).stream())
                .findFirst();
    }
}

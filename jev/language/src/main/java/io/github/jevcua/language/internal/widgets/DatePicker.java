package io.github.jevcua.language.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.labels.LabelText;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Dates;
import java.time.LocalDate;
import java.time.YearMonth;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Picks a date in a calendar: opens it, turns to the month, and clicks the day. */
public final class DatePicker {
    private static final Pattern OTHER_FORMAT = Pattern.compile("(?i).*\\b(dd?[-/. ]m{1,3}|mm?[-/. ]dd?)[-/. ]yy.*");
    /** How far above or below a month's title the buttons that turn it may be. */
    private static final int HEADER = 48;

    private final RunScreen run;
    private final ControlActions controls;
    private final Screen screen;

    public DatePicker(RunScreen run, ControlActions controls) {
        this.run = run;
        this.controls = controls;
        screen = run.screen();
    }

    /** Whether the date cannot be typed as it is. */
    static boolean isNeeded(Element field, String value) {
        boolean wantsOtherFormat = value.matches("\\d{4}-.*")
                && OTHER_FORMAT
                        .matcher(field.name() + " " + field.description())
                        .matches();
        return Dates.isDate(value)
                && !field.can(Operation.SET_VALUE)
                && (!field.can(Operation.TYPE_TEXT) || wantsOtherFormat);
    }

    public Move enter(Found found, String date) {
        Element field = found.element();
        Optional<Element> icon = iconOf(field);
        Optional<Popup> popup = icon.flatMap(button -> Popup.of(run, button)).or(() -> Popup.of(run, field));
        if (Dates.parse(date)
                        .filter(day -> Dates.in(field.text()).equals(Optional.of(day)))
                        .isPresent()
                && popup.isEmpty()) {
            return Move.NONE;
        }
        if (hasPicked(field, date)) {
            return popup.map(this::confirm).orElse(Move.NONE);
        }
        List<MonthSheet> all = MonthSheet.on(screen);
        if (popup.isPresent() && !all.isEmpty()) {
            List<MonthSheet> opened = all.stream()
                    .filter(sheet -> popup.get().parts().contains(sheet.heading()))
                    .toList();
            return pick(opened.isEmpty() ? all : opened, date).preparing();
        }
        // A click on one field may only close the calendar of another.
        long clicks = run.preparations().stream()
                .filter(step -> Popup.isOn(step, field, screen))
                .count();
        boolean closedAnother = clicks == 1
                && run.lastAction()
                        .filter(step ->
                                !MonthSheet.on(new Screen(step.before())).isEmpty())
                        .isPresent();
        if (icon.isPresent() && !run.hasJustClicked(icon.get())) {
            return controls.click(Found.only(icon.get(), found.score())).preparing();
        }
        if (clicks == 0 || closedAnother) {
            return controls.click(found).preparing();
        }
        throw new Abstention(
                ReasonCode.NO_MATCH,
                "The " + field.label()
                        + " opens no calendar that I can read. If it takes text, give the date in its format.",
                List.of(field));
    }

    /** Whether a day of that number was clicked since the field was, or it shows the date by now. */
    private boolean hasPicked(Element field, String date) {
        return run.preparations().stream()
                .dropWhile(step -> !Popup.isOn(step, field, screen)
                        && iconOf(field)
                                .filter(icon -> Popup.isOn(step, icon, screen))
                                .isEmpty())
                .anyMatch(step -> step.target()
                        .filter(target -> dayIn(MonthSheet.on(new Screen(step.before())), date)
                                .equals(Optional.of(target)))
                        .isPresent());
    }

    private static Optional<Element> dayIn(List<MonthSheet> sheets, String text) {
        return sheets.stream()
                .flatMap(sheet -> Dates.parse(text, sheet.month())
                        .filter(date -> YearMonth.from(date).equals(sheet.month()))
                        .map(date -> sheet.days().get(date.getDayOfMonth() - 1))
                        .stream())
                .findFirst();
    }

    /** Some calendars hand their date over only on OK. The subtask may have that step itself. */
    private Move confirm(Popup popup) {
        return popup.options().stream()
                .filter(button -> Lexer.read(button.name()).is(words("calendar.confirm")))
                .filter(button -> !isPressedLater(button))
                .filter(button -> !run.hasJustClicked(button))
                .filter(button -> popup.before()
                        .find(popup.opener().id())
                        .map(Element::text)
                        .equals(screen.snapshot().find(popup.opener().id()).map(Element::text)))
                .findFirst()
                .map(button -> controls.click(Found.only(button, 0.9)))
                .orElse(Move.NONE);
    }

    private boolean isPressedLater(Element button) {
        Subtask subtask = run.situation().subtask();
        return subtask.steps().isEmpty()
                ? LabelText.holds(subtask.goal(), button.name())
                : subtask.steps().stream().anyMatch(step -> LabelText.areSame(step.target(), button.name()));
    }

    /** The button straight after a field that opens its calendar. */
    private Optional<Element> iconOf(Element field) {
        List<Element> siblings = screen.siblings(field);
        return siblings.stream()
                .skip(siblings.indexOf(field) + 1L)
                .limit(1)
                .filter(next -> Kind.FIELD.test(field) && Kind.BUTTON.test(next) && Screen.level(field, next))
                .filter(next -> Lexer.read(next.name()).has(words("calendar.opener")))
                .findFirst();
    }

    public Move pick(List<MonthSheet> sheets, String text) {
        LocalDate date = Dates.parse(text, sheets.get(0).month())
                .orElseThrow(() -> new Abstention(
                        ReasonCode.NEEDS_INPUT, Text.quote(text) + " is no whole date. Give it as year-month-day."));
        Move turning = turnTo(sheets, YearMonth.from(date));
        return turning.act() != null ? turning : click(dayIn(sheets, text).orElseThrow());
    }

    public Move click(Element day) {
        if (!day.can(Operation.CLICK)) {
            throw new Abstention(
                    ReasonCode.OBSTACLE,
                    "The calendar does not offer the day " + Text.quote(day.name()) + ". Choose another.",
                    List.of(day));
        }
        return controls.click(Found.only(day, 1));
    }

    public Move turnTo(List<MonthSheet> sheets, YearMonth month) {
        List<Element> showing = sheets.stream()
                .filter(sheet -> sheet.month().equals(month))
                .map(MonthSheet::heading)
                .toList();
        if (showing.size() > 1) {
            throw ControlFinder.ambiguous(Phrase.literal(showing.get(0).text()), showing);
        }
        if (showing.size() == 1) {
            return Move.NONE;
        }
        MonthSheet sheet = sheets.get(0);
        long months = sheet.month().until(month, ChronoUnit.MONTHS);
        Element control = listed(sheet, month)
                .or(() -> Math.abs(months) >= 12 ? arrow(sheet, months > 0, true) : Optional.empty())
                .or(() -> arrow(sheet, months > 0, false))
                .orElseThrow(() -> new Abstention(
                        ReasonCode.OBSTACLE,
                        "The calendar shows " + sheet.month() + ", and nothing turns it to " + month
                                + ". Choose another date.",
                        sheet.title()));
        return controls.click(Found.only(control, 1)).preparing();
    }

    /** A title that is made of selects has the year and the month as options. */
    private Optional<Element> listed(MonthSheet sheet, YearMonth month) {
        return sheet.title().stream()
                .flatMap(part -> screen.snapshot().children(part).stream())
                .filter(option ->
                        option.role() == Role.OPTION && !option.is(State.SELECTED) && option.can(Operation.CLICK))
                .filter(option -> option.name().equals(String.valueOf(month.getYear()))
                        || Dates.month(option.name() + " " + month.getYear()).equals(Optional.of(month)))
                .reduce((first, last) -> last);
    }

    private Optional<Element> arrow(MonthSheet sheet, boolean forward, boolean byYear) {
        Bounds title = sheet.heading().bounds();
        List<Element> header = run.reachable(
                element -> Kind.BUTTON.or(Kind.LINK).or(Kind.HEADER).test(element)
                        && (element.can(Operation.CLICK) || element.is(State.DISABLED))
                        && title != null
                        && element.bounds() != null
                        && Math.abs(element.bounds().centerY() - title.centerY()) <= HEADER
                        && Objects.equals(
                                screen.nearest(element, DatePicker::isFrame),
                                screen.nearest(sheet.heading(), DatePicker::isFrame)));
        String way = forward ? "next" : "previous";
        for (String wording : words("calendar." + way + (byYear ? ".year" : "")).wordings()) {
            List<Element> named = header.stream()
                    .filter(button -> Stream.of(button.name(), button.description())
                            .map(name -> name.toLowerCase(Locale.ROOT))
                            .anyMatch(name -> wording.contains(" ")
                                    ? name.contains(wording)
                                    : name.equals(wording)
                                            || name.replaceAll("\\P{L}", "").equals(wording)))
                    .filter(button -> byYear
                            || !(button.name() + button.description())
                                    .toLowerCase(Locale.ROOT)
                                    .contains("year"))
                    .toList();
            if (!named.isEmpty()) {
                return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
            }
        }
        List<Element> icons = header.stream()
                .filter(button -> button.name().isEmpty() && Screen.level(button, sheet.heading()))
                .toList();
        return icons.size() == 2 && !byYear ? Optional.of(icons.get(forward ? 1 : 0)) : Optional.empty();
    }

    private static boolean isFrame(Element element) {
        return element.role() == Role.DIALOG || element.role() == Role.DOCUMENT;
    }
}

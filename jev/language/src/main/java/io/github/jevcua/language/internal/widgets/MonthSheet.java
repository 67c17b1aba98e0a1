package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Dates;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * One month of a calendar on screen.
 *
 * @param title the one element that names it, or the two for its month and its year
 * @param days from the first on, without those of the months on either side
 */
public record MonthSheet(YearMonth month, List<Element> title, List<Element> days) {
    private static final Pattern DAY = Pattern.compile("(\\d\\d?)(?:\\s.*)?");
    /** Six weeks of days, each with a cell, a button and a note. */
    private static final int MOST_PARTS = 180;
    /** The month and the year may each stand between arrows of their own. */
    private static final int WIDEST_TITLE = 4;

    public static List<MonthSheet> on(Screen screen) {
        List<Element> all = screen.all(element -> screen.isOnPage(element)
                && !screen.isFolded(element)
                && !element.text().isEmpty());
        List<MonthSheet> sheets = new ArrayList<>();
        for (int index = 0; index + 1 < all.size(); index++) {
            for (int last = index; last < Math.min(all.size(), index + WIDEST_TITLE); last++) {
                List<Element> title = last == index ? List.of(all.get(index)) : List.of(all.get(index), all.get(last));
                List<Element> rest = all.subList(last + 1, Math.min(all.size(), index + MOST_PARTS));
                monthOf(title, Element::text)
                        .or(() -> monthOf(title, Element::description))
                        .map(month -> new MonthSheet(month, title, days(month, rest)))
                        .filter(sheet -> sheet.days.size() == sheet.month.lengthOfMonth())
                        .filter(sheet -> sheets.stream()
                                .noneMatch(other -> other.days.get(0).equals(sheet.days.get(0))))
                        .ifPresent(sheets::add);
                if (last > index && !Kind.BUTTON.test(all.get(last))) {
                    break;
                }
            }
        }
        return sheets;
    }

    /** A button's description has the words that it shows, where its name adds others for a screen reader. */
    private static Optional<YearMonth> monthOf(List<Element> title, Function<Element, String> words) {
        return Dates.month(title.stream().map(words).collect(Collectors.joining(" ")));
    }

    /** The run that counts up from 1. */
    private static List<Element> days(YearMonth month, List<Element> parts) {
        List<Element> days = new ArrayList<>();
        for (Element part : parts) {
            int day = dayOf(part, month);
            if (day == days.size() + 1 && day <= month.lengthOfMonth()) {
                days.add(part);
            } else if (day > 0
                    && day == days.size()
                    && days.get(day - 1).id().equals(part.parent())
                    && part.can(Operation.CLICK)) {
                days.set(day - 1, part);
            } else if (!days.isEmpty() && Dates.month(part.text()).isPresent()) {
                break;
            }
        }
        return days;
    }

    private static int dayOf(Element part, YearMonth month) {
        Optional<LocalDate> date = Dates.in(part.name()).or(() -> Dates.parse(part.name(), month));
        if (Kind.takesInput(part) || date.isPresent()) {
            return date.filter(day -> YearMonth.from(day).equals(month))
                    .map(LocalDate::getDayOfMonth)
                    .orElse(0);
        }
        Matcher day = DAY.matcher(part.name());
        return day.matches() ? Integer.parseInt(day.group(1)) : 0;
    }

    Element heading() {
        return title.get(0);
    }
}

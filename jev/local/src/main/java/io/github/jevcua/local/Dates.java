package io.github.jevcua.local;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Dates as goals give them and as pages show them. */
final class Dates {
    private static final String MONTH = "(Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?"
            + "|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
    private static final String DAY = "(\\d\\d?)(?:st|nd|rd|th)?\\b";
    private static final String WEEKDAY = "(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?";
    private static final String YEAR = "(?:,? (\\d{4})\\b)?";

    /** "March 14, 2027" and "14th of March", which a goal keeps in one piece. */
    static final Pattern SPELLED =
            Pattern.compile(WEEKDAY + "(?:" + MONTH + " " + DAY + "|" + DAY + " (?:of )?" + MONTH + ")" + YEAR);

    private static final Pattern ISO = Pattern.compile("(\\d{4})[-/](\\d\\d)[-/](\\d\\d)");
    private static final Pattern NUMERIC = Pattern.compile("(\\d\\d?)[-/.](\\d\\d?)[-/.](\\d{4})");
    private static final Pattern MONTH_OF_YEAR =
            Pattern.compile("(?i)\\P{Alnum}*" + MONTH + "\\.?,? ?(\\d{4})\\P{Alnum}*");
    private static final int LONGEST = 120;

    private Dates() {}

    /** The date that is the whole of the text. */
    static Optional<LocalDate> parse(String text) {
        String bare = text.strip();
        return ISO.matcher(bare).matches() || SPELLED.matcher(bare).matches() ? in(bare) : Optional.empty();
    }

    /** The first date with a year in the text, unless its day and month could be swapped. */
    static Optional<LocalDate> in(String text) {
        Matcher iso = ISO.matcher(text);
        if (text.length() > LONGEST) {
            return Optional.empty();
        }
        if (iso.find()) {
            return date(iso.group(1), Integer.parseInt(iso.group(2)), iso.group(3));
        }
        Matcher spelled = SPELLED.matcher(text);
        if (!spelled.find() || spelled.group(5) == null) {
            return Optional.empty();
        }
        return spelled.group(1) != null
                ? date(spelled.group(5), number(spelled.group(1)), spelled.group(2))
                : date(spelled.group(5), number(spelled.group(4)), spelled.group(3));
    }

    /** A date that may leave its year to be that of a calendar. */
    static Optional<LocalDate> parse(String text, YearMonth shown) {
        return parse(text)
                .or(() -> parse(text + " " + shown.getYear())
                        .filter(date -> !YearMonth.from(date).isBefore(shown)));
    }

    static boolean areSame(String one, String other) {
        return parse(one).filter(date -> parse(other).equals(Optional.of(date))).isPresent();
    }

    static boolean isDate(String text) {
        return parse(text).isPresent() || SPELLED.matcher(text).matches();
    }

    /** Whether a field shows the date, in any usual format. */
    static boolean isShown(LocalDate date, String text) {
        Matcher numeric = NUMERIC.matcher(text.strip());
        if (!numeric.matches()) {
            return in(text).equals(Optional.of(date));
        }
        return Stream.of(1, 2)
                .anyMatch(month -> date(
                                numeric.group(3), Integer.parseInt(numeric.group(month)), numeric.group(3 - month))
                        .equals(Optional.of(date)));
    }

    /** "March 2027", as the whole of the text. */
    static Optional<YearMonth> month(String text) {
        Matcher month = MONTH_OF_YEAR.matcher(text);
        return month.matches()
                ? Optional.of(YearMonth.of(Integer.parseInt(month.group(2)), number(month.group(1))))
                : Optional.empty();
    }

    private static int number(String month) {
        return "janfebmaraprmayjunjulaugsepoctnovdec"
                                .indexOf(month.substring(0, 3).toLowerCase(Locale.ROOT))
                        / 3
                + 1;
    }

    private static Optional<LocalDate> date(String year, int month, String day) {
        try {
            return Optional.of(LocalDate.of(Integer.parseInt(year), month, Integer.parseInt(day)));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}

package io.github.jevcua.language.internal.values;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Notation.DateOrder;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.Month;
import java.time.YearMonth;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Dates as goals give them and as apps show them. */
public final class Dates {
    private static final String ENGLISH_MONTH = "(?:Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?"
            + "|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|Nov(?:ember)?|Dec(?:ember)?)\\b";
    private static final String PLAIN_DAY = "\\d\\d?(?:st|nd|rd|th)?\\b";

    /** "March 14, 2027" and "14th of March", which a goal keeps in one piece. */
    public static final Pattern SPELLED = Pattern.compile("(?:(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)[a-z]{0,6},? )?(?:"
            + ENGLISH_MONTH + " " + PLAIN_DAY + "|" + PLAIN_DAY + " (?:of )?" + ENGLISH_MONTH + ")(?:,? \\d{4}\\b)?");

    private static final String DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th|er|\\.)?";
    private static final String MONTH = "(?<month>\\p{L}{3,12})\\.?";
    private static final List<Pattern> WITH_YEAR = Stream.of(
                    "(?<year>\\d{4})[-/年](?<month>\\d\\d?)[-/月](?<day>\\d\\d?)日?",
                    DAY + " (?:of |de )?" + MONTH + ",? (?:de )?(?<year>\\d{4})",
                    MONTH + " " + DAY + ",? (?<year>\\d{4})",
                    "(?<day>\\d\\d?)\\.(?<month>\\d\\d?)\\.(?<year>\\d{4})")
            .map(form -> Pattern.compile("(?i)(?<![\\d\\p{L}])" + form + "(?!\\d)"))
            .toList();
    private static final Pattern SLASHED = Pattern.compile("(?<![\\d/])(\\d\\d?)[/-](\\d\\d?)[/-](\\d{4})(?!\\d)");
    private static final List<Pattern> YEARLESS = Stream.of(
                    DAY + " (?:of )?(?<month>" + ENGLISH_MONTH + ")\\.?",
                    "(?<month>" + ENGLISH_MONTH + ")\\.? " + DAY + "(?![\\d:])")
            .map(form -> Pattern.compile("(?<![\\d\\p{L}:])" + form))
            .toList();
    private static final Pattern ISO = Pattern.compile("\\d{4}[-/]\\d\\d[-/]\\d\\d");
    private static final Pattern MONTH_OF_YEAR =
            Pattern.compile("(?i)\\P{Alnum}*(" + ENGLISH_MONTH + ")\\.?,? ?(\\d{4})\\P{Alnum}*");
    private static final int LEAP_YEAR = 2000;
    private static final int LONGEST = 120;

    private Dates() {}

    /** The date that is the whole of the text, as year-month-day or with its month in words. */
    public static Optional<LocalDate> parse(String text) {
        String bare = text.strip();
        return ISO.matcher(bare).matches() || SPELLED.matcher(bare).matches() ? in(bare) : Optional.empty();
    }

    /** A date that may leave its year to be that of a calendar. */
    public static Optional<LocalDate> parse(String text, YearMonth shown) {
        return parse(text)
                .or(() -> parse(text + " " + shown.getYear())
                        .filter(date -> !YearMonth.from(date).isBefore(shown)));
    }

    /** The first date with a year in a short text, unless it can be read in two ways. */
    public static Optional<LocalDate> in(String text) {
        try {
            return all(text.length() > LONGEST ? "" : text, Notation.ENGLISH).stream()
                    .filter(date -> date.unit().isEmpty())
                    .findFirst()
                    .map(date -> LocalDate.ofEpochDay(date.midnight()
                            .divideToIntegralValue(Quantity.DAY_MINUTES)
                            .longValue()));
        } catch (IllegalArgumentException noOneDay) {
            return Optional.empty();
        }
    }

    /** @throws AmbiguousValueException if the text has a date that can be read in two ways */
    public static boolean shows(String text, LocalDate date, Notation notation) {
        BigDecimal midnight = BigDecimal.valueOf(date.toEpochDay()).multiply(Quantity.DAY_MINUTES);
        try {
            return all(text.length() > LONGEST ? "" : text, notation).stream()
                    .anyMatch(
                            shown -> shown.unit().isEmpty() && shown.midnight().compareTo(midnight) == 0);
        } catch (AmbiguousValueException twoWays) {
            throw twoWays;
        } catch (IllegalArgumentException noSuchDay) {
            return false;
        }
    }

    public static boolean areSame(String one, String other) {
        return parse(one).filter(date -> parse(other).equals(Optional.of(date))).isPresent();
    }

    public static boolean isDate(String text) {
        return parse(text).isPresent() || SPELLED.matcher(text).matches();
    }

    /** "March 2027", as the whole of the text. */
    public static Optional<YearMonth> month(String text) {
        Matcher month = MONTH_OF_YEAR.matcher(text);
        return month.matches()
                ? Optional.of(YearMonth.of(
                        Integer.parseInt(month.group(2)),
                        number(month.group(1), Notation.ENGLISH).orElseThrow()))
                : Optional.empty();
    }

    public static List<Quantity> all(String text, Notation notation) {
        List<Quantity> dates = new ArrayList<>();
        for (Pattern form : WITH_YEAR) {
            for (Matcher found = form.matcher(text); found.find(); ) {
                named(found, text, Integer.parseInt(found.group("year")), notation)
                        .ifPresent(dates::add);
            }
        }
        dates.addAll(Quantity.found(SLASHED, text, found -> slashed(found, text, notation.order())));
        if (dates.isEmpty()) {
            for (Pattern form : YEARLESS) {
                for (Matcher found = form.matcher(text); found.find(); ) {
                    named(found, text, LEAP_YEAR, notation).ifPresent(dates::add);
                }
            }
            dates.replaceAll(date -> new Quantity(Quantity.Kind.DATE, date.amount(), Quantity.NO_YEAR, date.shown()));
        }
        return dates;
    }

    private static Quantity slashed(Matcher found, String text, DateOrder order) {
        int first = Integer.parseInt(found.group(1));
        int second = Integer.parseInt(found.group(2));
        boolean hasTwoReadings = first != second && first <= 12 && second <= 12;
        if (hasTwoReadings && order == DateOrder.UNKNOWN) {
            throw new AmbiguousValueException(Text.quote(found.group())
                    + " may have its day or its month first. Use a date that names its month, or year-month-day.");
        }
        boolean isDayFirst = hasTwoReadings ? order == DateOrder.DAY_FIRST : first > second;
        return date(
                found,
                text,
                Integer.parseInt(found.group(3)),
                isDayFirst ? second : first,
                isDayFirst ? first : second);
    }

    private static Optional<Quantity> named(Matcher found, String text, int year, Notation notation) {
        return number(found.group("month"), notation).stream()
                .mapToObj(month -> date(found, text, year, month, Integer.parseInt(found.group("day"))))
                .findFirst();
    }

    /** A month's number, its name or the start of that, in the screen's language or else in English. */
    private static OptionalInt number(String month, Notation notation) {
        if (Character.isDigit(month.charAt(0))) {
            return OptionalInt.of(Integer.parseInt(month));
        }
        String start = month.toLowerCase(Locale.ROOT);
        return Stream.of(Locale.forLanguageTag(notation.language()), Locale.ENGLISH)
                .map(locale -> IntStream.rangeClosed(1, 12)
                        .filter(number -> Month.of(number)
                                .getDisplayName(TextStyle.FULL, locale)
                                .toLowerCase(Locale.ROOT)
                                .startsWith(start))
                        .toArray())
                .filter(fitting -> fitting.length == 1)
                .mapToInt(fitting -> fitting[0])
                .findFirst();
    }

    /** With the time of day, if one comes straight after it. */
    private static Quantity date(Matcher found, String text, int year, int month, int day) {
        Matcher time = Quantity.TIME.matcher(text);
        boolean timed = time.find(found.end())
                && text.substring(found.end(), time.start()).matches("T|,? (?:at )?");
        try {
            BigDecimal midnight = BigDecimal.valueOf(
                            LocalDate.of(year, month, day).toEpochDay())
                    .multiply(Quantity.DAY_MINUTES);
            return timed
                    ? new Quantity(
                            Quantity.Kind.DATE,
                            midnight.add(Quantity.time(time).amount()),
                            "",
                            text.substring(found.start(), time.end()))
                    : new Quantity(Quantity.Kind.DATE, midnight, "", found.group());
        } catch (DateTimeException e) {
            throw new IllegalArgumentException(
                    Text.quote(found.group()) + " is no day of the calendar. Correct it.", e);
        }
    }
}

package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A price, date, length of time, time of day or number in an app's text.
 *
 * @param amount in units of money, or minutes
 * @param unit a currency, a number's unit, or what else must be the same for two to be compared; else empty
 */
record Quantity(Kind kind, BigDecimal amount, String unit, String shown) {
    /** In the order in which a text is tried. */
    enum Kind {
        PRICE,
        DATE,
        DURATION,
        TIME,
        NUMBER;

        @Override
        public String toString() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static final BigDecimal DAY_MINUTES = BigDecimal.valueOf(24 * 60);
    private static final String NO_YEAR = "no year";
    private static final String LEAP_YEAR = "2000";
    private static final BigDecimal HALF_A_YEAR = DAY_MINUTES.multiply(BigDecimal.valueOf(183));

    private static final Pattern TIME = Pattern.compile(
            "(?i)(?<![\\d:])(?:([01]?\\d|2[0-3]):([0-5]\\d)(?::\\d\\d)?(?: ?([ap])\\.?m\\b\\.?)?|(1[0-2]|[1-9]) ?([ap])m\\b)");
    private static final Pattern DURATION = Pattern.compile(
            "(?i)(?<![\\d:.,])(?=\\d)(?:(\\d{1,3}) ?w(?:ks?|eeks?)?(?!\\p{L}) ?)?(?:(\\d{1,4}) ?d(?:ays?)?(?!\\p{L}) ?)?"
                    + "(?:(\\d{1,4}(?:[.,]\\d{1,2})?) ?(?:h(?:rs?|ours?)?|std\\.?)(?!\\p{L}) ?)?"
                    + "(?:(\\d{1,5}) ?m(?:ins?|inutes?)?\\b|(?:(?<=h)|(?<=h )(?=\\d\\d(?:$| \\|)))([0-5]\\d)(?![\\d:]))?");
    private static final String MONTHS = "janfebmaraprmayjunjulaugsepoctnovdec";
    private static final String MONTH = "(?<month>jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\\p{L}*\\.?";
    private static final String DAY = "(?<day>\\d{1,2})(?:st|nd|rd|th|\\.)?";
    private static final List<Pattern> DATES = Stream.of(
                    "(?<year>\\d{4})[-/](?<month>\\d\\d?)[-/](?<day>\\d\\d?)",
                    DAY + " (?:of )?" + MONTH + ",? (?<year>\\d{4})",
                    MONTH + " " + DAY + ",? (?<year>\\d{4})",
                    "(?<day>\\d\\d?)\\.(?<month>\\d\\d?)\\.(?<year>\\d{4})")
            .map(form -> Pattern.compile("(?i)(?<![\\d\\p{L}])" + form + "(?!\\d)"))
            .toList();
    private static final Pattern SLASHED = Pattern.compile("(?<![\\d/])(\\d\\d?)[/-](\\d\\d?)[/-](\\d{4})(?!\\d)");
    private static final String EXACT_MONTH =
            "(?<month>Jan(?:uary)?|Feb(?:ruary)?|Mar(?:ch)?|Apr(?:il)?|May|June?|July?|Aug(?:ust)?|Sep(?:t|tember)?|Oct(?:ober)?|(?:Nov|Dec)(?:ember)?)\\b\\.?";
    private static final List<Pattern> YEARLESS = Stream.of(
                    DAY + " (?:of )?" + EXACT_MONTH, EXACT_MONTH + " " + DAY + "(?![\\d:])")
            .map(form -> Pattern.compile("(?<![\\d\\p{L}:])" + form))
            .toList();

    /** @throws IllegalArgumentException if one of them can be read in two ways */
    static List<Quantity> in(String text, Kind kind) {
        return switch (kind) {
            case PRICE -> Amounts.prices(text);
            case DATE -> dates(text);
            case DURATION ->
                DURATION.matcher(text)
                        .results()
                        .filter(found -> !found.group().isEmpty())
                        .map(Quantity::duration)
                        .toList();
            case TIME -> TIME.matcher(text).results().map(Quantity::time).toList();
            case NUMBER -> Amounts.numbers(text);
        };
    }

    /** Those of the first kind that the text has. */
    static List<Quantity> in(String text) {
        return Stream.of(Kind.values())
                .map(kind -> in(text, kind))
                .filter(all -> !all.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the text is one quantity and nothing more. */
    static boolean is(String text) {
        return in(text).stream().anyMatch(found -> found.shown.equals(text.strip()));
    }

    /** @throws IllegalArgumentException if it has none, or several */
    static Quantity only(String text) {
        List<Quantity> all = in(text);
        if (all.isEmpty() || all.stream().anyMatch(other -> other.amount.compareTo(all.get(0).amount) != 0)) {
            throw new IllegalArgumentException(Text.quote(text) + " holds " + (all.isEmpty() ? "no" : "more than one")
                    + " price, date or number. Read an element that shows just one.");
        }
        return all.get(0);
    }

    int compareWith(Quantity other) {
        Quantity one = beside(other);
        Quantity two = other.beside(this);
        boolean isBare = (kind == Kind.PRICE || kind == Kind.NUMBER) && (one.unit.isEmpty() || two.unit.isEmpty());
        if (one.kind != two.kind
                || !(isBare || unit.equals(other.unit))
                || (unit.equals(NO_YEAR) && amount.subtract(other.amount).abs().compareTo(HALF_A_YEAR) > 0)) {
            throw new IllegalArgumentException(Text.quote(shown) + " and " + Text.quote(other.shown)
                    + " cannot be compared. Use one kind of value, one currency or unit, and whole dates.");
        }
        return one.amount.compareTo(two.amount);
    }

    BigDecimal midnight() {
        return amount.divide(DAY_MINUTES, 0, RoundingMode.FLOOR).multiply(DAY_MINUTES);
    }

    /** A number is money beside a price, and a moment is its day beside a day. */
    private Quantity beside(Quantity other) {
        if (kind == Kind.NUMBER && other.kind == Kind.PRICE) {
            return Amounts.asPrice(shown).orElse(this);
        }
        return kind == Kind.DATE && !TIME.matcher(other.shown).find()
                ? new Quantity(kind, midnight(), unit, shown)
                : this;
    }

    private static Quantity duration(MatchResult found) {
        BigDecimal minutes = BigDecimal.ZERO;
        int[] factors = {7 * 24 * 60, 24 * 60, 60, 1, 1};
        for (int i = 0; i < factors.length; i++) {
            minutes = minutes.add(new BigDecimal(
                            Objects.requireNonNullElse(found.group(i + 1), "0").replace(',', '.'))
                    .multiply(BigDecimal.valueOf(factors[i])));
        }
        return new Quantity(Kind.DURATION, minutes, "", found.group().strip());
    }

    private static Quantity time(MatchResult found) {
        boolean hasMinutes = found.group(1) != null;
        int hour = Integer.parseInt(found.group(hasMinutes ? 1 : 4));
        String half = found.group(hasMinutes ? 3 : 5);
        if (half != null) {
            hour = hour % 12 + (half.equalsIgnoreCase("p") ? 12 : 0);
        }
        return new Quantity(
                Kind.TIME,
                BigDecimal.valueOf(hour * 60L + (hasMinutes ? Integer.parseInt(found.group(2)) : 0)),
                "",
                found.group());
    }

    private static List<Quantity> dates(String text) {
        List<Quantity> dates = new ArrayList<>();
        DATES.forEach(form -> dates.addAll(found(form, text, found -> date(found, text, found.group("year")))));
        dates.addAll(found(SLASHED, text, found -> {
            int first = Integer.parseInt(found.group(1));
            int second = Integer.parseInt(found.group(2));
            if (first != second && first <= 12 && second <= 12) {
                throw new IllegalArgumentException(Text.quote(found.group())
                        + " may have its day or its month first. Use a date that names its month, or year-month-day.");
            }
            return date(found, text, found.group(3), Math.min(first, second), Math.max(first, second));
        }));
        if (dates.isEmpty()) {
            YEARLESS.forEach(form -> dates.addAll(found(form, text, found -> date(found, text, LEAP_YEAR))));
            dates.replaceAll(date -> new Quantity(Kind.DATE, date.amount, NO_YEAR, date.shown));
        }
        return dates;
    }

    private static Quantity date(Matcher found, String text, String year) {
        String month = found.group("month").toLowerCase(Locale.ROOT);
        return date(
                found,
                text,
                year,
                month.matches("\\d+") ? Integer.parseInt(month) : MONTHS.indexOf(month.substring(0, 3)) / 3 + 1,
                Integer.parseInt(found.group("day")));
    }

    /** With the time of day, if one comes straight after it. */
    private static Quantity date(Matcher found, String text, String year, int month, int day) {
        Matcher time = TIME.matcher(text);
        boolean timed = time.find(found.end())
                && text.substring(found.end(), time.start()).matches("T|,? (?:at )?");
        try {
            BigDecimal midnight = BigDecimal.valueOf(
                    LocalDate.of(Integer.parseInt(year), month, day).toEpochDay() * 24 * 60);
            return timed
                    ? new Quantity(
                            Kind.DATE, midnight.add(time(time).amount), "", text.substring(found.start(), time.end()))
                    : new Quantity(Kind.DATE, midnight, "", found.group());
        } catch (DateTimeException e) {
            throw new IllegalArgumentException(
                    Text.quote(found.group()) + " is no day of the calendar. Correct it.", e);
        }
    }

    static List<Quantity> found(Pattern form, String text, Function<Matcher, Quantity> read) {
        List<Quantity> all = new ArrayList<>();
        for (Matcher matcher = form.matcher(text); matcher.find(); ) {
            all.add(read.apply(matcher));
        }
        return all;
    }
}

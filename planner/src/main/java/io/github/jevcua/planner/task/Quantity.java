package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Text;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A price, date, length of time, time of day or number in an app's text.
 *
 * @param amount in units of money, or minutes
 * @param unit a price's currency as it was written; else empty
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

    private static final String DIGITS =
            "(?<digits>\\d{1,3}(?:[ ,.'’\\u00a0\\u202f]\\d{3}(?!\\d))+(?:[.,]\\d{1,2}(?!\\d))?|\\d++(?:[.,]\\d++)?)";
    private static final String START = "(?<![\\p{L}\\d:.,])(?<minus>[-−])?";
    private static final String SYMBOL = "(?<unit>(?:[A-Z]{1,2}(?=\\$))?\\p{Sc})";
    private static final String GAP = "[ \\u00a0\\u202f]";

    /** In "AF 123 €89" the symbol belongs to the digits that it touches, so those forms are tried first. */
    private static final List<List<Pattern>> PRICES = Stream.of(
                    List.of(START + SYMBOL + DIGITS, START + DIGITS + SYMBOL + "(?!\\d)"),
                    List.of(START + SYMBOL + GAP + DIGITS + "(?!:)", START + DIGITS + GAP + SYMBOL),
                    List.of(
                            START + "(?<unit>[A-Z]{3})" + GAP + "?" + DIGITS + "(?![:\\d\\p{L}])",
                            START + DIGITS + GAP + "?(?<unit>[A-Z]{3})\\b"))
            .map(forms -> forms.stream().map(Pattern::compile).toList())
            .toList();

    private static final Pattern NUMBER = Pattern.compile(START + DIGITS);
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?<![\\d:])(?:([01]?\\d|2[0-3]):([0-5]\\d)(?::\\d\\d)?(?: ?([ap])\\.?m\\b\\.?)?|(1[0-2]|[1-9]) ?([ap])m\\b)");
    private static final Pattern DURATION = Pattern.compile(
            "(?i)(?<![\\d:.,])(?=\\d)(?:(\\d{1,4}) ?d(?:ays?)?\\b ?)?(?:(\\d{1,4}(?:\\.\\d{1,4})?) ?h(?:rs?|ours?)?(?!\\p{L}) ?)?(?:(\\d{1,5}) ?m(?:ins?|inutes?)?\\b)?");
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
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toSet());
    private static final Map<String, String> SYMBOLS =
            Map.of("€", "EUR", "£", "GBP", "$", "USD", "US$", "USD", "₹", "INR", "¥", "JPY");

    /** @throws IllegalArgumentException if one of them can be read in two ways */
    static List<Quantity> in(String text, Kind kind) {
        return switch (kind) {
            case PRICE -> prices(text);
            case DATE -> dates(text);
            case DURATION ->
                DURATION.matcher(text)
                        .results()
                        .filter(found -> !found.group().isEmpty())
                        .map(Quantity::duration)
                        .toList();
            case TIME -> TIME.matcher(text).results().map(Quantity::time).toList();
            case NUMBER ->
                found(NUMBER, text, found -> new Quantity(Kind.NUMBER, amount(found, false), "", found.group()));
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
        boolean amounts = Set.of(Kind.PRICE, Kind.NUMBER).containsAll(List.of(kind, other.kind));
        if ((kind != other.kind && !amounts) || !(unit.isEmpty() || other.unit.isEmpty() || unit.equals(other.unit))) {
            throw new IllegalArgumentException(Text.quote(shown) + " and " + Text.quote(other.shown)
                    + " cannot be compared. Use one kind of value, and one currency.");
        }
        return amount.compareTo(other.amount);
    }

    private static List<Quantity> prices(String text) {
        return PRICES.stream()
                .map(forms -> forms.stream()
                        .flatMap(form -> found(form, text, Quantity::price).stream())
                        .filter(price -> !price.unit.matches("[A-Z]{3}") || CURRENCIES.contains(price.unit))
                        .toList())
                .filter(all -> !all.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static Quantity price(Matcher found) {
        String unit = found.group("unit");
        return new Quantity(Kind.PRICE, amount(found, true), SYMBOLS.getOrDefault(unit, unit), found.group());
    }

    /** The last mark is the decimal one, unless three digits follow it. Only in a bare number is 1.234 a fraction. */
    private static BigDecimal amount(Matcher found, boolean isMoney) {
        String digits = found.group("digits");
        int mark = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        boolean isDecimal = mark >= 0
                && (digits.length() - mark != 4
                        || digits.matches("0[.,]\\d+|\\d{4,}[.,]\\d+")
                        || (!isMoney && digits.matches("\\d+\\.\\d+")));
        String plain = isDecimal
                ? digits.substring(0, mark).replaceAll("\\D", "") + "." + digits.substring(mark + 1)
                : digits.replaceAll("\\D", "");
        return new BigDecimal((found.group("minus") == null ? "" : "-") + plain);
    }

    private static Quantity duration(MatchResult found) {
        BigDecimal minutes = BigDecimal.ZERO;
        int[] factors = {24 * 60, 60, 1};
        for (int i = 0; i < factors.length; i++) {
            minutes = minutes.add(new BigDecimal(Objects.requireNonNullElse(found.group(i + 1), "0"))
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
        for (Pattern form : DATES) {
            dates.addAll(found(form, text, found -> {
                String month = found.group("month").toLowerCase(Locale.ROOT);
                return date(
                        found,
                        text,
                        found.group("year"),
                        month.matches("\\d+") ? Integer.parseInt(month) : MONTHS.indexOf(month) / 3 + 1,
                        Integer.parseInt(found.group("day")));
            }));
        }
        dates.addAll(found(SLASHED, text, found -> {
            int first = Integer.parseInt(found.group(1));
            int second = Integer.parseInt(found.group(2));
            if (first != second && first <= 12 && second <= 12) {
                throw new IllegalArgumentException(Text.quote(found.group())
                        + " may have its day or its month first. Use a date that names its month, or year-month-day.");
            }
            return date(found, text, found.group(3), Math.min(first, second), Math.max(first, second));
        }));
        return dates;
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

    private static List<Quantity> found(Pattern form, String text, Function<Matcher, Quantity> read) {
        List<Quantity> all = new ArrayList<>();
        for (Matcher matcher = form.matcher(text); matcher.find(); ) {
            all.add(read.apply(matcher));
        }
        return all;
    }
}

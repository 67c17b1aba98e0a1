package io.github.jevcua.language.internal.values;

import io.github.jevcua.core.internal.Text;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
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
public record Quantity(Kind kind, BigDecimal amount, String unit, String shown) {
    /** In the order in which a text is tried. */
    public enum Kind {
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

    public static final BigDecimal DAY_MINUTES = BigDecimal.valueOf(24 * 60);
    static final String NO_YEAR = "no year";
    private static final BigDecimal HALF_A_YEAR = DAY_MINUTES.multiply(BigDecimal.valueOf(183));

    public static final Pattern TIME = Pattern.compile(
            "(?i)(?<![\\d:])(?:([01]?\\d|2[0-3]):([0-5]\\d)(?::\\d\\d)?(?: ?([ap])\\.?m\\b\\.?)?|(1[0-2]|[1-9]) ?([ap])m\\b)");
    private static final Pattern DURATION = Pattern.compile(
            "(?i)(?<![\\d:.,])(?=\\d)(?:(\\d{1,3}) ?w(?:ks?|eeks?)?(?!\\p{L}) ?)?(?:(\\d{1,4}) ?d(?:ays?)?(?!\\p{L}) ?)?"
                    + "(?:(\\d{1,4}(?:[.,]\\d{1,2})?) ?(?:h(?:rs?|ours?)?|std\\.?)(?!\\p{L}) ?)?"
                    + "(?:(\\d{1,5}) ?m(?:ins?|inutes?)?\\b|(?:(?<=h)|(?<=h )(?=\\d\\d(?:$| \\|)))([0-5]\\d)(?![\\d:]))?");

    /** @throws AmbiguousValueException if one of them can be read in two ways */
    public static List<Quantity> in(String text, Kind kind, Notation notation) {
        return switch (kind) {
            case PRICE -> Amounts.prices(text, notation);
            case DATE -> Dates.all(text, notation);
            case DURATION ->
                DURATION.matcher(text)
                        .results()
                        .filter(found -> !found.group().isEmpty())
                        .map(Quantity::duration)
                        .toList();
            case TIME -> TIME.matcher(text).results().map(Quantity::time).toList();
            case NUMBER -> Amounts.numbers(text, notation);
        };
    }

    /** Those of the first kind that the text has. */
    public static List<Quantity> in(String text, Notation notation) {
        return Stream.of(Kind.values())
                .map(kind -> in(text, kind, notation))
                .filter(all -> !all.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    /** Whether the text is one quantity and nothing more. */
    public static boolean is(String text) {
        return whole(text, new Notation(Notation.DecimalMark.POINT, Notation.DateOrder.DAY_FIRST, ""))
                .isPresent();
    }

    /** The quantity that is all of the text. */
    public static Optional<Quantity> whole(String text, Notation notation) {
        return in(text, notation).stream()
                .filter(found -> found.shown.equals(text.strip()))
                .findFirst();
    }

    /** @throws IllegalArgumentException if it has none, or several */
    public static Quantity only(String text, Notation notation) {
        List<Quantity> all = in(text, notation);
        if (all.isEmpty() || all.stream().anyMatch(other -> other.amount.compareTo(all.get(0).amount) != 0)) {
            throw new IllegalArgumentException(Text.quote(text) + " holds " + (all.isEmpty() ? "no" : "more than one")
                    + " price, date or number. Read an element that shows just one.");
        }
        return all.get(0);
    }

    public int compareWith(Quantity other) {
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

    public BigDecimal midnight() {
        return amount.divide(DAY_MINUTES, 0, RoundingMode.FLOOR).multiply(DAY_MINUTES);
    }

    /** A number is money beside a price, and a moment is its day beside a day. */
    private Quantity beside(Quantity other) {
        if (kind == Kind.NUMBER && unit.isEmpty() && other.kind == Kind.PRICE) {
            return new Quantity(Kind.PRICE, amount, unit, shown);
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

    public static Quantity time(MatchResult found) {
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

    static List<Quantity> found(Pattern form, String text, Function<Matcher, Quantity> read) {
        List<Quantity> all = new ArrayList<>();
        for (Matcher matcher = form.matcher(text); matcher.find(); ) {
            all.add(read.apply(matcher));
        }
        return all;
    }
}

package io.github.jevcua.language.internal.values;

import io.github.jevcua.core.internal.Text;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds prices and numbers in an app's text. */
public final class Amounts {
    private static final String GAP = "[ \\u00a0\\u202f]";
    private static final String START = "(?<![\\p{L}\\d:.,])(?<minus>[-−–])?";
    private static final String DIGITS = "(?<digits>\\d\\d?(?:,\\d\\d)+,\\d{3}(?:\\.\\d+)?"
            + "|\\d{1,3}(?:[ ,.'’\\u00a0\\u202f]\\d{3}(?!\\d))+(?:[.,]\\d++)?|\\d++(?:[.,]\\d++)?|\\.\\d++)(?![.,]?\\d)"
            + "(?:[.,][-–]|(?<scale>[kKMm]|bn| [mb]illion|[eE][-+]?\\d{1,3})(?![\\p{L}\\d]))?";
    private static final String SYMBOL = "(?<unit>(?:[A-Z]{1,2}(?=\\$))?\\p{Sc})";
    private static final String WORD = "(?<unit>kr|zł|Kč|Ft|lei|Rs|[Ee]uros?|[Dd]ollars?|円|元)\\.?";
    private static final String CODE = "(?<unit>[A-Z]{3})";

    /** In "AF 123 €89" the symbol belongs to the digits that it touches, so those forms take their text first. */
    private static final List<List<Pattern>> PRICES = Stream.of(
                    List.of(START + SYMBOL + DIGITS, START + DIGITS + SYMBOL + "(?!\\d)"),
                    List.of(START + SYMBOL + GAP + DIGITS + "(?!:)", START + DIGITS + GAP + SYMBOL),
                    Stream.of(CODE, WORD)
                            .flatMap(unit -> Stream.of(
                                    START + unit + GAP + "?" + DIGITS + "(?![:\\p{L}])",
                                    START + DIGITS + GAP + "?" + unit + "(?![\\p{L}\\d])"))
                            .toList())
            .map(forms -> forms.stream().map(Pattern::compile).toList())
            .toList();

    private static final Pattern NUMBER =
            Pattern.compile(START + DIGITS + "(?:" + GAP + "?(?<unit>(?i:km|mi|kg|g|lb|oz|[kmgt]b|ml|l|cm|mm))\\b)?");
    private static final Pattern FORMER_PRICE =
            Pattern.compile("(?i)\\b(?:was|save|rrp|instead of):? (?:\\p{Sc} ?[\\d.,]+|[\\d.,]+ ?\\p{Sc}) ?");
    private static final int LONGEST_SIGN = 8;
    private static final Pattern TWO_WAYS = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern THREE_CAPITALS = Pattern.compile("(?<![A-Z])[A-Z]{3}(?![A-Z])");
    private static final Set<String> CURRENCIES = Currency.getAvailableCurrencies().stream()
            .map(Currency::getCurrencyCode)
            .collect(Collectors.toSet());
    /** Beside a price with a symbol, a rarer code is more likely a name, as in "AMD 5600". */
    private static final Pattern COMMON =
            Pattern.compile("USD|EUR|GBP|CHF|JPY|CAD|AUD|NZD|SGD|HKD|SEK|NOK|DKK|PLN|CZK|INR|CNY|BRL|MXN");

    private static final Map<String, String> CODES = Map.of(
            "€", "EUR", "euro", "EUR", "£", "GBP", "$", "USD", "us$", "USD", "dollar", "USD", "₹", "INR", "¥", "JPY");
    private static final Map<String, Integer> SCALES =
            Map.of("", 0, "k", 3, "m", 6, " million", 6, "bn", 9, " billion", 9);

    private Amounts() {}

    /** Whether it shows a price, however that is to be read. */
    public static boolean hasPrice(String text) {
        try {
            return !prices(text, Notation.ENGLISH).isEmpty();
        } catch (AmbiguousValueException stillAPrice) {
            return true;
        }
    }

    static List<Quantity> prices(String text, Notation notation) {
        List<Quantity> all = new ArrayList<>();
        BitSet taken = new BitSet();
        for (List<Pattern> forms : PRICES) {
            BitSet earlier = (BitSet) taken.clone();
            for (Pattern form : forms) {
                for (Matcher found = form.matcher(text); found.find(); ) {
                    String unit = found.group("unit");
                    boolean isCurrency = !unit.matches("[A-Z]{3}")
                            || (earlier.isEmpty()
                                    ? CURRENCIES.contains(unit)
                                    : COMMON.matcher(unit).matches());
                    if (isCurrency && earlier.get(found.start(), found.end()).isEmpty()) {
                        taken.set(found.start(), found.end());
                        all.add(price(found, text, notation));
                    }
                }
            }
        }
        return all;
    }

    static List<Quantity> numbers(String text, Notation notation) {
        return Quantity.found(
                NUMBER,
                text,
                found -> new Quantity(
                        Quantity.Kind.NUMBER,
                        amount(found, text, notation, false),
                        Objects.requireNonNullElse(found.group("unit"), "").toLowerCase(Locale.ROOT),
                        found.group()));
    }

    /** A text that is one bare number, where it is known to be money. */
    public static Optional<Quantity> asPrice(String text, Notation notation) {
        Matcher found = NUMBER.matcher(text.strip());
        return found.matches() && found.group("unit") == null
                ? Optional.of(new Quantity(
                        Quantity.Kind.PRICE, amount(found, text.strip(), notation, true), "", found.group()))
                : Optional.empty();
    }

    private static Quantity price(Matcher found, String text, Notation notation) {
        if (found.group("digits").matches("\\d+ \\d{3}")
                && found.end("digits") == found.end()
                && found.group("unit").matches("[$£]")) {
            throw new AmbiguousValueException(Text.quote(found.group())
                    + " may be one price, or a price and a number. Read an element that shows just one.");
        }
        return new Quantity(
                Quantity.Kind.PRICE, amount(found, text, notation, true), currency(found, text), found.group());
    }

    /** Many currencies share a sign, and a code beside it tells them apart, as in "$120 CAD". */
    private static String currency(Matcher found, String text) {
        String unit = found.group("unit");
        String around = text.substring(Math.max(0, found.start() - 4), Math.min(text.length(), found.end() + 4));
        return THREE_CAPITALS
                .matcher(unit.matches("[$¥]") ? around : "")
                .results()
                .map(MatchResult::group)
                .filter(COMMON.asMatchPredicate())
                .findFirst()
                .orElse(CODES.getOrDefault(unit.toLowerCase(Locale.ROOT).replaceFirst("s$", ""), unit));
    }

    /** The last mark is the decimal one, unless three digits follow it. */
    private static BigDecimal amount(Matcher found, String text, Notation notation, boolean isMoney) {
        String digits = found.group("digits");
        String scale = Objects.requireNonNullElse(found.group("scale"), "").toLowerCase(Locale.ROOT);
        int mark = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        boolean isDecimal = TWO_WAYS.matcher(digits).matches()
                ? !scale.isEmpty() || isFraction(found, digits.charAt(mark), notation, isMoney)
                : mark >= 0
                        && (!digits.substring(mark + 1).matches("\\d{3}(?:\\D\\d{3})*")
                                || digits.matches(
                                        "0?[.,]\\d+|\\d{4,}[.,]\\d+|[^.]*[^.\\d]\\d+\\.\\d+|[^,]*[^,\\d]\\d+,\\d+"));
        String plain = isDecimal
                ? "0" + digits.substring(0, mark).replaceAll("\\D", "") + "."
                        + digits.substring(mark + 1).replaceAll("\\D", "")
                : digits.replaceAll("\\D", "");
        return new BigDecimal((isNegative(found, text) ? "-" : "") + plain)
                .movePointRight(
                        scale.startsWith("e") ? Integer.parseInt(scale.substring(1)) : SCALES.getOrDefault(scale, 0));
    }

    private static boolean isFraction(Matcher found, char mark, Notation notation, boolean isMoney) {
        Notation.DecimalMark decimal = notation.decimal();
        if (decimal == Notation.DecimalMark.POINT || decimal == Notation.DecimalMark.COMMA) {
            return decimal == Notation.mark(mark);
        }
        if (decimal == Notation.DecimalMark.LIKELY_POINT && (mark == ',' || !isMoney)) {
            return mark == '.';
        }
        // Whoever writes a dollar or pound sign first has no decimal comma and three places.
        if (mark == ',' && found.group().matches("[-−]?[A-Z]{0,2}[$£¥₹].*")) {
            return false;
        }
        throw new AmbiguousValueException(
                Text.quote(found.group())
                        + " may be thousands or a fraction, and nothing says which. Write it with its cents or with no separator, or compare it as text.");
    }

    /** Accounts also write (50.00), 50.00- and - $50.00. After a word, a dash or a bracket is only punctuation. */
    private static boolean isNegative(Matcher found, String text) {
        String before = text.substring(Math.max(0, found.start() - LONGEST_SIGN), found.start());
        String after = text.substring(found.end(), Math.min(text.length(), found.end() + LONGEST_SIGN));
        String start = found.start() <= LONGEST_SIGN ? "(?:.*:)?\\h*" : ".*:\\h*";
        return found.group("minus") != null
                || before.matches(start + "[-−–]\\h?\\p{Sc}?|.*\\p{Sc}[-−–]")
                || (before.matches(start + "\\p{Sc}?\\(\\p{Sc}?") && after.matches("\\h?\\p{Sc}?\\)"))
                || (after.matches("[-−]") && before.matches(start + "\\p{Sc}?"));
    }

    /** Without a price that is struck out or marked as an earlier one. */
    public static String withoutFormerPrices(String text) {
        return FORMER_PRICE.matcher(text).replaceAll("");
    }
}

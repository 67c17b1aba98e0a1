package io.github.jevcua.language.internal.values;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The plain numbers in a text, each whole: 130, -13 and 13.5 hold no 13. */
public final class Numbers {
    private static final Pattern PLAIN =
            Pattern.compile("(?:[-−]\\p{Sc}?)?(?:\\d{1,3}(?:,\\d{3})++|\\d++)(?:\\.\\d++)?(?:[eE][-+]?\\d{1,3})?");

    private Numbers() {}

    /** As a goal or a criterion writes them. */
    public static List<BigDecimal> in(String text) {
        return in(text, Notation.ENGLISH);
    }

    /** @throws AmbiguousValueException if one of them can be read in two ways */
    public static List<BigDecimal> in(String text, Notation notation) {
        return Amounts.numbers(text.replaceAll("([-−–])\\p{Sc}", "$1"), notation).stream()
                .map(number -> number.amount().stripTrailingZeros())
                .toList();
    }

    public static boolean isNumber(String text) {
        return PLAIN.matcher(text.strip()).matches();
    }

    public static Optional<Double> parse(String text) {
        return isNumber(text) ? in(text).stream().findFirst().map(BigDecimal::doubleValue) : Optional.empty();
    }
}

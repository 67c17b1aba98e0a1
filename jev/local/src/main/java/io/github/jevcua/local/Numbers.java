package io.github.jevcua.local;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** The numbers in a text, whole: 130 and -13 and 13.5 hold no 13. */
final class Numbers {
    private static final Pattern NUMBER = Pattern.compile(
            "(?<![\\p{L}\\d.])(?:[-−]\\p{Sc}?)?(?:\\d{1,3}(?:,\\d{3})++|\\d++)(?:\\.\\d++)?(?:[eE][-+]?\\d{1,3})?");

    private Numbers() {}

    static List<BigDecimal> in(String text) {
        return NUMBER.matcher(text)
                .results()
                .map(match -> new BigDecimal(match.group().replace('−', '-').replaceAll("[,\\p{Sc}]", ""))
                        .stripTrailingZeros())
                .toList();
    }

    static boolean isNumber(String text) {
        return NUMBER.matcher(text.strip()).matches();
    }

    static Optional<Double> parse(String text) {
        return isNumber(text) ? Optional.of(in(text).get(0).doubleValue()) : Optional.empty();
    }
}

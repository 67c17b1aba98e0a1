package io.github.jevcua.runtime;

import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Finds a phrase as a whole in folded text: "13" is not in "130", "-13" or "13.5", and "Ada" is not in "Adam". */
final class Phrases {
    private static final Pattern NUMBER =
            Pattern.compile("(?<![\\p{L}\\d.])(?:(?<![\\p{L}\\d])[-−])?\\d+(?:,\\d{3})*(?:\\.\\d+)?(?:e[-+]?\\d+)?");

    private Phrases() {}

    static boolean occurs(String phrase, String text) {
        if (NUMBER.matcher(phrase).matches() && !phrase.matches("0\\d+")) {
            BigDecimal wanted = number(phrase);
            return NUMBER.matcher(text)
                    .results()
                    .anyMatch(found -> number(found.group()).compareTo(wanted) == 0);
        }
        return indexOf(phrase, text) >= 0;
    }

    /** Whether the text is a number, or a sum whose last number is, other than {@code wanted}. */
    static boolean isOtherNumber(String wanted, String text) {
        return !occurs(wanted, text)
                || (text.matches("[^\\p{L}]*[+×*÷][^\\p{L}=]*")
                        && NUMBER.matcher(text).results().count() > 1);
    }

    static int indexOf(String phrase, String text) {
        if (phrase.isEmpty()) {
            return -1;
        }
        for (int at = text.indexOf(phrase); at >= 0; at = text.indexOf(phrase, at + 1)) {
            if (!joins(text, at) && !joins(text, at + phrase.length())) {
                return at;
            }
        }
        return -1;
    }

    private static boolean joins(String text, int between) {
        return between > 0
                && between < text.length()
                && isWordPart(text.charAt(between - 1))
                && isWordPart(text.charAt(between));
    }

    private static boolean isWordPart(char character) {
        return Character.isLetterOrDigit(character) && !Character.isIdeographic(character);
    }

    private static BigDecimal number(String text) {
        try {
            return new BigDecimal(text.replace(",", "").replace('−', '-'));
        } catch (NumberFormatException exponentTooLarge) {
            return BigDecimal.valueOf(Double.MAX_VALUE);
        }
    }
}

package io.github.jevcua.runtime.internal.screen;

/** Finds a phrase as a whole in folded text: "Ada" is not in "Adam". */
public final class Phrases {
    private Phrases() {}

    public static int indexOf(String phrase, String text) {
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
}

package io.github.jevcua.language.internal.labels;

import io.github.jevcua.core.internal.Text;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares labels as a person reads them, whatever their case, encoding, spacing, invisible marks or mnemonics. */
public final class LabelText {
    /** Format marks, icon fonts, variation selectors, and the marks that Arabic and Hebrew may leave out. */
    private static final Pattern UNREAD =
            Pattern.compile("[\\p{Cf}\\p{Co}\\uFE00-\\uFE0F\\u0640\\u064B-\\u0652\\u05B0-\\u05BD]|(?<=i)\\u0307");

    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern QUOTES = Pattern.compile("[\"‘’‚“”„`]");
    private static final Pattern DASHES = Pattern.compile("[\\p{Pd}−]");
    private static final Pattern MNEMONIC =
            Pattern.compile("\\([&_][a-z\\d]\\)|(?<=[^\\p{ASCII}]) ?\\([a-z]\\)|[&_](?=\\p{L})");
    private static final Pattern TRIMMINGS = Pattern.compile("^\\* ?(?=\\p{L})|(?<=\\S)(?: ?(?:\\.\\.\\.|[:*])){1,4}$");
    private static final Pattern IDLE_SPACE = Pattern.compile("(?<!\\d) | (?!\\d)");
    private static final int LONGEST = 2_000;

    private LabelText() {}

    /** In lower case, with single spaces. */
    public static String words(String text) {
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .toUpperCase(Locale.ROOT)
                .toLowerCase(Locale.ROOT);
        plain = SPACES.matcher(UNREAD.matcher(plain).replaceAll(""))
                .replaceAll(" ")
                .strip();
        return DASHES.matcher(QUOTES.matcher(plain).replaceAll("'")).replaceAll("-");
    }

    /** As {@link #words}, without a mnemonic, or the colon, star or ellipsis that ends a caption. */
    static String bare(String label) {
        return TRIMMINGS
                .matcher(MNEMONIC.matcher(words(Text.cut(label, LONGEST))).replaceAll(""))
                .replaceAll("")
                .strip();
    }

    /** Equal for two ways to write one label. */
    public static String key(String label) {
        return IDLE_SPACE.matcher(bare(label)).replaceAll("");
    }

    public static boolean areSame(String one, String other) {
        return key(one).equals(key(other));
    }

    /** Whether a text has a phrase as a whole: "Ada" is not in "Adam", nor 13 in 13.5. */
    public static boolean holds(String text, String phrase) {
        String all = words(text);
        String part = words(phrase);
        for (int at = part.isEmpty() ? -1 : all.indexOf(part); at >= 0; at = all.indexOf(part, at + 1)) {
            if (isBreak(all, at) && isBreak(all, at + part.length())) {
                return true;
            }
        }
        return false;
    }

    /** Whether a label begins with these words, and goes on. */
    static boolean goesOnFrom(String label, String start) {
        String all = bare(label);
        String part = bare(start);
        return all.length() > part.length() && all.startsWith(part) && isBreak(all, part.length());
    }

    /** In a script with no spaces, two characters count as a word. */
    static long countWords(String text) {
        String bare = bare(text);
        return Math.max(
                SPACES.splitAsStream(bare)
                        .filter(word -> word.codePoints().anyMatch(Character::isLetterOrDigit))
                        .count(),
                bare.codePoints().filter(LabelText::isUnspaced).count() / 2);
    }

    private static boolean isBreak(String text, int at) {
        if (at == 0 || at == text.length()) {
            return true;
        }
        int before = text.codePointBefore(at);
        int after = text.codePointAt(at);
        boolean insideNumber = text.substring(Math.max(0, at - 2), Math.min(text.length(), at + 2))
                        .matches(".?\\d[.,]\\d.?")
                && (before == '.' || before == ',' || after == '.' || after == ',');
        return !insideNumber && (!isWordPart(before) || !isWordPart(after));
    }

    private static boolean isWordPart(int character) {
        int type = Character.getType(character);
        return (Character.isLetterOrDigit(character)
                        || type == Character.NON_SPACING_MARK
                        || type == Character.COMBINING_SPACING_MARK)
                && !isUnspaced(character);
    }

    private static boolean isUnspaced(int character) {
        return switch (Character.UnicodeScript.of(character)) {
            case HAN, HIRAGANA, KATAKANA, THAI, LAO, KHMER -> true;
            default -> false;
        };
    }

    /** From 0 to 1, by the pairs of letters that two labels share. It only orders suggestions, and never picks. */
    public static double likeness(String one, String other) {
        Set<String> mine = pairs(one);
        Set<String> theirs = pairs(other);
        return 2.0 * mine.stream().filter(theirs::contains).count() / (mine.size() + theirs.size());
    }

    private static Set<String> pairs(String label) {
        String text = " " + bare(label) + " ";
        return IntStream.range(1, text.length())
                .mapToObj(end -> text.substring(end - 1, end + 1))
                .collect(Collectors.toSet());
    }
}

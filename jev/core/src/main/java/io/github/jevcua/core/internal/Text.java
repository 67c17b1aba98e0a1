package io.github.jevcua.core.internal;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes text from apps and users safe to show and easy to compare. */
public final class Text {
    private static final int QUOTE_LIMIT = 80;
    private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069]+");
    private static final Pattern NOT_LETTER = Pattern.compile("[^\\p{L}\\p{N}]+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern DECORATION = Pattern.compile("(?<=\\S)(?: ?(?:\\(&?[a-z]\\)|\\.\\.\\.|[:*]))+$");
    private static final Pattern FENCE = Pattern.compile("(?s)[\\s\\ufeff]*+```\\w*+\\h*+(\\R.*)```\\s*+");

    private Text() {}

    public static @Nullable String stripToNull(@Nullable String text) {
        return text == null || text.isBlank() ? null : text.strip();
    }

    /** On one line, with nothing that a terminal would obey. */
    public static String plain(String text) {
        // Every label passes through here, and nearly all are printable ASCII.
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) < ' ' || text.charAt(i) > '~') {
                return CONTROL.matcher(text).replaceAll(" ");
            }
        }
        return text;
    }

    /** Plain, cut to a readable length, and in double quotes. */
    public static String quote(String text) {
        return '"' + cut(plain(text), QUOTE_LIMIT) + '"';
    }

    public static String cut(String text, int characters) {
        if (text.length() <= characters) {
            return text;
        }
        int end = Character.isLowSurrogate(text.charAt(characters - 1)) ? characters - 2 : characters - 1;
        return text.substring(0, end) + "…";
    }

    /** In lower case, with single spaces, and with no invisible or compatibility characters. */
    public static String fold(String text) {
        String visible = INVISIBLE
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("");
        return SPACES.matcher(visible).replaceAll(" ").strip().toLowerCase(Locale.ROOT);
    }

    /** A control's name, folded, without its trailing colon, star, ellipsis or access key. */
    public static String bareName(String name) {
        return DECORATION.matcher(fold(name)).replaceAll("");
    }

    /** What is inside a Markdown code fence, if the whole text is one. Line numbers stay as they were. */
    public static String unfenced(String text) {
        Matcher fence = FENCE.matcher(text);
        return fence.matches() ? fence.group(1) : text;
    }

    /** Only the letters and digits, in lower case. */
    public static String letters(String text) {
        return NOT_LETTER
                .matcher(Normalizer.normalize(text, Normalizer.Form.NFKC))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    /** The lines as sentences that follow another, each with a space before it and a full stop after. */
    public static String furtherSentences(List<String> lines) {
        return lines.isEmpty() ? "" : " " + String.join(". ", lines) + ".";
    }
}

package io.github.jevcua.runtime.internal.secrets;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds one secret in text: in any case, with spaces and dashes, escaped for a URL, HTML or JSON, or in base64. */
public final class SecretForms {
    private static final String GAP = "[\\s\\p{Z}\\p{Pd}\\p{Cf}._/]";
    private static final String ANY_GAP =
            "(?:" + GAP + "|\\+|%(?:25)?(?:2[0def]|5f|0[9ad])|&nbsp;|&#(?:x0*2[0def]|0*(?:32|4[567]|95));|\\\\[/nrt])";
    private static final Pattern GAPS = Pattern.compile(GAP + "+");
    /** What an app may put between two characters, such as a dash with spaces. */
    private static final int ADDED_GAP = 3;

    private static final int WIDEST_GAP = 64;
    private static final Map<Integer, String> ENTITIES =
            Map.of((int) '&', "amp", (int) '<', "lt", (int) '>', "gt", (int) '"', "quot", (int) '\'', "apos");
    /** A shorter secret is masked only as a word of its own, or half the screen would be. */
    private static final int SHORT = 4;
    /** A long secret is also masked in pieces of this size, so that a cut or wrapped copy does not slip through. */
    private static final int PIECE = 16;

    private static final int FLAGS = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;

    private final List<Pattern> patterns;
    private final List<String> base64 = new ArrayList<>();

    public SecretForms(String value) {
        List<String> characters = value.replaceAll(GAP, "")
                .codePoints()
                .mapToObj(SecretForms::spellings)
                .toList();
        if (characters.size() < SHORT) {
            String whole =
                    value.strip().codePoints().mapToObj(SecretForms::spellings).collect(Collectors.joining());
            patterns = List.of(Pattern.compile("(?<![\\p{L}\\p{N}])" + whole + "(?![\\p{L}\\p{N}])", FLAGS));
            return;
        }
        int size = Math.min(PIECE, characters.size());
        int widest = GAPS.matcher(value)
                .results()
                .mapToInt(gaps -> gaps.group().length())
                .max()
                .orElse(0);
        String between = ANY_GAP + "{0," + Math.min(WIDEST_GAP, Math.max(ADDED_GAP, widest)) + "}";
        patterns = starts(characters.size(), size)
                .mapToObj(start ->
                        Pattern.compile(String.join(between, characters.subList(start, start + size)), FLAGS))
                .toList();
        for (int offset = 0; offset < 3; offset++) {
            String core = base64Core(value, offset);
            int length = Math.min(2 * PIECE, core.length());
            starts(core.length(), length).forEach(start -> base64.add(core.substring(start, start + length)));
        }
    }

    /** Reports where each copy begins and ends. Copies may overlap. */
    public void findIn(String text, BiConsumer<Integer, Integer> found) {
        for (Pattern pattern : patterns) {
            Matcher match = pattern.matcher(text);
            for (int from = 0; match.find(from); from = match.start() + 1) {
                found.accept(match.start(), match.end());
            }
        }
        String standard = text.replace('-', '+').replace('_', '/');
        for (String piece : base64) {
            for (int at = standard.indexOf(piece); at >= 0; ) {
                // The characters on either side hold the rest of its bits.
                int start = at;
                int end = at + piece.length();
                while (start > 0 && isBase64(standard.charAt(start - 1))) {
                    start--;
                }
                while (end < text.length() && (isBase64(standard.charAt(end)) || text.charAt(end) == '=')) {
                    end++;
                }
                found.accept(start, end);
                at = standard.indexOf(piece, end);
            }
        }
    }

    private static IntStream starts(int length, int size) {
        int last = length - size;
        return IntStream.concat(
                IntStream.iterate(0, start -> start < last, start -> start + size / 2), IntStream.of(last));
    }

    /** The characters that depend on the value alone, when {@code offset} other bytes come before it. */
    private static String base64Core(String value, int offset) {
        byte[] bytes = ("\0".repeat(offset) + value).getBytes(StandardCharsets.UTF_8);
        return Base64.getEncoder().encodeToString(bytes).substring((offset * 8 + 5) / 6, bytes.length * 8 / 6);
    }

    private static boolean isBase64(char character) {
        return character < 128 && (Character.isLetterOrDigit(character) || character == '+' || character == '/');
    }

    /** Escapes come first, or an ampersand would match only the start of its entity. */
    private static String spellings(int character) {
        String plain = Character.toString(character);
        if (character < 128 && Character.isLetterOrDigit(character)) {
            return plain;
        }
        String percent = HexFormat.of().withPrefix("%(?:25)?").formatHex(plain.getBytes(StandardCharsets.UTF_8));
        String json = plain.chars().mapToObj("\\\\u%04x"::formatted).collect(Collectors.joining());
        String named = ENTITIES.getOrDefault(character, character < 128 ? "(?!)" : "[a-z]{2,8}");
        return "(?:" + percent + "|&(?:" + named + "|#0*" + character + "|#x0*" + Integer.toHexString(character) + ");|"
                + json + "|\\\\?" + Pattern.quote(plain) + ")";
    }
}

package io.github.jevcua.language.internal.lexicon;

import io.github.jevcua.core.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/**
 * Phrases from a data file, found as whole words. A file has {@code [section]} lines, each followed by phrases that
 * commas or line ends separate; {@code #} starts a comment line. A phrase that ends in {@code *} takes any ending.
 */
public final class WordList {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{M}\\p{N}]+");
    /** These scripts put no spaces between words, or join endings to them. One Korean syllable is part of too much. */
    private static final Pattern UNSPACED =
            Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}]|\\p{IsHangul}{2}");
    /** Apostrophes, access-key marks, the dot that a Turkish İ leaves, optional vowel signs, and emoji selectors. */
    private static final Pattern IGNORED = Pattern.compile("['’&\\u0307\\u0591-\\u05bd\\u064b-\\u0652\\ufe0e\\ufe0f]");
    /** Each file holds many lists, and is read once. */
    private static final Map<String, Map<String, List<String>>> PARSED = new ConcurrentHashMap<>();

    /** Each has a space at either end where it must meet a word's edge. The key is its first letter. */
    private final Map<Character, List<String>> needles = new HashMap<>();

    private WordList(List<String> phrases) {
        for (String phrase : phrases) {
            String words = spaced(phrase);
            if (!words.isBlank()) {
                String needle = UNSPACED.matcher(words).find()
                        ? words.strip()
                        : phrase.strip().endsWith("*") ? words.stripTrailing() : words;
                needles.computeIfAbsent(words.charAt(1), first -> new ArrayList<>())
                        .add(needle);
            }
        }
    }

    /** @param resource a file beside the class {@code owner} */
    public static WordList load(Class<?> owner, String resource, String section) {
        return of(
                PARSED.computeIfAbsent(
                        owner.getPackageName() + "/" + resource, key -> parse(resource(owner, resource))),
                section);
    }

    public static WordList of(Map<String, List<String>> sections, String section) {
        return new WordList(sections.getOrDefault(section, List.of()));
    }

    /** The phrases of each section. The empty name stands for those before the first. */
    public static Map<String, List<String>> parse(String data) {
        Map<String, List<String>> bySection = new HashMap<>();
        String section = "";
        for (String line : data.lines().map(Text::fold).toList()) {
            if (line.startsWith("[")) {
                section = line.replaceAll("[\\[\\] ]", "");
            } else if (!line.isEmpty() && !line.startsWith("#")) {
                bySection.computeIfAbsent(section, name -> new ArrayList<>()).addAll(List.of(line.split("[,;、]", -1)));
            }
        }
        return bySection;
    }

    public static String resource(Class<?> owner, String name) {
        try (InputStream in = Objects.requireNonNull(owner.getResourceAsStream(name), name)) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean occursIn(String text) {
        return !foundIn(spaced(text)).isEmpty();
    }

    /** How many different phrases are in the text. */
    public int countIn(String text) {
        return foundIn(spaced(text)).size();
    }

    /** Whether {@code text} is one of the phrases and nothing more. */
    public boolean has(String text) {
        if (needles.isEmpty() || !occursIn(text)) {
            return false;
        }
        String whole = spaced(Text.bareName(text));
        return foundIn(whole).stream()
                .anyMatch(needle -> needle.strip().equals(whole.strip())
                        || (needle.startsWith(" ")
                                && !needle.endsWith(" ")
                                && whole.startsWith(needle)
                                && whole.indexOf(' ', needle.length()) == whole.length() - 1));
    }

    /** Whether one of the phrases is the last thing in the text. */
    public boolean ends(String text) {
        String words = spaced(Text.bareName(text));
        return foundIn(words).stream().anyMatch(needle -> words.stripTrailing().endsWith(needle.stripTrailing()));
    }

    public String removeFrom(String text) {
        String rest = spaced(text);
        List<String> longestFirst = new ArrayList<>(foundIn(rest));
        longestFirst.sort(Comparator.comparingInt(String::length).reversed());
        for (String needle : longestFirst) {
            rest = rest.replace(needle, " ");
        }
        return rest;
    }

    private Set<String> foundIn(String words) {
        Set<String> found = new LinkedHashSet<>();
        for (int at = 1; at < words.length(); at++) {
            if (isLatin(words.charAt(at - 1)) && isLatin(words.charAt(at))) {
                // No phrase starts inside such a word.
                continue;
            }
            for (String needle : needles.getOrDefault(words.charAt(at), List.of())) {
                if (words.startsWith(needle, needle.charAt(0) == ' ' ? at - 1 : at)) {
                    found.add(needle);
                }
            }
        }
        return found;
    }

    private static boolean isLatin(char letter) {
        return letter >= 'a' && letter <= 'z';
    }

    /** Folded, with one space between words and at each end. */
    private static String spaced(String text) {
        if (isAscii(text)) {
            return spacedAscii(text);
        }
        String unmarked = IGNORED.matcher(Text.fold(text)).replaceAll("");
        return " " + BETWEEN_WORDS.matcher(unmarked).replaceAll(" ").strip() + " ";
    }

    private static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 128) {
                return false;
            }
        }
        return true;
    }

    /** The same with no regular expression, as the gate reads every text of a page. */
    private static String spacedAscii(String text) {
        StringBuilder words = new StringBuilder(text.length() + 2).append(' ');
        for (int i = 0; i < text.length(); i++) {
            char character = text.charAt(i);
            if (Character.isLetterOrDigit(character)) {
                words.append(Character.toLowerCase(character));
            } else if (character != '\'' && character != '&' && words.charAt(words.length() - 1) != ' ') {
                words.append(' ');
            }
        }
        return (words.length() > 1 && words.charAt(words.length() - 1) == ' ' ? words : words.append(' ')).toString();
    }
}

package io.github.jevcua.language.internal.lexicon;

import io.github.jevcua.core.internal.Text;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Phrases from a data file, found as whole words. A file has {@code [section]} lines, each followed by phrases that
 * commas or line ends separate; {@code #} starts a comment line.
 */
public final class WordList {
    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");
    /** These scripts put no spaces between words. */
    private static final Pattern UNSPACED = Pattern.compile("[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}]");

    private static final Pattern APOSTROPHE = Pattern.compile("['’]");
    /** Each file holds many lists, and is read once. */
    private static final Map<String, Map<String, List<String>>> PARSED = new ConcurrentHashMap<>();

    private final List<String> needles;

    private WordList(Stream<String> phrases) {
        needles = phrases.map(WordList::spaced)
                .filter(phrase -> !phrase.isBlank())
                .map(phrase -> UNSPACED.matcher(phrase).find() ? phrase.strip() : phrase)
                .toList();
    }

    /** @param resource a file beside the class {@code owner} */
    public static WordList load(Class<?> owner, String resource, String section) {
        return of(
                PARSED.computeIfAbsent(
                        owner.getPackageName() + "/" + resource, key -> parse(resource(owner, resource))),
                section);
    }

    public static WordList of(Map<String, List<String>> sections, String section) {
        return new WordList(sections.getOrDefault(section, List.of()).stream());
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
        return needles.stream().anyMatch(spaced(text)::contains);
    }

    /** Whether some phrase is in {@code text} and not in {@code other}. */
    public boolean occursOnlyIn(String text, String other) {
        String there = spaced(other);
        return needles.stream().filter(spaced(text)::contains).anyMatch(needle -> !there.contains(needle));
    }

    /** Whether {@code text} is one of the phrases and nothing more. */
    public boolean has(String text) {
        String whole = spaced(Text.bareName(text)).strip();
        return needles.stream().anyMatch(needle -> needle.strip().equals(whole));
    }

    public String removeFrom(String text) {
        String rest = spaced(text);
        for (String needle : needles) {
            rest = rest.replace(needle, " ");
        }
        return rest;
    }

    /** Folded, with one space between words and at each end. Access-key marks are dropped. */
    private static String spaced(String text) {
        String unmarked = APOSTROPHE.matcher(Text.fold(text).replace("&", "")).replaceAll("");
        return " " + BETWEEN_WORDS.matcher(unmarked).replaceAll(" ").strip() + " ";
    }
}

package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.internal.Text;
import java.lang.Character.UnicodeScript;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says whether text is in a language that the gate has words for. A declared language is one witness, and may be wrong. */
final class Languages {
    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}\\p{M}]{2,}");
    private static final Pattern SUBTAGS = Pattern.compile("[-_.].*");
    /** What a page's template or a bare locale says, whatever the text is in. */
    private static final Set<String> SAYS_NOTHING = Set.of("", "en", "c", "posix", "und", "zxx", "mul");
    /** Words are compared by this many letters, which leaves out most endings. */
    private static final int STEM = 5;

    private static final int MOST_WORDS = 400;
    private static final int ENOUGH_WORDS = 5;
    private static final double FOREIGN_LETTERS = 0.05;
    private static final double FAMILIAR = 0.2;
    private static final double FAMILIAR_DESPITE_TAG = 0.5;

    private final Set<String> tags = new HashSet<>();
    private final Set<Integer> letters = new HashSet<>();
    private final Set<UnicodeScript> scripts = EnumSet.of(UnicodeScript.COMMON, UnicodeScript.INHERITED);
    private final Set<String> english = new HashSet<>();
    private final List<Set<String>> vocabularies = new ArrayList<>();

    /** @param files each language's phrases, by section */
    Languages(List<Map<String, List<String>>> files) {
        for (Map<String, List<String>> file : files) {
            file.getOrDefault("language", List.of()).forEach(tag -> tags.add(tag.strip()));
            file.getOrDefault("letters", List.of()).forEach(entry -> learnLetters(entry.strip()));
            Set<String> stems = new HashSet<>();
            for (List<String> section : file.values()) {
                WORD.matcher(String.join(" ", section)).results().forEach(word -> stems.add(stem(word.group())));
            }
            vocabularies.add(stems);
            if (file.getOrDefault("language", List.of()).contains("en")) {
                english.addAll(stems);
            }
        }
    }

    private void learnLetters(String entry) {
        Stream.of(UnicodeScript.values())
                .filter(script -> script.name().equalsIgnoreCase(entry))
                .findFirst()
                .ifPresentOrElse(scripts::add, () -> entry.codePoints().forEach(letters::add));
    }

    /** Whether it names a language that the gate lacks. */
    boolean lacks(String declared) {
        String tag = primary(declared);
        return !SAYS_NOTHING.contains(tag) && !tags.contains(tag);
    }

    /** Whether there is enough of the text to tell its language by. */
    static boolean isTelling(String text) {
        return words(text).size() >= ENOUGH_WORDS;
    }

    boolean covers(String text, String declared) {
        List<String> words = words(text);
        if (words.stream().filter(this::hasForeignLetter).count() > FOREIGN_LETTERS * words.size()) {
            return false;
        }
        if (lacks(declared)) {
            // An app with no translation for the user's language speaks English.
            return words.size() >= ENOUGH_WORDS && share(words, english, false) >= FAMILIAR_DESPITE_TAG;
        }
        return !SAYS_NOTHING.contains(primary(declared))
                || words.size() < ENOUGH_WORDS
                || familiarShare(words, true) > FAMILIAR;
    }

    /** A question can be too short to tell its language by, and still hold no word that the gate knows. */
    boolean isStrangeQuestion(String text, String declared) {
        List<String> words = words(text);
        return SAYS_NOTHING.contains(primary(declared))
                && text.contains("?")
                && words.size() > 1
                && familiarShare(words, true) == 0;
    }

    /** Whether it has a word, and one language has all its words. */
    boolean knowsEveryWord(String text) {
        List<String> words = words(text);
        return !words.isEmpty() && familiarShare(words, false) == 1;
    }

    boolean hasForeignLetter(String text) {
        return Text.fold(text)
                .codePoints()
                .anyMatch(letter -> letter > 'z'
                        && Character.isLetter(letter)
                        && !letters.contains(letter)
                        && !scripts.contains(UnicodeScript.of(letter)));
    }

    /** Many languages share the Latin letters, so only their words tell them apart. Another script says more. */
    private double familiarShare(List<String> words, boolean byScriptToo) {
        return vocabularies.stream()
                .mapToDouble(stems -> share(words, stems, byScriptToo))
                .max()
                .orElse(0);
    }

    private static double share(List<String> words, Set<String> stems, boolean byScriptToo) {
        long known = words.stream()
                .filter(word -> stems.contains(stem(word))
                        || (word.endsWith("s") && stems.contains(word.substring(0, word.length() - 1)))
                        || (byScriptToo && UnicodeScript.of(word.codePointAt(0)) != UnicodeScript.LATIN))
                .count();
        return (double) known / words.size();
    }

    private static List<String> words(String text) {
        return WORD.matcher(Text.fold(text))
                .results()
                .map(MatchResult::group)
                .distinct()
                .limit(MOST_WORDS)
                .toList();
    }

    private static String stem(String word) {
        return word.length() > STEM ? word.substring(0, STEM) : word;
    }

    private static String primary(String declared) {
        return SUBTAGS.matcher(Text.fold(declared)).replaceFirst("");
    }
}

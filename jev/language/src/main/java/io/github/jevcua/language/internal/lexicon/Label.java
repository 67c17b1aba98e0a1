package io.github.jevcua.language.internal.lexicon;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * Some words, in the three forms by which they are compared.
 *
 * @param spelling its letters, digits and symbols, without case, accents, spacing or punctuation
 * @param stems the same, with each word stemmed
 * @param terms its meanings: stems with synonyms made one, and little words left out
 */
public record Label(String spelling, String stems, List<String> terms) {
    /** Long enough for any label; a paragraph is searched as text instead. */
    private static final int MAX_LENGTH = 200;

    private static final int LONGEST_SYNONYM = 3;
    private static final Set<String> LITTLE_WORDS = Set.copyOf(words("stop").wordings());
    private static final List<String> NOISE = words("label.noise").wordings();
    private static final Map<String, String> MEANINGS = meanings();

    public static Label of(String text) {
        List<String> words = split(text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) : text);
        List<String> stems = stems(words);
        List<String> terms = new ArrayList<>();
        int index = 0;
        while (index < words.size()) {
            int length = Math.min(LONGEST_SYNONYM, words.size() - index);
            String meaning = null;
            while (length > 0
                    && (meaning = MEANINGS.get(String.join(" ", stems.subList(index, index + length)))) == null) {
                length--;
            }
            if (meaning != null) {
                terms.add(meaning);
            } else if (!isLittle(words, index)) {
                terms.add(stems.get(index));
            }
            index += Math.max(1, length);
        }
        return new Label(String.join("", words), String.join("", stems), terms.isEmpty() ? stems : terms);
    }

    /** The terms of every wording in a class. */
    public static Set<String> termsOf(Words words) {
        Set<String> terms = new HashSet<>();
        words.wordings().forEach(wording -> terms.addAll(of(wording).terms()));
        return terms;
    }

    public boolean isEmpty() {
        return terms.isEmpty();
    }

    /** "Plan A" and "To date" need their little words. */
    private static boolean isLittle(List<String> words, int index) {
        String word = words.get(index);
        boolean isLetter = word.length() == 1 && index > 0 && index == words.size() - 1;
        return LITTLE_WORDS.contains(word) && !isLetter && !(index == 0 && word.equals("to"));
    }

    /** Words, numbers and symbols. Marks that only decorate a label (mnemonics, colons, ellipses) are dropped. */
    private static List<String> split(String label) {
        String text = Normalizer.normalize(label, Normalizer.Form.NFKD).strip();
        for (String noise : NOISE) {
            text = text.replace(noise, "");
        }
        boolean hasWords = text.chars().anyMatch(Character::isLetter);
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        for (int index = 0; index < text.length(); index++) {
            char c = text.charAt(index);
            char before = index > 0 ? text.charAt(index - 1) : ' ';
            char after = index + 1 < text.length() ? text.charAt(index + 1) : ' ';
            if (Character.isLetterOrDigit(c) || (c == '.' && Character.isDigit(before) && Character.isDigit(after))) {
                boolean startsWord = (Character.isLowerCase(before) && Character.isUpperCase(c))
                        || (word.length() > 1 && Character.isLetter(before) && Character.isDigit(c));
                if (startsWord) {
                    flush(word, words);
                }
                word.append(c);
            } else if (isApostrophe(c) && after == 's' && !Character.isLetter((text + "  ").charAt(index + 2))) {
                index++;
            } else if (!isSilent(c, after)) {
                flush(word, words);
                if (c == '&') {
                    words.add("and");
                } else if (isSymbol(c, hasWords, after)) {
                    words.add(String.valueOf(plain(c)));
                }
            }
        }
        flush(word, words);
        return words;
    }

    private static boolean isApostrophe(char c) {
        return c == '\'' || c == '’';
    }

    private static boolean isSilent(char c, char after) {
        int type = Character.getType(c);
        return type == Character.NON_SPACING_MARK
                || type == Character.FORMAT
                || ((isApostrophe(c) || c == '&' || c == '~') && Character.isLetter(after));
    }

    private static boolean isSymbol(char c, boolean hasWords, char after) {
        if (Character.isWhitespace(c)) {
            return false;
        }
        return !hasWords || "+=%#√".indexOf(c) >= 0 || (c == '-' && after == ' ');
    }

    private static char plain(char symbol) {
        return switch (symbol) {
            case '×', '✕', '∗', '⋅' -> '*';
            case '÷', '∕' -> '/';
            case '−', '–' -> '-';
            default -> symbol;
        };
    }

    private static void flush(StringBuilder word, List<String> words) {
        if (!word.isEmpty()) {
            words.add(word.toString().toLowerCase(Locale.ROOT));
            word.setLength(0);
        }
    }

    private static List<String> stems(List<String> words) {
        List<String> stems = new ArrayList<>(words.size());
        for (String word : words) {
            stems.add(stem(word));
        }
        return stems;
    }

    /** Inflections only. A full stemmer would join "Position" with "Positive", and "Editor" with "Edit". */
    public static String stem(String word) {
        String stem = word;
        if (stem.length() > 4 && stem.endsWith("ies")) {
            return stem.substring(0, stem.length() - 3) + "y";
        }
        if (stem.length() > 3 && stem.endsWith("s") && !stem.endsWith("ss") && !stem.equals("news")) {
            stem = stem.substring(0, stem.length() - 1);
        } else if (stem.length() > 5 && stem.endsWith("ing") && !stem.equals("setting")) {
            return undoubled(stem.substring(0, stem.length() - 3));
        } else if (stem.length() > 4 && stem.endsWith("ed")) {
            return undoubled(stem.substring(0, stem.length() - 2));
        }
        if (stem.length() > 3 && stem.endsWith("e") && !stem.equals("note")) {
            return stem.substring(0, stem.length() - 1);
        }
        return stem.endsWith("ing") && stem.length() < word.length() ? stem(stem) : stem;
    }

    private static String undoubled(String stem) {
        int last = stem.length() - 1;
        boolean doubled = stem.charAt(last) == stem.charAt(last - 1) && "bgmnprt".indexOf(stem.charAt(last)) >= 0;
        return doubled ? stem.substring(0, last) : stem;
    }

    private static Map<String, String> meanings() {
        Map<String, String> meanings = new HashMap<>();
        for (List<String> wordings : Lexicon.synonyms()) {
            String meaning = String.join(" ", stems(split(wordings.get(0))));
            wordings.forEach(wording -> meanings.put(String.join(" ", stems(split(wording))), meaning));
        }
        return meanings;
    }
}

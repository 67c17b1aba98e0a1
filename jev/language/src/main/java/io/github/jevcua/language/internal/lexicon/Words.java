package io.github.jevcua.language.internal.lexicon;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class of wordings, each of one word or several, that can be looked for in a {@link Phrase}. */
public final class Words {
    private final List<String> wordings;
    private final Map<String, List<List<String>>> byFirstWord = new HashMap<>();

    Words(List<String> wordings) {
        this.wordings = List.copyOf(wordings);
        for (String wording : wordings) {
            List<String> words = List.of(wording.split(" ", -1));
            byFirstWord
                    .computeIfAbsent(words.get(0), first -> new ArrayList<>())
                    .add(words);
        }
    }

    public static Words of(String... wordings) {
        return new Words(List.of(wordings));
    }

    public Words and(Words other) {
        List<String> both = new ArrayList<>(wordings);
        both.addAll(other.wordings);
        return new Words(both);
    }

    public List<String> wordings() {
        return wordings;
    }

    /** The length in tokens of the longest wording that starts at {@code index}, or 0. Quoted text is never one. */
    public int lengthAt(Phrase phrase, int index) {
        int longest = 0;
        for (List<String> words : byFirstWord.getOrDefault(phrase.word(index), List.of())) {
            int matched = 1;
            while (matched < words.size() && words.get(matched).equals(phrase.word(index + matched))) {
                matched++;
            }
            if (matched == words.size()) {
                longest = Math.max(longest, matched);
            }
        }
        return longest;
    }
}

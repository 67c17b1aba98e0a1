package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.internal.Text;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The words of a text, for ranking only: the model, not this, decides what a word means. */
final class WordStems {

    /** Scripts without spaces go by character, and symbols count since buttons are named by them. */
    private static final Pattern WORD = Pattern.compile(
            "[\\p{IsHan}\\p{IsHiragana}\\p{IsKatakana}\\p{IsThai}\\p{S}]|[\\p{L}\\p{M}&&[^\\p{IsHan}]]+|\\p{N}+");

    private static final int STEM = 6;
    private static final int VALUE_LIMIT = 300;

    private WordStems() {}

    static Set<String> of(String text) {
        return WORD.matcher(Text.fold(text))
                .results()
                .map(MatchResult::group)
                .map(WordStems::stem)
                .collect(Collectors.toSet());
    }

    static Set<String> of(Element element) {
        String value = Objects.requireNonNullElse(element.value(), "");
        return of(Text.cut(element.name() + " " + element.description() + " " + value, VALUE_LIMIT));
    }

    private static String stem(String word) {
        if (Character.isDigit(word.charAt(0))) {
            return word;
        }
        String singular = word.length() > 3 && word.endsWith("s") ? word.substring(0, word.length() - 1) : word;
        return singular.substring(0, Math.min(STEM, singular.length()));
    }
}

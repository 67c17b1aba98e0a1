package io.github.jevcua.runtime.internal.safety;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.lexicon.SensitiveNames;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Says which fields are meant for a secret. */
public final class SecretFields {
    private static final Set<SensitiveNames> FOR_ANY_SECRET =
            Set.of(SensitiveNames.PASSWORD, SensitiveNames.PIN, SensitiveNames.CODE, SensitiveNames.CARD);

    private static final int WORDS_OF_A_CAPTION = 6;

    private SecretFields() {}

    /** A password, card or code field, or one whose label answers to the secret's name. */
    public static boolean accept(RiskWords words, Element field, String secret) {
        if (field.is(State.PASSWORD) || words.isCardField(field)) {
            return true;
        }
        String label = field.name().isBlank() ? field.description() : field.name();
        Set<SensitiveNames> kinds = SensitiveNames.kindsOf(label);
        if (words.says("looks", label) && !words.says("looks", SensitiveNames.apart(secret))) {
            // "Search by password" sends its text to a log.
            return false;
        }
        if ((words.says("about-secret", label) && !words.says("about-secret", SensitiveNames.apart(secret)))
                || (field.is(State.MULTILINE) && wordsOf(label).size() > WORDS_OF_A_CAPTION)) {
            // "Password hint" and "Tell us more, but never your password" only mention one.
            return false;
        }
        return !Collections.disjoint(kinds, FOR_ANY_SECRET)
                || !Collections.disjoint(kinds, SensitiveNames.kindsOf(secret))
                || answersTo(wordsOf(label), wordsOf(secret));
    }

    /** "Your user name" answers to {@code username}, and "Token" to {@code github_token}. */
    private static boolean answersTo(List<String> label, List<String> name) {
        if (label.isEmpty() || name.isEmpty()) {
            return false;
        }
        String joined = String.join("", name);
        for (int from = 0; from < label.size(); from++) {
            for (int to = from + 1; to <= Math.min(label.size(), from + name.size() + 1); to++) {
                if (String.join("", label.subList(from, to)).equals(joined)) {
                    return true;
                }
            }
        }
        return label.size() < name.size()
                && name.subList(name.size() - label.size(), name.size()).equals(label);
    }

    private static List<String> wordsOf(String text) {
        return Stream.of(Text.fold(SensitiveNames.apart(text)).split("[^\\p{L}\\p{M}\\p{N}]+", -1))
                .filter(word -> !word.isEmpty())
                .toList();
    }
}

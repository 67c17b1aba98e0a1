package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Element;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a button with no words may be called, by its glyph or by the known words of its class, test id or icon. It is a
 * guess, so it stays out of the element's name, by which the gate judges.
 */
public final class IconName {
    private static final Map<String, Words> FACES = Lexicon.family("icon");
    private static final Map<String, Words> MEANINGS = Lexicon.family("meaning");
    private static final Set<String> KNOWN =
            Set.copyOf(Lexicon.words("drawn.icon").wordings());
    private static final int MOST_WORDS = 3;

    private IconName() {}

    /** Empty if it has a name or a tooltip, or nothing says what it shows. Words that disagree are all kept. */
    public static String of(Element control) {
        if (!Kind.BUTTON.or(Kind.LINK).test(control) || !(control.name() + control.description()).isBlank()) {
            return "";
        }
        List<String> words = Stream.of(control.hints().style().split(" ", -1))
                .filter(KNOWN::contains)
                .map(word -> familyOf(word).orElse(word))
                .distinct()
                .limit(MOST_WORDS)
                .toList();
        return String.join(" ", words);
    }

    /** Its guessed name, and what else people call that icon or its glyph. */
    static List<String> withSynonyms(Element control) {
        String guess = of(control);
        String face = guess.isEmpty() ? control.name().replace("\ufe0f", "") : guess;
        boolean isIcon = !guess.isEmpty()
                || (Kind.BUTTON.or(Kind.LINK).test(control) && face.codePoints().noneMatch(Character::isLetterOrDigit));
        Optional<Words> meanings = isIcon ? familyOf(face).map(MEANINGS::get) : Optional.empty();
        return Stream.concat(Stream.of(guess), meanings.stream().flatMap(words -> words.wordings().stream()))
                .filter(name -> !name.isEmpty())
                .toList();
    }

    private static Optional<String> familyOf(String face) {
        return FACES.keySet().stream()
                .filter(icon -> icon.equals(face)
                        || FACES.getOrDefault(icon, Words.of()).wordings().contains(face))
                .findFirst();
    }
}

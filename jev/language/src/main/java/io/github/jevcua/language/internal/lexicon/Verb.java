package io.github.jevcua.language.internal.lexicon;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** What a clause asks for. Each has its wordings under {@code verb.NAME} in the vocabulary. */
public enum Verb {
    PRESS,
    DOUBLE,
    CONTEXT,
    CHOOSE,
    OPEN,
    COLLAPSE,
    ON,
    OFF,
    TYPE,
    APPEND,
    ADD,
    FILL,
    SET,
    CLEAR,
    SEARCH,
    COMPUTE,
    SCROLL,
    LOCATE,
    READ,
    VERIFY,
    ENSURE,
    WAIT,
    FORBID,
    KEEP,
    COMMAND;

    public static final Words ALL =
            Arrays.stream(values()).map(Verb::wordings).reduce(Words::and).orElseThrow();

    public Words wordings() {
        return Lexicon.words("verb." + name().toLowerCase(Locale.ROOT));
    }

    /** The verb with the longest wording that starts the phrase: "check that" beats "check". */
    public static Optional<Verb> starting(Phrase phrase) {
        return Arrays.stream(values())
                .filter(verb -> phrase.startsWith(verb.wordings()))
                .max(Comparator.comparingInt(verb -> verb.wordings().lengthAt(phrase, 0)));
    }

    /** "Pressing OK" as "press OK". Any other phrase comes back as it is. */
    public static Phrase withPlainVerb(Phrase phrase) {
        String first = phrase.word(0);
        if (first.length() < 5 || !first.endsWith("ing")) {
            return phrase;
        }
        String base = first.substring(0, first.length() - 3);
        return Stream.of(base, base + "e", base.substring(0, base.length() - 1))
                .map(word -> new Phrase(List.of(phrase.get(0).reworded(word))).plus(phrase.from(1)))
                .filter(plain -> plain.startsWith(ALL))
                .findFirst()
                .orElse(phrase);
    }

    public boolean enters() {
        return this == TYPE || this == APPEND || this == FILL || this == SET;
    }

    public boolean prohibits() {
        return this == FORBID || this == KEEP;
    }

    public boolean acts() {
        return !prohibits() && this != READ && this != VERIFY && this != WAIT;
    }
}

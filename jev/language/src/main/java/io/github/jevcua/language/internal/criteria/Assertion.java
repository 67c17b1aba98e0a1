package io.github.jevcua.language.internal.criteria;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Inputs;
import java.util.List;

/**
 * What any evidence for a statement must show, however the statement is read.
 *
 * @param wanted its quotations and inputs, before any "not"
 * @param unwanted those after it
 */
public record Assertion(Phrase phrase, List<Expected> wanted, List<Expected> unwanted) {
    static Assertion of(Phrase phrase, Inputs inputs) {
        Phrase affirmed = phrase.before(words("negation"));
        boolean isNotThere = phrase.has(words("state.gone"))
                ? !phrase.has(words("negation")) && phrase.endsWith(words("state.gone"))
                : phrase.from(affirmed.size())
                        .withoutLeading(words("negation").and(words("copula")))
                        .startsWith(words("state.shown").and(Words.of("in")));
        Phrase kept = isNotThere ? Phrase.EMPTY : affirmed;
        return new Assertion(phrase, texts(kept, inputs), texts(phrase.from(kept.size()), inputs));
    }

    private static List<Expected> texts(Phrase phrase, Inputs inputs) {
        return phrase.tokens().stream()
                // A short input such as "on" is as likely the criterion's own word.
                .filter(token -> token.isLiteral()
                        || (token.text().length() > 2
                                && inputs.withValue(token.text(), Phrase.EMPTY).isPresent()))
                .flatMap(token -> Expected.of(Phrase.literal(token.text()), inputs).stream())
                .toList();
    }

    public boolean isNegated() {
        return phrase.has(words("negation"));
    }

    /** Whether it says that the app has done something: saved, sent, found. */
    public boolean claimsOutcome() {
        return phrase.has(words("outcome.claimed"));
    }

    public boolean claimsAbsence() {
        return isNegated() || phrase.has(words("state.gone"));
    }

    public boolean isAboutAControl() {
        return phrase.has(words("about.control"));
    }

    public boolean expectsBadNews() {
        return Tone.ofWords(phrase.text()) == Tone.BAD && !phrase.startsWith(Words.of("no"));
    }
}

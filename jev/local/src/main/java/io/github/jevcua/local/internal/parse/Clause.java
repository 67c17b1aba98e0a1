package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Kind;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One instruction of a goal.
 *
 * @param said the verb as it was worded, here or in the clause that it was carried over from
 * @param object what follows the verb, with "it" and "that section" spelled out
 * @param scope where to do it, with its preposition, when that was said apart: "In the Format menu, ..."
 * @param condition what followed "if"; empty if nothing did
 * @param start the position of its first token in the goal
 * @param end the position after its last
 */
public record Clause(Verb verb, Phrase said, Phrase object, Phrase scope, Phrase condition, int start, int end) {
    private static final Set<Verb> POINTING =
            Set.of(Verb.PRESS, Verb.DOUBLE, Verb.CONTEXT, Verb.CHOOSE, Verb.OPEN, Verb.ON, Verb.OFF);

    /** Whether its object is a control to click or choose. */
    public boolean points() {
        return POINTING.contains(verb);
    }

    /** The object and, as "to apply the change" may be a purpose and no part of a label, the object without that. */
    public List<Phrase> objects() {
        Stream<Phrase> plain = object.cuts(Words.of("to")).stream()
                .filter(cut ->
                        points() && !cut.before().isEmpty() && cut.after().startsWith(Verb.ALL))
                .filter(cut -> !cut.after().get(0).isCapitalised())
                .map(Phrase.Cut::before)
                .filter(control -> !control.withoutLeading(words("article")).is(Kind.NOUNS)
                        || control.last().isCapitalised());
        return Stream.concat(Stream.of(object), plain.limit(1)).toList();
    }

    public Phrase whole() {
        return said.plus(object);
    }

    public Clause with(Phrase newObject, Phrase newScope) {
        return new Clause(verb, said, newObject, newScope, condition, start, end);
    }
}

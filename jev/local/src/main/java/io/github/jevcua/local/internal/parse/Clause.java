package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import java.util.Optional;

/**
 * One instruction of a goal.
 *
 * @param said the verb as it was worded; empty if it was carried over from the clause before
 * @param object what follows the verb
 * @param scope where to do it, with its preposition, when that was said apart: "In the Format menu, ..."
 * @param condition what followed "if"; empty if nothing did
 * @param start the position of its first token in the goal
 * @param end the position after its last
 */
public record Clause(Verb verb, Phrase said, Phrase object, Phrase scope, Phrase condition, int start, int end) {
    public static final Words UNTIL = Words.of("until");
    static final Words SCROLL_END =
            Words.of("to", "until", "to find", "to reach", "to see", "to locate", "until you find", "until you see");

    /** Whether the words before "until" name a button that is safe to press again and again. */
    public static boolean mayRepeat(Verb verb, Phrase.Cut cut) {
        return verb == Verb.PRESS
                && cut.at().is(UNTIL)
                && Lexer.read(cut.before().text()).has(words("repeatable"));
    }

    /** The row that "click Next until ..." brings into view. */
    public Optional<Phrase> soughtByRepeating() {
        return object.cut(UNTIL)
                .filter(cut -> mayRepeat(verb, cut))
                .map(cut -> PlainDescriptions.names(cut.after()))
                .filter(name -> !name.isEmpty());
    }

    /** What it scrolls to, or looks for. */
    public Phrase sought() {
        return verb != Verb.SCROLL
                ? object
                : object.cut(SCROLL_END)
                        .map(cut ->
                                cut.after().withoutEnding(words("state.shown")).withoutEnding(words("copula")))
                        .orElse(Phrase.EMPTY);
    }

    public Phrase whole() {
        return said.plus(object);
    }

    public Phrase scopedObject() {
        return object.plus(scope);
    }

    public Clause with(Verb newVerb, Phrase newObject) {
        return new Clause(newVerb, said, newObject, scope, condition, start, end);
    }

    public Clause within(Phrase newScope) {
        return new Clause(verb, said, object, newScope, condition, start, end);
    }
}

package io.github.jevcua.local;

import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;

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
record Clause(Verb verb, Phrase said, Phrase object, Phrase scope, Phrase condition, int start, int end) {
    Phrase whole() {
        return said.plus(object);
    }

    Phrase scopedObject() {
        return object.plus(scope);
    }

    Clause with(Verb newVerb, Phrase newObject) {
        return new Clause(newVerb, said, newObject, scope, condition, start, end);
    }

    Clause within(Phrase newScope) {
        return new Clause(verb, said, object, newScope, condition, start, end);
    }
}

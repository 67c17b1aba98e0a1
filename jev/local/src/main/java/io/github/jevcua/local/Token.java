package io.github.jevcua.local;

import java.util.Locale;

/**
 * One word or mark of a goal.
 *
 * @param position its place in the goal, by which progress is remembered
 * @param gloss what a parenthesis after it added, or empty
 */
record Token(Kind kind, String text, int position, String gloss) {
    enum Kind {
        WORD,
        /** Quoted text, a placeholder, or an input's value: never split, and never read as grammar. */
        LITERAL,
        COMMA,
        COLON,
        ARROW,
        FULL_STOP
    }

    /** The token as grammar sees it. */
    String word() {
        return kind == Kind.LITERAL ? "" : text.toLowerCase(Locale.ROOT);
    }

    boolean isLiteral() {
        return kind == Kind.LITERAL;
    }

    boolean isCapitalised() {
        return !text.isEmpty() && Character.isUpperCase(text.charAt(0));
    }

    Token reworded(String word) {
        return new Token(Kind.WORD, word, position, gloss);
    }
}

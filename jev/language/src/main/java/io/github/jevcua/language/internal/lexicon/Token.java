package io.github.jevcua.language.internal.lexicon;

import java.util.Locale;

/**
 * One word or mark of a goal.
 *
 * @param position its place in the goal, by which progress is remembered
 * @param gloss what a parenthesis after it added, or empty
 */
public record Token(Kind kind, String text, int position, String gloss) {
    public enum Kind {
        WORD,
        /** Quoted text, a placeholder, or an input's value: never split, and never read as grammar. */
        LITERAL,
        COMMA,
        COLON,
        ARROW,
        FULL_STOP
    }

    /** The token as grammar sees it. */
    public String word() {
        return kind == Kind.LITERAL ? "" : text.toLowerCase(Locale.ROOT);
    }

    public boolean isLiteral() {
        return kind == Kind.LITERAL;
    }

    public boolean isCapitalised() {
        return !text.isEmpty() && Character.isUpperCase(text.charAt(0));
    }

    public Token reworded(String word) {
        return new Token(Kind.WORD, word, position, gloss);
    }
}

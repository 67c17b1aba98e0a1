package io.github.jevcua.language.internal.lexicon;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A run of tokens, with the ways to cut it at words of a class. */
public record Phrase(List<Token> tokens) {
    public static final Phrase EMPTY = new Phrase(List.of());

    /** A phrase cut in three around some words. */
    public record Cut(Phrase before, Phrase at, Phrase after) {
        public Cut swapped() {
            return new Cut(/* before= */ after, at, /* after= */ before);
        }

        public Phrase rest() {
            return at.plus(after);
        }
    }

    public static Phrase literal(String text) {
        return new Phrase(List.of(new Token(Token.Kind.LITERAL, text, 0, "")));
    }

    public int size() {
        return tokens.size();
    }

    public boolean isEmpty() {
        return tokens.isEmpty();
    }

    public Token get(int index) {
        return tokens.get(index);
    }

    public Token last() {
        return tokens.get(size() - 1);
    }

    /** The word at {@code index}; empty for a literal and beyond either end. */
    public String word(int index) {
        return index >= 0 && index < size() ? get(index).word() : "";
    }

    public Phrase from(int index) {
        return new Phrase(tokens.subList(index, size()));
    }

    public Phrase upTo(int index) {
        return new Phrase(tokens.subList(0, index));
    }

    public Phrase plus(Phrase other) {
        return new Phrase(Stream.concat(tokens.stream(), other.tokens.stream()).toList());
    }

    public boolean startsWith(Words words) {
        return words.lengthAt(this, 0) > 0;
    }

    public boolean is(Words words) {
        return !isEmpty() && words.lengthAt(this, 0) == size();
    }

    public boolean has(Words words) {
        return cut(words).isPresent();
    }

    public boolean has(Token.Kind kind) {
        return tokens.stream().anyMatch(token -> token.kind() == kind);
    }

    /** Every way to cut at one of {@code words}, from left to right. */
    public List<Cut> cuts(Words words) {
        List<Cut> cuts = new ArrayList<>();
        int index = 0;
        while (index < size()) {
            int length = words.lengthAt(this, index);
            if (length > 0) {
                cuts.add(new Cut(upTo(index), from(index).upTo(length), from(index + length)));
            }
            index += Math.max(1, length);
        }
        return cuts;
    }

    public Optional<Cut> cut(Words words) {
        return cuts(words).stream().findFirst();
    }

    public List<Phrase> split(Token.Kind separator) {
        List<Phrase> parts = new ArrayList<>();
        int start = 0;
        for (int index = 0; index <= size(); index++) {
            if (index == size() || get(index).kind() == separator) {
                parts.add(upTo(index).from(start));
                start = index + 1;
            }
        }
        parts.removeIf(Phrase::isEmpty);
        return parts;
    }

    /** This phrase less the longest of {@code words} that ends it. */
    public Phrase withoutEnding(Words words) {
        for (int index = 0; index < size(); index++) {
            if (from(index).is(words)) {
                return upTo(index);
            }
        }
        return this;
    }

    public String gloss() {
        return tokens.stream().map(Token::gloss).collect(joining(" ")).strip();
    }

    public String text() {
        return tokens.stream().map(Token::text).collect(joining(" ")).replace(" 's", "'s");
    }

    public Label label() {
        return Label.of(text());
    }

    public boolean endsWith(Words words) {
        return withoutEnding(words).size() < size();
    }

    /** Up to the first of {@code words}; all of it if it has none. */
    public Phrase before(Words words) {
        return cut(words).map(Cut::before).orElse(this);
    }

    public List<Phrase> split(Words separators) {
        List<Phrase> parts = new ArrayList<>();
        int start = 0;
        for (Cut cut : cuts(separators)) {
            parts.add(cut.before().from(start));
            start = size() - cut.after().size();
        }
        parts.add(from(start));
        parts.removeIf(Phrase::isEmpty);
        return parts;
    }

    public Phrase without(Words words) {
        return new Phrase(
                split(words).stream().flatMap(part -> part.tokens.stream()).toList());
    }

    public Phrase withoutLeading(Words words) {
        int start = 0;
        while (words.lengthAt(this, start) > 0) {
            start += words.lengthAt(this, start);
        }
        return from(start);
    }

    public Phrase withoutLiterals() {
        return new Phrase(tokens.stream().filter(token -> !token.isLiteral()).toList());
    }
}

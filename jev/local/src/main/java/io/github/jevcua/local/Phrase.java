package io.github.jevcua.local;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A run of tokens, with the ways to cut it at words of a class. */
record Phrase(List<Token> tokens) {
    static final Phrase EMPTY = new Phrase(List.of());

    /** A phrase cut in three around some words. */
    record Cut(Phrase before, Phrase at, Phrase after) {
        Cut swapped() {
            return new Cut(/* before= */ after, at, /* after= */ before);
        }

        Phrase rest() {
            return at.plus(after);
        }
    }

    static Phrase literal(String text) {
        return new Phrase(List.of(new Token(Token.Kind.LITERAL, text, 0, "")));
    }

    int size() {
        return tokens.size();
    }

    boolean isEmpty() {
        return tokens.isEmpty();
    }

    Token get(int index) {
        return tokens.get(index);
    }

    Token last() {
        return tokens.get(size() - 1);
    }

    /** The word at {@code index}; empty for a literal and beyond either end. */
    String word(int index) {
        return index >= 0 && index < size() ? get(index).word() : "";
    }

    Phrase from(int index) {
        return new Phrase(tokens.subList(index, size()));
    }

    Phrase upTo(int index) {
        return new Phrase(tokens.subList(0, index));
    }

    Phrase plus(Phrase other) {
        return new Phrase(Stream.concat(tokens.stream(), other.tokens.stream()).toList());
    }

    boolean startsWith(Words words) {
        return words.lengthAt(this, 0) > 0;
    }

    boolean is(Words words) {
        return !isEmpty() && words.lengthAt(this, 0) == size();
    }

    boolean has(Words words) {
        return cut(words).isPresent();
    }

    boolean has(Token.Kind kind) {
        return tokens.stream().anyMatch(token -> token.kind() == kind);
    }

    /** Every way to cut at one of {@code words}, from left to right. */
    List<Cut> cuts(Words words) {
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

    Optional<Cut> cut(Words words) {
        return cuts(words).stream().findFirst();
    }

    List<Phrase> split(Token.Kind separator) {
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
    Phrase withoutEnding(Words words) {
        for (int index = 0; index < size(); index++) {
            if (from(index).is(words)) {
                return upTo(index);
            }
        }
        return this;
    }

    String gloss() {
        return tokens.stream().map(Token::gloss).collect(joining(" ")).strip();
    }

    String text() {
        return tokens.stream().map(Token::text).collect(joining(" ")).replace(" 's", "'s");
    }

    Label label() {
        return Label.of(text());
    }

    boolean endsWith(Words words) {
        return withoutEnding(words).size() < size();
    }

    /** Up to the first of {@code words}; all of it if it has none. */
    Phrase before(Words words) {
        return cut(words).map(Cut::before).orElse(this);
    }

    List<Phrase> split(Words separators) {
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

    Phrase without(Words words) {
        return new Phrase(
                split(words).stream().flatMap(part -> part.tokens.stream()).toList());
    }

    Phrase withoutLeading(Words words) {
        int start = 0;
        while (words.lengthAt(this, start) > 0) {
            start += words.lengthAt(this, start);
        }
        return from(start);
    }

    Phrase withoutLiterals() {
        return new Phrase(tokens.stream().filter(token -> !token.isLiteral()).toList());
    }
}

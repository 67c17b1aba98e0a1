package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.WordList;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads a clause by the rules in {@code grammar.txt}. */
public final class Grammar {
    /** A slot, or else some words that must be there. */
    private record Part(String slot, Words words, boolean optional) {}

    private record Rule(List<String> verbs, List<Part> pattern, Meaning.Intent intent, String target, String value) {}

    private static final Pattern LINE = Pattern.compile("(\\S+) : (.+) => (\\w+)([^;]*);?(.*)");
    private static final List<String> SLOTS = List.of("T", "V");
    private static final List<Rule> RULES = WordList.resource(Grammar.class, "grammar.txt")
            .lines()
            .filter(line -> !line.isBlank() && !line.startsWith("#"))
            .map(Grammar::rule)
            .toList();

    private Grammar() {}

    /** Each way to take the clause, the likeliest first; empty if it is not understood. */
    public static List<Meaning> meanings(Clause clause) {
        List<Meaning> meanings = new ArrayList<>();
        for (Phrase object : clause.objects()) {
            if (clause.points() && !clause.scope().isEmpty()) {
                read(clause, object.plus(clause.scope()), Phrase.EMPTY, meanings);
            }
            read(clause, object, clause.scope(), meanings);
        }
        return meanings;
    }

    private static void read(Clause clause, Phrase object, Phrase place, List<Meaning> meanings) {
        String said = clause.said().text().toLowerCase(Locale.ROOT).replace(' ', '_');
        for (Rule rule : RULES) {
            if (rule.verbs.contains(clause.verb().name()) || rule.verbs.contains(said)) {
                match(rule.pattern, object, Map.of())
                        .map(slots ->
                                new Meaning(rule.intent, fill(rule.target, slots), fill(rule.value, slots), place))
                        .forEach(meanings::add);
            }
        }
    }

    /** Each way to share the words out among the pattern's slots. */
    private static Stream<Map<String, Phrase>> match(List<Part> pattern, Phrase words, Map<String, Phrase> slots) {
        if (pattern.isEmpty()) {
            return words.isEmpty() ? Stream.of(slots) : Stream.empty();
        }
        Part part = pattern.get(0);
        IntStream lengths = part.slot.isEmpty()
                ? IntStream.of(part.words.lengthAt(words, 0))
                        .filter(length -> length > 0 && !words.get(0).isCapitalised())
                : IntStream.rangeClosed(1, words.size());
        return IntStream.concat(lengths, part.optional ? IntStream.of(0) : IntStream.empty())
                .boxed()
                .flatMap(length -> {
                    Map<String, Phrase> filled = new HashMap<>(slots);
                    filled.put(part.slot, words.upTo(length));
                    return match(pattern.subList(1, pattern.size()), words.from(length), filled);
                });
    }

    private static Phrase fill(String template, Map<String, Phrase> slots) {
        return Stream.of(template.strip().split(" ", -1))
                .map(word -> SLOTS.contains(word) ? slots.getOrDefault(word, Phrase.EMPTY) : Lexer.read(word))
                .reduce(Phrase.EMPTY, Phrase::plus);
    }

    private static Rule rule(String line) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new IllegalStateException("grammar.txt has a line that is no rule: " + line);
        }
        return new Rule(
                List.of(parts.group(1).split("\\|", -1)),
                Stream.of(parts.group(2).split(" ", -1)).map(Grammar::part).toList(),
                Meaning.Intent.valueOf(parts.group(3)),
                parts.group(4),
                parts.group(5));
    }

    private static Part part(String text) {
        String bare = text.replaceAll("[\\[\\]]", "");
        Words wordings = Stream.of(bare.split("\\|", -1))
                .map(word -> word.startsWith("@") ? words(word.substring(1)) : Words.of(word.replace('_', ' ')))
                .reduce(Words.of(), Words::and);
        return new Part(SLOTS.contains(bare) ? bare : "", wordings, text.startsWith("["));
    }
}

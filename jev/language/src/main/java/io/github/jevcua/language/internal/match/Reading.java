package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.language.internal.lexicon.Label;
import io.github.jevcua.language.internal.lexicon.Lexicon;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * One way to take the words for a control. "The first name field" has several, and the screen decides between them.
 *
 * @param label empty if the control is known only by its kind and place
 * @param ordinal from 1; -1 for the last; 0 for none
 * @param scopes the rows, groups or menus that it is said to be in
 */
public record Reading(Label label, @Nullable Predicate<Element> kind, int ordinal, List<Scope> scopes) {
    /**
     * @param label all its words
     * @param name its words less those such as "row" and "menu"
     */
    public record Scope(Phrase words, Label label, Label name) {
        public static Scope of(Phrase words) {
            Phrase bare = words.without(ARTICLES);
            Phrase name =
                    bare.without(Lexicon.words("container").and(Kind.NOUNS).and(Words.of("is")));
            return new Scope(bare, bare.label(), name.label());
        }
    }

    private static final Words ARTICLES = words("article");
    private static final Words PREPOSITIONS = words("preposition").and(words("means"));
    private static final Map<String, Words> ORDINALS = Lexicon.family("ordinal");
    private static final int MAX_WORDS = 40;

    public static List<Reading> of(Phrase description) {
        List<Reading> readings = new ArrayList<>();
        if (description.size() <= MAX_WORDS) {
            addReadings(description, readings);
            if (description.has(words("naming"))) {
                addReadings(description.without(words("naming")), readings);
            }
        }
        return readings;
    }

    /** The ordinal that starts the words, or 0. */
    public static int ordinal(Phrase words) {
        return ORDINALS.entrySet().stream()
                .filter(entry -> words.startsWith(entry.getValue()))
                .mapToInt(entry -> Integer.parseInt(entry.getKey()))
                .findFirst()
                .orElse(0);
    }

    private static void addReadings(Phrase description, List<Reading> readings) {
        Phrase words = description.size() > 1 ? description.withoutLeading(ARTICLES) : description;
        addHead(words, List.of(), readings);
        for (Phrase.Cut cut : words.cuts(PREPOSITIONS)) {
            if (!cut.before().isEmpty() && !cut.after().isEmpty()) {
                addHead(
                        cut.before(),
                        cut.after().split(PREPOSITIONS).stream().map(Scope::of).toList(),
                        readings);
            }
        }
        words.cut(Words.of("'s")).ifPresent(cut -> addHead(cut.after(), List.of(Scope.of(cut.before())), readings));
    }

    private static void addHead(Phrase head, List<Scope> scopes, List<Reading> readings) {
        addKinds(head, 0, scopes, readings);
        if (ordinal(head) != 0 && head.size() > 1 && !head.word(1).equals("name")) {
            addKinds(head.from(1), ordinal(head), scopes, readings);
        }
    }

    private static void addKinds(Phrase head, int ordinal, List<Scope> scopes, List<Reading> readings) {
        if (!head.isEmpty()) {
            readings.add(new Reading(head.label(), null, ordinal, scopes));
        }
        Phrase beforeNoun = head.withoutEnding(Kind.NOUNS);
        if (beforeNoun.size() < head.size()) {
            Phrase name = beforeNoun.withoutLeading(words("position")).isEmpty() ? Phrase.EMPTY : beforeNoun;
            Predicate<Element> kind = Kind.named(head.from(beforeNoun.size()));
            readings.add(new Reading(beforeNoun.label(), kind, ordinal, scopes));
            if (name.size() < beforeNoun.size() && !beforeNoun.has(words("contrast")) && ordinal(head) == 0) {
                readings.add(new Reading(name.label(), kind, ordinal, scopes));
            }
        }
        int noun = Kind.NOUNS.lengthAt(head, 0);
        if (noun > 0 && noun < head.size()) {
            readings.add(new Reading(head.from(noun).label(), Kind.named(head.upTo(noun)), ordinal, scopes));
        }
    }
}

package io.github.jevcua.local.internal.parse;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Spells out what a clause takes from the words before it: "it", "its", "that section". */
final class BackReferences {
    private static final Words THAT = Words.of("that", "this", "the same");
    private static final Words PARTS = Words.of("section", "group", "panel", "card", "row", "form");
    private static final Words ITS = Words.of("its", "their", "his", "her");
    private static final Words PLACED_BY_IT = Words.of("next to it", "beside it", "in it", "on it", "for it");

    /** What was last found or chosen, or what a purpose spoke of. */
    private Phrase subject = Phrase.EMPTY;

    private final List<Phrase> places = new ArrayList<>();

    void note(Clause clause) {
        boolean names = List.of(Verb.SCROLL, Verb.LOCATE, Verb.CHOOSE).contains(clause.verb());
        subject = names
                ? clause.object().withoutLeading(Words.of("down", "up", "to"))
                : clause.object()
                        .cut(Words.of("until"))
                        .map(cut -> PlainDescriptions.names(cut.after()))
                        .orElse(Phrase.EMPTY);
        places.addAll(
                clause.object().plus(clause.scope()).split(words("locative").and(Words.of("to"))));
    }

    /** In "remove Milk by clicking its Delete button", the words before "by" say whose button it is. */
    void notePurpose(Phrase words) {
        subject = PlainDescriptions.names(words.from(1));
    }

    /** @throws Abstention if the words point back to nothing */
    Phrase inObject(Phrase words) {
        boolean isOwned = words.startsWith(ITS);
        if (!(isOwned || words.is(words("pronoun")) || words.endsWith(PLACED_BY_IT))
                || (words.get(0).isCapitalised() && !words.endsWith(PLACED_BY_IT))) {
            return inPlace(words);
        }
        if (subject.isEmpty()) {
            throw GoalParser.notUnderstood(words);
        }
        return isOwned
                ? words.from(1).plus(Lexer.read("for")).plus(subject)
                : words.upTo(words.size() - 1).plus(subject);
    }

    /** @throws Abstention if no such part was named */
    Phrase inPlace(Phrase words) {
        for (Phrase.Cut cut : words.cuts(THAT)) {
            if (cut.after().startsWith(PARTS)) {
                Words noun = Words.of(cut.after().word(0));
                Phrase place = places.stream()
                        .filter(part -> part.endsWith(noun)
                                && !part.without(noun.and(words("article"))).isEmpty())
                        .reduce((first, last) -> last)
                        .or(() -> Optional.of(subject).filter(found -> !found.isEmpty()))
                        .orElseThrow(() -> GoalParser.notUnderstood(words));
                Phrase rest = cut.after().from(1);
                return cut.before().isEmpty() && rest.word(0).equals("'s")
                        ? rest.from(1).plus(Lexer.read("in")).plus(place)
                        : cut.before().plus(place).plus(rest);
            }
        }
        return words;
    }
}

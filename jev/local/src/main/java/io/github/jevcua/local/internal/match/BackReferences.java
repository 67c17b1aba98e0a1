package io.github.jevcua.local.internal.match;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Token;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.List;
import java.util.Optional;

/** What a clause takes from those before it: the place that "that section" means, and how long a place holds. */
public final class BackReferences {
    private static final Words THAT = Words.of("that", "this", "the same", "that same");
    private static final Words PARTS = Words.of("section", "group", "panel", "card", "row", "form", "tile", "block");

    private final GoalOnScreen goal;

    public BackReferences(GoalOnScreen goal) {
        this.goal = goal;
    }

    public Clause resolve(Clause clause) {
        Clause placed = hasLeftItsScope(clause) ? clause.within(Phrase.EMPTY) : clause;
        return placed.with(placed.verb(), underHeading(withOwner(spelledOut(placed.object(), clause), clause)))
                .within(spelledOut(placed.scope(), clause));
    }

    /** In "on Bob's card click Remove and then OK", OK is in the dialog that the card brought up. */
    private boolean hasLeftItsScope(Clause clause) {
        Optional<Element> dialog = goal.screen().snapshot().modal().filter(modal -> modal.role() == Role.DIALOG);
        if (clause.scope().isEmpty()
                || dialog.isEmpty()
                || clause.scope().has(words("subject.dialog").and(Words.of("tab")))) {
            return false;
        }
        return earlier(clause).stream()
                .filter(first -> first.scope().equals(clause.scope()))
                .anyMatch(first -> goal.steps().stream()
                        .anyMatch(step -> GoalPosition.after(List.of(step)).position() >= first.end()
                                && step.before().find(dialog.get().id()).isEmpty()));
    }

    /** In "remove Milk by clicking its Delete button", the words before "by" are no step, but say whose button it is. */
    private Phrase withOwner(Phrase words, Clause clause) {
        int from = goal.before(clause.start()).map(Clause::end).orElse(0);
        List<Phrase> sentences = new Phrase(goal.wording().tokens().stream()
                        .filter(token -> token.position() >= from && token.position() < clause.start())
                        .toList())
                .split(Token.Kind.FULL_STOP);
        Phrase purpose = sentences.isEmpty() ? Phrase.EMPTY : sentences.get(sentences.size() - 1);
        if (!goal.screen().isPage() || !purpose.endsWith(Words.of("by"))) {
            return words;
        }
        Phrase owner = purpose.withoutLeading(words("joiner").and(Words.of(",")))
                .from(1)
                .before(words("locative").and(Words.of("by", "to", "as")));
        Phrase control = words.withoutEnding(words("same.row").and(Words.of("next to it", "beside it")))
                .withoutEnding(words("locative"));
        boolean pointsBack = words.word(0).equals("its") || control.size() < words.size();
        return pointsBack && !PlainDescriptions.names(owner).isEmpty()
                ? control.withoutLeading(words("article"))
                        .plus(Lexer.read("for"))
                        .plus(owner)
                : words;
    }

    /** What is "below" a heading belongs to it. What is below a row is in another. */
    private Phrase underHeading(Phrase words) {
        return words.cut(Words.of("below", "beneath", "underneath"))
                .filter(cut -> !cut.before().isEmpty()
                        && !goal.finder()
                                .rank(cut.after(), part -> part.role() == Role.HEADING || part.role() == Role.GROUP)
                                .isEmpty())
                .map(cut -> cut.before().plus(Lexer.read("under")).plus(cut.after()))
                .orElse(words);
    }

    private Phrase spelledOut(Phrase words, Clause clause) {
        for (Phrase.Cut cut : words.cuts(THAT)) {
            if (cut.after().startsWith(PARTS)) {
                Optional<Phrase> place = lastNamed(Words.of(cut.after().word(0)), clause);
                if (place.isPresent()) {
                    Phrase rest = cut.after().from(1);
                    return cut.before().isEmpty() && rest.word(0).equals("'s")
                            ? rest.from(1).plus(Lexer.read("in")).plus(place.get())
                            : cut.before().plus(place.get()).plus(rest);
                }
            }
        }
        return words;
    }

    private Optional<Phrase> lastNamed(Words noun, Clause clause) {
        return earlier(clause).stream()
                .filter(other -> other.verb().acts())
                .flatMap(other -> other.scopedObject().split(words("locative").and(Words.of("to"))).stream())
                .filter(part -> part.has(noun) && !part.has(THAT))
                .reduce((first, last) -> last)
                .filter(part -> part.endsWith(noun)
                        && !part.withoutEnding(noun).without(words("article")).isEmpty());
    }

    private List<Clause> earlier(Clause clause) {
        return goal.clauses().stream()
                .filter(other -> other.end() <= clause.start())
                .toList();
    }
}

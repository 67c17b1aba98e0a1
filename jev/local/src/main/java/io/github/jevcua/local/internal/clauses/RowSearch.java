package io.github.jevcua.local.internal.clauses;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.language.internal.lexicon.Lexer;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.FullNames;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.PlainDescriptions;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Numbers;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.PageTurner;
import io.github.jevcua.language.internal.widgets.Scroller;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.parse.Clause;
import io.github.jevcua.local.internal.parse.GoalParser;
import java.util.List;
import java.util.Optional;

/** Decides whether what a clause names may be a row that is not yet in view, and so is worth scrolling or paging for. */
final class RowSearch {
    private static final Words NO_ROWS = Words.of("menu", "tab", "field", "box", "bar", "dropdown", "slider", "button");

    private final GoalOnScreen goal;

    RowSearch(GoalOnScreen goal) {
        this.goal = goal;
    }

    /** "Find Bob" needs nothing once Bob is there. What is only to be read is left to the reads and the criteria. */
    Optional<Move> found(Clause clause, Phrase sought) {
        boolean isOnlyRead = clause.verb() == Verb.LOCATE
                && goal.after(clause).isEmpty()
                && Numbers.in(sought.text()).size() < 2;
        return isOnlyRead
                        || !goal.finder()
                                .rank(goal.withInputValue(sought), any -> true)
                                .isEmpty()
                ? Optional.of(Move.NONE)
                : Optional.empty();
    }

    /** "Click Load more until Welder appears". */
    Optional<Move> until(Phrase button, Phrase condition) {
        Phrase name = PlainDescriptions.names(condition);
        if (name.isEmpty()
                || !Lexer.read(button.text()).has(Words.of("next", "more", "›"))
                || condition.has(words("negation").and(words("state.gone")))) {
            throw GoalParser.notUnderstood(condition);
        }
        return Optional.of(
                isAbsent(name)
                        ? new PageTurner(goal.run())
                                .onward()
                                .orElseThrow(() -> goal.finder().missing(name, Kind.ITEM))
                        : Move.NONE);
    }

    /** Empty if it cannot be a row, or all rows have been seen. */
    Optional<Move> onward(Phrase description) {
        List<Phrase> parts = description.split(words("preposition"));
        // In "Edit for Bob" a missing Edit is on no other page either.
        boolean isInRow = parts.size() > 1
                && description.has(Words.of("for", "row", "next to"))
                && !parts.get(0).has(Kind.ITEM.nouns());
        boolean lacksAName = parts.stream()
                .skip(isInRow ? 1 : 0)
                .map(PlainDescriptions::names)
                .anyMatch(this::isAbsent);
        Scroller scroller = new Scroller(goal.run());
        return (lacksAName ? new PageTurner(goal.run()).onward() : Optional.<Move>empty())
                .or(() -> scroller.ofRows()
                        .filter(rows -> isInRow || !description.has(NO_ROWS))
                        .flatMap(scroller::scrollOn));
    }

    private boolean isAbsent(Phrase name) {
        Screen screen = goal.screen();
        List<String> terms = name.label().terms();
        return !name.isEmpty()
                && screen.all(element -> screen.label(element.name()).terms().containsAll(terms)).stream()
                        .allMatch(new FullNames(name, screen)::belongsToANamesake);
    }
}

package io.github.jevcua.local.internal.widgets;

import static io.github.jevcua.language.internal.lexicon.Lexicon.words;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.lexicon.Phrase;
import io.github.jevcua.language.internal.lexicon.Verb;
import io.github.jevcua.language.internal.lexicon.Words;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.local.internal.match.GoalOnScreen;
import io.github.jevcua.local.internal.match.Move;
import io.github.jevcua.local.internal.parse.Clause;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;

/** Scrolls when told to, and to bring a row into view. */
public final class Scroller {
    private static final int MAX_PAGES = 20;
    private static final Words TOP = Words.of("top", "start", "beginning");
    private static final Words ENDS = TOP.and(Words.of("bottom", "end"));

    private final GoalOnScreen goal;
    private final Screen screen;

    public Scroller(GoalOnScreen goal) {
        this.goal = goal;
        this.screen = goal.screen();
    }

    public Move follow(Clause clause) {
        Phrase sought = clause.sought();
        boolean toEnd = sought.withoutLeading(words("article")).startsWith(ENDS);
        if (!sought.isEmpty() && !toEnd) {
            Phrase thing = goal.withInputValue(sought);
            // What is only to be read may be worded in any way: the subtask's reads and criteria answer for it.
            boolean isOnlyRead =
                    clause.verb() == Verb.LOCATE && goal.after(clause).isEmpty();
            return isOnlyRead || !goal.finder().rank(thing, element -> true).isEmpty()
                    ? Move.NONE
                    : new PageTurner(goal)
                            .onward(thing)
                            .or(this::scrollOn)
                            .orElseThrow(() -> goal.finder().missing(thing, Kind.ITEM));
        }
        Optional<Element> scroller = mainScroller();
        if (scroller.isEmpty() && goal.after(clause).isEmpty()) {
            throw new Abstention(ReasonCode.NO_MATCH, "Nothing here scrolls. Leave that step out.");
        }
        boolean isAtEnd = goal.preparations().stream()
                .anyMatch(step ->
                        step.action() instanceof Action.Scroll && step.changes().isEmpty());
        Move move = scroller.filter(any -> !isAtEnd)
                .map(main -> scroll(main, direction(clause.object())))
                .orElse(Move.NONE);
        return toEnd ? move.preparing() : move;
    }

    private static Direction direction(Phrase words) {
        return Arrays.stream(Direction.values())
                .filter(way -> words.has(Words.of(way.name().toLowerCase(Locale.ROOT))))
                .findFirst()
                .orElse(words.has(TOP) ? Direction.UP : Direction.DOWN);
    }

    /** Only rows come and go with scrolling: other controls are listed even when out of view. */
    boolean isRowLike(Phrase description, Predicate<Element> wanted) {
        boolean namesAnotherKind = description.has(Kind.BUTTON
                        .nouns()
                        .and(Words.of("menu", "tab", "field", "text box", "bar", "dropdown", "slider")))
                && !description.has(Kind.ITEM.nouns());
        boolean namesAField = description.endsWith(Words.of("box")) && !description.has(Words.of("check", "tick"));
        return !namesAnotherKind
                && !namesAField
                && !goal.finder()
                        .all(wanted.and(element -> scroller(element).isPresent()
                                && (element.cell() != null
                                        || screen.row(element).isPresent())))
                        .isEmpty();
    }

    /** Scrolls the main list down to its end, then up to its start. */
    Optional<Move> scrollOn() {
        return mainScroller().flatMap(scroller -> {
            List<Step> scrolls = goal.preparations().stream()
                    .filter(step -> step.action() instanceof Action.Scroll)
                    .toList();
            long ends =
                    scrolls.stream().filter(step -> step.changes().isEmpty()).count();
            boolean beganAtTop = scrolls.isEmpty()
                    || scrolls.get(0).before().elements().stream().noneMatch(element -> element.cell() != null)
                    || scrolls.get(0).before().elements().stream()
                            .anyMatch(element ->
                                    element.cell() != null && element.cell().row() == 0);
            return ends > (beganAtTop ? 0 : 1)
                            || scrolls.size() >= MAX_PAGES
                            || (!scrolls.isEmpty() && isBlankSheet(scroller))
                    ? Optional.empty()
                    : Optional.of(scroll(scroller, ends == 0 ? Direction.DOWN : Direction.UP)
                            .preparing());
        });
    }

    /** A spreadsheet has no end, but its data has. */
    private boolean isBlankSheet(Element scroller) {
        List<Element> cells = screen.snapshot().descendants(scroller).stream()
                .filter(Kind.CELL)
                .toList();
        return !cells.isEmpty()
                && cells.stream()
                        .allMatch(cell -> Kind.takesInput(cell)
                                && (cell.value() == null || cell.value().isBlank()));
    }

    Optional<Move> scrollToward(Element element) {
        boolean stuck = goal.lastAction()
                .filter(step ->
                        step.action() instanceof Action.Scroll && step.changes().isEmpty())
                .isPresent();
        return scroller(element).filter(scroller -> !stuck).map(scroller -> {
            boolean isAbove = screen.snapshot().descendants(scroller).stream()
                    .takeWhile(other -> !other.equals(element))
                    .noneMatch(other -> other.role() == element.role() && !other.is(State.OFFSCREEN));
            return scroll(scroller, isAbove ? Direction.UP : Direction.DOWN).preparing();
        });
    }

    private static Move scroll(Element scroller, Direction direction) {
        return Move.of(new Action.Scroll(scroller.id(), direction), Found.only(scroller, 1));
    }

    private Optional<Element> scroller(Element element) {
        return screen.nearest(element, up -> up.can(Operation.SCROLL));
    }

    /** The one that holds the most. */
    private Optional<Element> mainScroller() {
        return goal.finder().all(element -> element.can(Operation.SCROLL)).stream()
                .max(Comparator.comparingInt(
                        element -> screen.snapshot().descendants(element).size()));
    }
}

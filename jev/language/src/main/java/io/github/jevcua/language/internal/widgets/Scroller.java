package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Scrolls to bring a row into view. */
public final class Scroller {
    private static final int MAX_PAGES = 20;

    private final RunScreen run;
    private final Screen screen;

    public Scroller(RunScreen run) {
        this.run = run;
        this.screen = run.screen();
    }

    /** The largest scroller that holds rows. Only rows come and go with scrolling: other controls are listed anyway. */
    public Optional<Element> ofRows() {
        return run.reachable(element -> element.cell() != null || Roles.ITEMS.contains(element.role())).stream()
                .flatMap(row -> scroller(row).stream())
                .filter(scroller -> scroller.role() != Role.DOCUMENT)
                .distinct()
                .max(Comparator.comparingInt(
                        scroller -> screen.snapshot().descendants(scroller).size()));
    }

    /** Scrolls a list down to its end, then up to its start; empty once all of it has been seen. */
    public Optional<Move> scrollOn(Element scroller) {
        List<Step> scrolls = run.preparations().stream()
                .filter(step -> step.action() instanceof Action.Scroll)
                .toList();
        long ends = scrolls.stream().filter(step -> step.changes().isEmpty()).count();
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
        boolean stuck = run.lastAction()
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
}

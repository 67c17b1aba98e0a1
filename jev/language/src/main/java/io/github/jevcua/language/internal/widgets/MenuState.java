package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.Abstention;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.List;
import java.util.Optional;

/** Apps bring a menu's ticks and disabled marks up to date only as it opens, so they are read from the open menu. */
final class MenuState {
    private static final Action ESCAPE = new Action.Press(Chord.of(Key.ESCAPE));

    private final RunScreen run;
    private final Screen screen;
    private final Element item;
    private final List<Element> menus;

    MenuState(RunScreen run, Element item) {
        this.run = run;
        this.item = item;
        screen = run.screen();
        menus = screen.isOnPage(item) || !Kind.MENU.test(item)
                ? List.of()
                : screen.snapshot().ancestors(item).stream()
                        .filter(up -> up.role() == Role.MENU)
                        .toList();
    }

    /** The next click that the item needs before its state can be believed. */
    Optional<Move> open() {
        if (menus.isEmpty() || !item.is(State.OFFSCREEN) || lastSeen().isPresent()) {
            return Optional.empty();
        }
        Optional<Element> shut = menus.stream()
                .filter(menu -> !menu.is(State.OFFSCREEN))
                .findFirst()
                .filter(menu -> !menu.is(State.EXPANDED) && menu.can(Operation.CLICK));
        if (shut.filter(menu ->
                        run.lastAction().filter(step -> opens(step, menu)).isPresent())
                .isPresent()) {
            throw new Abstention(
                    ReasonCode.OBSTACLE,
                    "The " + shut.get().label() + " did not open, so the state of " + item.label() + " is not known.",
                    List.of(item));
        }
        return shut.map(menu ->
                Move.of(new Action.Click(menu.id()), Found.only(menu, 1)).preparing());
    }

    /** The item as the open menu showed it. */
    Element asSeen() {
        return item.is(State.OFFSCREEN) ? lastSeen().orElse(item) : item;
    }

    /** Closes what was opened only to look, a level at a time. */
    Move close() {
        long escapes = 0;
        for (Step step : run.preparations()) {
            if (step.action().equals(ESCAPE)) {
                escapes++;
            } else if (menus.stream().anyMatch(menu -> opens(step, menu))) {
                escapes = 0;
            }
        }
        boolean isOurs = menus.stream().anyMatch(menu -> menu.is(State.EXPANDED) && run.hasJustClicked(menu));
        return isOurs && escapes < menus.size() ? Move.of(ESCAPE).preparing() : Move.NONE;
    }

    /** By name, as a menu may make its items anew each time. */
    private Optional<Element> lastSeen() {
        return run.preparations().stream()
                .filter(step -> step.action().equals(ESCAPE) && menus.stream().anyMatch(run::hasJustClicked))
                .flatMap(step -> step.before().elements().stream())
                .filter(seen ->
                        seen.role() == item.role() && seen.name().equals(item.name()) && !seen.is(State.OFFSCREEN))
                .reduce((earlier, later) -> later);
    }

    private static boolean opens(Step step, Element menu) {
        return step.action().equals(new Action.Click(menu.id()));
    }
}

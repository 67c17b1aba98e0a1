package io.github.jevcua.language.internal.widgets;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.policy.Step;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.values.Dates;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * What a click on a control, or typing into it, has brought up on a page: a list, a menu or a calendar.
 *
 * @param opener the control, as it was then
 * @param before the page before it was touched
 * @param parts what is there now and was not then; empty once it has closed
 */
public record Popup(Element opener, Snapshot before, List<Element> parts) {
    private static final Set<String> ARROWS = Set.of("down", "dropdown");
    /** A button that clears the field may stand before its arrow. */
    private static final int BUTTONS_IN_A_FIELD = 2;

    private record Look(Role role, String name) {
        static Look of(Element element) {
            return new Look(element.role(), element.name());
        }
    }

    /** Empty unless every step since the last one on this control stayed inside what it opened. */
    public static Optional<Popup> of(RunScreen run, Element opener) {
        Screen screen = run.screen();
        List<Step> steps = targeted(run);
        int last = steps.size() - 1;
        while (last >= 0 && !isOn(steps.get(last), opener, screen)) {
            last--;
        }
        if (last < 0) {
            return Optional.empty();
        }
        int first = last;
        while (first > 0 && isOn(steps.get(first - 1), opener, screen)) {
            first--;
        }
        Snapshot before = steps.get(first).before();
        boolean stayed = steps.subList(last + 1, steps.size()).stream()
                .allMatch(step -> step.target()
                        .filter(target -> isOffered(target)
                                || isNew(before, step.before()).test(target)
                                || isCalendars(step))
                        .isPresent());
        return stayed
                ? Optional.of(new Popup(
                        openerIn(steps.get(last), opener),
                        before,
                        screen.all(isNew(before, screen.snapshot())
                                .and(part -> !screen.isFolded(part) || part.can(Operation.CLICK)))))
                : Optional.empty();
    }

    private static Element openerIn(Step step, Element now) {
        return step.before().find(now.id()).or(step::target).orElseThrow();
    }

    /** The button at the end of a field that drops its list, where a click into the field does not. */
    public static Optional<Element> arrowOf(Element box, Screen screen) {
        if (!screen.isDrawnSelect(box) || !Kind.FIELD.test(box)) {
            return Optional.empty();
        }
        return screen.siblings(box).stream()
                .dropWhile(other -> !other.id().equals(box.id()))
                .skip(1)
                .takeWhile(next -> Kind.BUTTON.test(next) && Screen.level(box, next))
                .limit(BUTTONS_IN_A_FIELD)
                .filter(next -> !next.is(State.EXPANDABLE)
                        && Stream.of(next.hints().style().split(" ", -1)).anyMatch(ARROWS::contains))
                .findFirst();
    }

    /** That of the dropdown which was used last. */
    public static Optional<Popup> latest(RunScreen run) {
        return targeted(run).stream()
                .flatMap(step -> step.target().stream())
                .filter(target -> run.screen().isPage() && Kind.opens(target))
                .reduce((earlier, later) -> later)
                .flatMap(opener -> of(run, opener));
    }

    /** A page may draw a control anew at each click, and so under another id. */
    static boolean isOn(Step step, Element control, Screen now) {
        return step.target()
                .filter(target -> target.id().equals(control.id())
                        || arrowOf(control, now)
                                .filter(arrow -> arrow.id().equals(target.id()))
                                .isPresent()
                        || (now.snapshot().find(target.id()).isEmpty()
                                && Look.of(target).equals(Look.of(control))
                                && target.description().equals(control.description())))
                .isPresent();
    }

    private static List<Step> targeted(RunScreen run) {
        return run.steps().stream()
                .filter(step -> step.target().isPresent() && !(step.action() instanceof Action.Scroll))
                .toList();
    }

    /** A calendar may have been open for another field already. */
    private static boolean isCalendars(Step step) {
        return step.changes().stream()
                .anyMatch(change -> Dates.month(change.element().text()).isPresent());
    }

    private static boolean isOffered(Element element) {
        return element.role() == Role.OPTION && !element.is(State.OFFSCREEN);
    }

    private static Predicate<Element> isNew(Snapshot before, Snapshot now) {
        Map<Look, Integer> gain = new HashMap<>();
        now.elements().forEach(element -> gain.merge(Look.of(element), 1, Integer::sum));
        before.elements().forEach(element -> gain.merge(Look.of(element), -1, Integer::sum));
        return element -> before.find(element.id()).isEmpty()
                && (isOffered(element) || gain.getOrDefault(Look.of(element), 0) > 0);
    }

    /** What can be chosen in it, or could if it were enabled. */
    List<Element> options() {
        return ControlFinder.prefer(
                parts.stream()
                        .filter(part ->
                                (part.can(Operation.CLICK) || part.is(State.DISABLED)) && !Kind.takesInput(part))
                        .toList(),
                part -> part.role() == Role.OPTION);
    }

    /** Whether it lies over a control that could be used before. */
    boolean covers(Screen screen) {
        return !screen.all(element -> element.actions().isEmpty()
                        && !element.is(State.DISABLED)
                        && before.find(element.id())
                                .filter(was -> !was.actions().isEmpty())
                                .isPresent())
                .isEmpty();
    }
}

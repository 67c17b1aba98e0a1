package io.github.jevcua.language.internal.steps;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.language.internal.match.ControlFinder;
import io.github.jevcua.language.internal.match.ControlFinder.Found;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.language.internal.widgets.ControlActions;
import io.github.jevcua.language.internal.widgets.Move;
import io.github.jevcua.language.internal.widgets.RunScreen;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Follows a path such as "File > Save As". A menu whose item can be used without opening it is not opened. */
final class MenuPath {
    private static final Pattern ARROW = Pattern.compile("\\s*(?:->|[>→›])\\s*");

    private final RunScreen run;
    private final ControlActions controls;
    private final Screen screen;
    private final TargetFinder targets;
    private final Instruction step;
    private final List<String> parts;

    MenuPath(RunScreen run, ControlActions controls, Instruction step) {
        this.run = run;
        this.controls = controls;
        this.screen = run.screen();
        this.targets = new TargetFinder(run);
        this.step = step;
        this.parts = split(step.target());
    }

    static List<String> split(String path) {
        return ARROW.splitAsStream(path).filter(part -> !part.isBlank()).toList();
    }

    /** Each part of the path is one stage. */
    Move follow(int stage, Function<Found, Move> useLast) {
        return Move.through(
                IntStream.range(0, parts.size())
                        .<Supplier<Move>>mapToObj(index ->
                                () -> index == parts.size() - 1 ? useLast.apply(find(index)) : passThrough(find(index)))
                        .toList(),
                stage);
    }

    private Found find(int index) {
        Instruction part = new Instruction(
                Instruction.Verb.MENU, parts.get(index), "", index == 0 ? step.in() : "", index == 0 ? step.nth() : 0);
        Set<Element> listed = Set.copyOf(itemsBefore(index));
        List<Predicate<Element>> kinds;
        if (index == 0) {
            kinds = List.of(
                    element -> Kind.MENU.test(element) && !screen.isFolded(element),
                    Kind::isControl,
                    element -> screen.isOnPage(element) && Screen.isText(element));
        } else if (!listed.isEmpty()) {
            kinds = List.of(listed::contains);
        } else {
            // The menu made its items as it opened, or they lie in a pop-up of their own.
            Predicate<Element> shown = element -> Kind.isControl(element)
                    && (!screen.isFolded(element) || screen.root(element).role() == Role.MENU);
            kinds = List.of(shown.and(Kind.MENU), shown.and(this::isNew), shown);
        }
        return targets.find(part, kinds).orElseThrow(() -> targets.missing(part, kinds));
    }

    private boolean isNew(Element element) {
        return run.lastAction()
                .flatMap(last -> last.before().find(element.id()))
                .filter(was -> was.can(Operation.CLICK))
                .isEmpty();
    }

    /** What the menu before this part lists. An open menu blocks its own bar, so all of the window is searched. */
    private List<Element> itemsBefore(int index) {
        List<Element> scope = screen.snapshot().elements();
        for (String part : parts.subList(0, index)) {
            List<Element> menus = scope.stream()
                    .filter(element -> element.role() == Role.MENU)
                    .toList();
            List<Element> named = ControlFinder.prefer(run.labels().named(part, menus), menu -> !screen.isFolded(menu));
            scope = named.stream()
                    .flatMap(menu -> screen.snapshot().descendants(menu).stream())
                    .filter(Kind::isControl)
                    .distinct()
                    .toList();
        }
        List<Element> items = scope;
        // A submenu may have an item of the same name.
        List<Element> own = items.stream()
                .filter(item -> screen.snapshot().ancestors(item).stream().noneMatch(items::contains))
                .toList();
        return index == 0 || run.labels().fitting(parts.get(index), own).isEmpty() ? items : own;
    }

    private Move passThrough(Found found) {
        Element element = found.element();
        if (screen.isOnPage(element)
                && !element.is(State.EXPANDED)
                && (controls.showsMoreOnHover(element)
                        || (element.actions().isEmpty()
                                && !Kind.BUTTON.or(Kind.MENU).or(Kind.LINK).test(element)))) {
            return controls.perform(new Action.Hover(element.id(), Set.of()), found);
        }
        boolean listsItems = element.role() == Role.MENU
                && !screen.snapshot().children(element).isEmpty();
        return listsItems || element.is(State.EXPANDED) || (Kind.TAB.test(element) && element.is(State.SELECTED))
                ? Move.NONE
                : controls.click(found);
    }
}

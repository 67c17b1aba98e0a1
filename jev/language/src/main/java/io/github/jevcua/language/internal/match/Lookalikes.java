package io.github.jevcua.language.internal.match;

import static io.github.jevcua.language.internal.match.ControlFinder.prefer;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Settles ties between controls that fit equally well, where a person would not hesitate. */
public final class Lookalikes {
    private final Screen screen;

    public Lookalikes(Screen screen) {
        this.screen = screen;
    }

    /** Keeps what is in sight, in front, and on the page rather than around it. */
    public List<Element> narrow(List<Element> close) {
        List<Element> left = prefer(close, element -> !screen.isFolded(element));
        Element front = screen.front().orElse(null);
        left = prefer(left, element -> screen.root(element).role() == Role.MENU || isInOpenMenu(element));
        left = prefer(
                left, element -> screen.nearest(element, up -> up.equals(front)).isPresent());
        left = prefer(left, element -> screen.isWithin(element, Role.DOCUMENT));
        left = prefer(left, element -> !Screen.isText(element) || Kind.LINK.test(element) || Kind.CELL.test(element));
        left = prefer(withoutNested(left), element -> !isArrowOfAField(element, close));
        return left;
    }

    /** An editable combo box may come as a field and, beside it under the same name, the button for its list. */
    private static boolean isArrowOfAField(Element element, List<Element> others) {
        return Kind.COMBO.test(element)
                && !element.can(Operation.TYPE_TEXT)
                && !element.name().isEmpty()
                && others.stream()
                        .anyMatch(other -> other.can(Operation.TYPE_TEXT)
                                && other.name().equals(element.name())
                                && Screen.level(element, other));
    }

    private boolean isInOpenMenu(Element element) {
        return element.role() == Role.MENU_ITEM && !element.is(State.OFFSCREEN);
    }

    /** A row and the cell or link inside it are one thing: the innermost that can be used stands for it. */
    private List<Element> withoutNested(List<Element> elements) {
        List<Element> usable = prefer(elements, element -> !element.actions().isEmpty() || element.is(State.DISABLED));
        Set<ElementId> outer = usable.stream()
                .filter(element -> element.can(Operation.CLICK)
                        || element.can(Operation.TYPE_TEXT)
                        || element.actions().isEmpty())
                .flatMap(element -> screen.snapshot().ancestors(element).stream())
                .map(Element::id)
                .collect(Collectors.toSet());
        return prefer(usable, element -> !outer.contains(element.id()));
    }

    public List<Element> inReadingOrder(List<Element> elements) {
        List<Element> ordered = new ArrayList<>(screen.snapshot().elements());
        Set<ElementId> wanted = elements.stream().map(Element::id).collect(Collectors.toSet());
        ordered.removeIf(element -> !wanted.contains(element.id()));
        if (ordered.stream().allMatch(element -> element.bounds() != null && !element.is(State.OFFSCREEN))) {
            // Toolkits may list controls backwards. Those on one line share the top of the first of them.
            Siblings all = new Siblings(List.copyOf(ordered));
            ordered.sort(Comparator.<Element>comparingInt(
                            element -> Stream.concat(Stream.of(element), all.levelWith(element))
                                    .mapToInt(other -> bounds(other).y())
                                    .min()
                                    .orElse(0))
                    .thenComparingInt(element -> bounds(element).x()));
        }
        return ordered;
    }

    private static Bounds bounds(Element element) {
        return Objects.requireNonNull(element.bounds());
    }
}

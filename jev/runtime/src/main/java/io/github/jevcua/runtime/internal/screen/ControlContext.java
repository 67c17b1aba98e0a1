package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What gives a control its meaning beyond its own name: its window, its dialog's text, its row. */
public final class ControlContext {
    public static final Set<Role> MESSAGES = Roles.with(Roles.MESSAGES, Role.PROGRESS_BAR, Role.IMAGE);
    private static final int SMALL_GROUP = 8;

    private ControlContext() {}

    /** Empty for a key or a wait. */
    public static Optional<Element> target(Action action, Snapshot snapshot) {
        return action instanceof Action.Targeted targeted ? snapshot.find(targeted.target()) : Optional.empty();
    }

    /** Its target or, if it has none, what has the focus. */
    public static Optional<Element> subject(Action action, Snapshot snapshot) {
        return action instanceof Action.Targeted ? target(action, snapshot) : snapshot.focused();
    }

    public static Optional<Element> destination(Action action, Snapshot snapshot) {
        return action instanceof Action.Drag drag ? snapshot.find(drag.destination()) : Optional.empty();
    }

    public static Element root(Element element, Snapshot snapshot) {
        List<Element> ancestors = snapshot.ancestors(element);
        return ancestors.isEmpty() ? element : ancestors.get(ancestors.size() - 1);
    }

    public static Optional<Element> nearest(Element element, Snapshot snapshot, Predicate<Element> wanted) {
        return Stream.concat(Stream.of(element), snapshot.ancestors(element).stream())
                .filter(wanted)
                .findFirst();
    }

    public static Optional<Element> dialog(Element element, Snapshot snapshot) {
        return nearest(
                element,
                snapshot,
                up -> up.role() == Role.DIALOG
                        || (up.role() == Role.ALERT && (up.parent() == null || up.is(State.MODAL))));
    }

    /** The other things in its row, or the text of the small card that it sits in. */
    public static List<Element> row(Element element, Snapshot snapshot) {
        Optional<Element> row = nearest(element, snapshot, up -> Roles.ROWS.contains(up.role()));
        if (row.isPresent()) {
            return snapshot.descendants(row.get());
        }
        Element cell = nearest(element, snapshot, up -> up.cell() != null).orElse(null);
        List<Element> ancestors = snapshot.ancestors(cell != null ? cell : element);
        if (ancestors.isEmpty()) {
            return List.of();
        }
        List<Element> siblings = snapshot.children(ancestors.get(0));
        if (cell != null) {
            return siblings.stream()
                    .filter(sibling -> rowOf(sibling) == rowOf(cell))
                    .toList();
        }
        boolean card = ancestors.get(0).role() == Role.GROUP && siblings.size() <= SMALL_GROUP;
        return card
                ? siblings.stream()
                        .filter(sibling -> MESSAGES.contains(sibling.role()))
                        .toList()
                : List.of();
    }

    /** The static text inside a container. */
    public static List<Element> messages(Element container, Snapshot snapshot) {
        return snapshot.descendants(container).stream()
                .filter(element -> MESSAGES.contains(element.role()))
                .toList();
    }

    /** Its name; for an icon or a bare container, its tooltip and the text inside it. */
    public static String caption(Element element, Snapshot snapshot) {
        if (element.name().codePoints().anyMatch(Character::isLetterOrDigit)) {
            return element.name();
        }
        return Stream.concat(
                        Stream.of(element.description()),
                        messages(element, snapshot).stream().limit(3).map(Element::name))
                .collect(Collectors.joining(" "));
    }

    public static int rowOf(Element element) {
        Element.Cell cell = element.cell();
        return cell == null ? Integer.MIN_VALUE : cell.row();
    }
}

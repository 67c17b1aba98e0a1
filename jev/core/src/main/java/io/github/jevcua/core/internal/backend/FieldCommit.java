package io.github.jevcua.core.internal.backend;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Many apps take a field's text only when the field is left. This says where the focus can go for that moment. */
public final class FieldCommit {
    /** A field in these is often an editor that closes, or goes back to its old text, when it is left. */
    private static final Set<Role> TRANSIENT = Roles.with(Roles.COLLECTIONS, Role.TOOLBAR, Role.MENU, Role.COMBO_BOX);

    private static final Set<Role> OFFERS = Set.of(Role.OPTION, Role.LIST_ITEM, Role.MENU_ITEM, Role.MENU, Role.LIST);
    /** Taking the focus does nothing to these, the first least of all. */
    private static final List<Role> STOPS = List.of(Role.BUTTON, Role.CHECKBOX, Role.TEXT_FIELD);

    private FieldCommit() {}

    /**
     * The controls that the focus may visit, best first. There are none while the field's suggestions are open.
     *
     * @param before the window before the edit
     */
    public static List<Element> stops(Element field, Snapshot before, Snapshot now) {
        if (now.find(field.id()).isEmpty()
                || field.is(State.EXPANDABLE)
                || field.is(State.FILE_ITEM)
                || isTransient(field, now)
                || now.elements().stream().anyMatch(element -> isNewOffer(element, before))) {
            return List.of();
        }
        Optional<Element> surface = surface(field, now);
        return now.elements().stream()
                .filter(stop -> STOPS.contains(stop.role()) && stop.can(Operation.CLICK) && !stop.is(State.OFFSCREEN))
                .filter(stop -> !stop.id().equals(field.id()) && !stop.is(State.EXPANDABLE) && !isTransient(stop, now))
                .filter(stop -> surface(stop, now).equals(surface)
                        && now.ancestors(stop).stream().noneMatch(up -> up.id().equals(field.id())))
                .sorted(Comparator.comparingInt(stop -> STOPS.indexOf(stop.role())))
                .toList();
    }

    /** Whether the focus is in a field that a person's click on this control would leave. */
    public static boolean leavesField(Element pressed, Snapshot now) {
        return Set.of(Role.BUTTON, Role.TOGGLE_BUTTON, Role.CHECKBOX, Role.RADIO, Role.SWITCH, Role.LINK)
                        .contains(pressed.role())
                && now.ancestors(pressed).stream().noneMatch(up -> up.role() == Role.TOOLBAR)
                && now.focused()
                        .filter(field -> field.role() == Role.TEXT_FIELD || field.role() == Role.SPIN_BUTTON)
                        .filter(field -> field.can(Operation.TYPE_TEXT)
                                && surface(field, now).equals(surface(pressed, now)))
                        .isPresent();
    }

    private static boolean isTransient(Element element, Snapshot now) {
        return now.ancestors(element).stream()
                .anyMatch(up -> TRANSIENT.contains(up.role()) || (up.parent() == null && up.role() == Role.GROUP));
    }

    private static boolean isNewOffer(Element element, Snapshot before) {
        return (element.parent() == null || OFFERS.contains(element.role()))
                && !element.is(State.OFFSCREEN)
                && before.find(element.id())
                        .filter(was -> !was.is(State.OFFSCREEN))
                        .isEmpty();
    }

    private static Optional<Element> surface(Element element, Snapshot now) {
        return now.ancestors(element).stream()
                .filter(up -> up.parent() == null || up.role() == Role.DIALOG || up.role() == Role.DOCUMENT)
                .findFirst();
    }
}

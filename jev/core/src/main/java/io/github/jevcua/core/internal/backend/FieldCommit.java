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
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Many apps take a field's text only when the field is left. So the focus visits another control, and comes back. */
public final class FieldCommit {
    /** A field in these is often an editor that closes, or goes back to its old text, when it is left. */
    private static final Set<Role> TRANSIENT = Roles.with(Roles.COLLECTIONS, Role.TOOLBAR, Role.MENU, Role.COMBO_BOX);

    private static final Set<Role> SUGGESTIONS =
            Set.of(Role.OPTION, Role.LIST_ITEM, Role.MENU_ITEM, Role.MENU, Role.LIST);
    /** Taking the focus does nothing to these, the first least of all. */
    private static final List<Role> STOPS = List.of(Role.BUTTON, Role.CHECKBOX, Role.TEXT_FIELD);

    private FieldCommit() {}

    /**
     * Says whether the field was left, after which the app may have changed its text.
     *
     * @param before the window before the edit
     * @param leaveFor moves the focus from the field to that control, and says whether it went
     * @param comeBack gives the field the focus again, so that the next key still reaches it
     */
    public static <C> boolean commit(
            Element field,
            Snapshot before,
            Supplier<ControlIndex<C>> look,
            Predicate<C> focusable,
            Predicate<C> leaveFor,
            Runnable comeBack) {
        ControlIndex<C> edited = look.get();
        Snapshot now = edited.snapshot();
        Optional<C> stop = stops(field, before, now).stream()
                .flatMap(element -> edited.find(element.id()).stream())
                .filter(focusable)
                .findFirst();
        if (stop.isEmpty() || !leaveFor.test(stop.get())) {
            return false;
        }
        // Leaving may have closed the field, or brought up a complaint.
        Snapshot after = look.get().snapshot();
        if (after.find(field.id()).isPresent()
                && after.modal().map(Element::id).equals(now.modal().map(Element::id))) {
            comeBack.run();
        }
        return true;
    }

    /** The controls that the focus may visit, best first. There are none while the field's suggestions are open. */
    private static List<Element> stops(Element field, Snapshot before, Snapshot now) {
        if (now.find(field.id()).isEmpty()
                || field.is(State.EXPANDABLE)
                || field.is(State.FILE_ITEM)
                || isTransient(field, now)
                || now.elements().stream().anyMatch(element -> isNewSuggestion(element, before))) {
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
        return Roles.with(Roles.TICKABLE, Role.BUTTON, Role.LINK).contains(pressed.role())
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

    private static boolean isNewSuggestion(Element element, Snapshot before) {
        return (element.parent() == null || SUGGESTIONS.contains(element.role()))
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

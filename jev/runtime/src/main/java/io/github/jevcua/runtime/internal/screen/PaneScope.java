package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.runtime.internal.Halt;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Narrows a snapshot to one tab or pane of its window, with the dialogs and menus that open over it. */
public final class PaneScope {
    private static final Set<Role> CONTAINERS =
            Roles.with(Roles.COLLECTIONS, Role.TAB, Role.GROUP, Role.DOCUMENT, Role.SCROLL_AREA, Role.TOOLBAR);

    private final String name;
    /** Once found it is followed by identity, since a tab's title changes with its content. */
    private @Nullable ElementId id;

    public PaneScope(String name) {
        this.name = name;
    }

    public Snapshot narrow(Snapshot whole) {
        if (whole.closed()) {
            return whole;
        }
        Element pane = id == null
                ? find(whole)
                : whole.find(id)
                        .orElseThrow(() -> new Halt(
                                ReasonCode.WINDOW_CLOSED, "The pane " + Text.quote(name) + " has gone. Name another."));
        id = pane.id();
        if (pane.role() == Role.TAB) {
            return onTab(pane, whole);
        }
        // Web pages and GTK 4 put a dialog inside the window's own tree.
        List<Element> tops = whole.elements().stream()
                .filter(element -> element.equals(pane) || element.is(State.MODAL))
                .toList();
        Set<Element> frame = new HashSet<>();
        tops.forEach(top -> frame.addAll(whole.ancestors(top)));
        ElementId window = ControlContext.root(pane, whole).id();
        Set<ElementId> inside = new HashSet<>();
        List<Element> kept = new ArrayList<>();
        for (Element element : whole.elements()) {
            if (tops.contains(element)
                    || inside.contains(element.parent())
                    || (element.parent() == null && !element.id().equals(window))) {
                inside.add(element.id());
                kept.add(element);
            } else if (frame.contains(element)) {
                kept.add(element.toBuilder().actions().build());
            }
        }
        return whole.withElements(kept);
    }

    /** A tab's page, and the window's menus, act on that tab only while it is the current one. */
    private Snapshot onTab(Element tab, Snapshot whole) {
        if (!tab.is(State.SELECTED)) {
            throw new Halt(
                    ReasonCode.OBSTACLE,
                    "The tab " + Text.quote(name) + " is not the current one. Switch to it in a subtask with no pane.");
        }
        Set<ElementId> others = new HashSet<>();
        for (Element element : whole.elements()) {
            boolean sibling = element.role() == Role.TAB
                    && Objects.equals(element.parent(), tab.parent())
                    && !element.equals(tab);
            if (sibling || others.contains(element.parent())) {
                others.add(element.id());
            }
        }
        return whole.withElements(whole.elements().stream()
                .filter(element -> !others.contains(element.id()))
                .toList());
    }

    private Element find(Snapshot whole) {
        List<Element> named = whole.elements().stream()
                .filter(element ->
                        CONTAINERS.contains(element.role()) && !element.name().isBlank())
                .toList();
        List<Element> matching = named.stream()
                .filter(element -> isIt(element)
                        && whole.ancestors(element).stream()
                                .noneMatch(up -> CONTAINERS.contains(up.role()) && isIt(up)))
                .toList();
        // A tab and its page often share a name.
        List<Element> tabs =
                matching.stream().filter(element -> element.role() == Role.TAB).toList();
        List<Element> found = tabs.isEmpty() ? matching : tabs;
        if (found.size() != 1) {
            throw new Halt(
                    found.isEmpty() ? ReasonCode.APP_NOT_FOUND : ReasonCode.AMBIGUOUS,
                    "The window has " + found.size() + " tabs or panes called " + Text.quote(name) + ". Its panes are "
                            + named.stream().limit(10).map(Element::label).toList() + ".");
        }
        return found.get(0);
    }

    private boolean isIt(Element element) {
        return Text.bareName(element.name()).equals(Text.bareName(name));
    }
}

package io.github.jevcua.runtime.internal.outline;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Canvases;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.match.Kind;
import io.github.jevcua.language.internal.match.Screen;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What goes on one line of an outline.
 *
 * @param holder the named dialog, group or table that it is in; null at the top
 */
record OutlineLine(Shape shape, @Nullable Element holder, List<Element> parts) {
    enum Shape {
        /** A window, dialog, group, table or heading, under which others stand. */
        TITLE,
        TEXT,
        /** A control with a value. */
        INPUT,
        /** Controls of one kind that follow each other. */
        RUN,
        ROW
    }

    /** More parts than this make a row a page's layout, and no record. */
    private static final int WIDEST_ROW = 30;

    private static final Set<Role> HOLDERS =
            Roles.with(Roles.COLLECTIONS, Role.WINDOW, Role.DIALOG, Role.GROUP, Role.ALERT);

    /** @param elements in tree order */
    static List<OutlineLine> of(List<Element> elements, Screen screen) {
        List<Element> telling = elements.stream()
                .filter(element -> saysSomething(element, screen))
                .toList();
        Map<ElementId, Element> rowOf = new HashMap<>();
        Map<Element, List<Element>> rows = new HashMap<>();
        for (Element element : telling) {
            screen.rowStart(element)
                    .filter(row -> !screen.isFolded(element) && !TableRow.holdsRows(element))
                    .ifPresent(row -> {
                        rowOf.put(element.id(), row);
                        rows.computeIfAbsent(row, unused -> new ArrayList<>()).add(element);
                    });
        }
        List<OutlineLine> lines = new ArrayList<>();
        for (Element element : telling) {
            List<Element> row =
                    rowOf.containsKey(element.id()) ? rows.getOrDefault(rowOf.get(element.id()), List.of()) : List.of();
            boolean isLoneControl = row.size() == 1 && !Roles.CELLS.contains(element.role()) && Kind.isControl(element);
            if (row.isEmpty() || row.size() > WIDEST_ROW || isLoneControl) {
                add(element, lines, screen);
            } else if (row.get(0).equals(element)) {
                lines.add(new OutlineLine(Shape.ROW, holder(element, screen), row));
            }
        }
        return lines;
    }

    private static void add(Element element, List<OutlineLine> lines, Screen screen) {
        Shape shape = shapeOf(element);
        Element holder = holder(element, screen);
        OutlineLine last = lines.isEmpty() ? null : lines.get(lines.size() - 1);
        if (last != null
                && shape == Shape.RUN
                && last.shape == shape
                && last.first().role() == element.role()
                && Objects.equals(last.holder, holder)
                && screen.isFolded(last.first()) == screen.isFolded(element)) {
            last.parts.add(element);
        } else {
            lines.add(new OutlineLine(shape, holder, new ArrayList<>(List.of(element))));
        }
    }

    private static Shape shapeOf(Element element) {
        if (isHolder(element) || (element.role() == Role.HEADING && !element.can(Operation.CLICK))) {
            return Shape.TITLE;
        }
        if (element.value() != null || Kind.takesInput(element)) {
            return Shape.INPUT;
        }
        return Kind.isControl(element) ? Shape.RUN : Shape.TEXT;
    }

    private static boolean isHolder(Element element) {
        return (element.role() == Role.OTHER && element.actions().isEmpty() && Canvases.isLarge(element.bounds()))
                || (HOLDERS.contains(element.role())
                        && !(element.role() == Role.GROUP && element.can(Operation.CLICK)));
    }

    private static @Nullable Element holder(Element element, Screen screen) {
        return screen.snapshot().ancestors(element).stream()
                .filter(up -> isHolder(up) && up.role() != Role.WINDOW && saysSomething(up, screen))
                .findFirst()
                .orElse(null);
    }

    private static boolean saysSomething(Element element, Screen screen) {
        Role role = element.role();
        if (role == Role.DOCUMENT
                || role == Role.SCROLL_BAR
                || role == Role.SCROLL_AREA
                || role == Role.TOOLBAR
                || role == Role.MENU_BAR
                || role == Role.TAB_LIST) {
            return role == Role.DOCUMENT && Kind.takesInput(element);
        }
        if (element.is(State.MORE_ON_HOVER)) {
            return true;
        }
        Optional<Element> parent = screen.parent(element);
        if (screen.isFolded(element) && screen.nearest(element, Kind.COMBO).isPresent()) {
            return false;
        }
        if (role == Role.TEXT_FIELD
                && element.name().isBlank()
                && parent.filter(Kind.COMBO).isPresent()) {
            return false;
        }
        if (Roles.CELLS.contains(role)) {
            // An empty cell of a sheet is known by its address.
            return !element.text().isBlank() || Kind.isCheckable(element);
        }
        if (role == Role.TEXT || role == Role.IMAGE) {
            return !element.name().isBlank() && (element.can(Operation.CLICK) || !isSaidByAControl(element, screen));
        }
        boolean isBare = element.name().isBlank() && element.value() == null;
        if (role == Role.MENU
                || Roles.ITEMS.contains(role)
                || role == Role.GROUP
                || role == Role.OTHER
                || role == Role.LIST) {
            return !isBare
                    || (element.can(Operation.CLICK) && role != Role.MENU)
                    || (Canvases.isCanvas(element, screen.snapshot())
                            && parent.filter(up -> up.role() == Role.OTHER).isEmpty());
        }
        return !isBare || parent.isEmpty() || Kind.isControl(element) || role == Role.TABLE || role == Role.DIALOG;
    }

    /** A control's own words, or the caption that a field is named after. */
    private static boolean isSaidByAControl(Element text, Screen screen) {
        if (screen.parent(text)
                .filter(up -> (isHolder(up) || up.role() == Role.DOCUMENT)
                        ? (up.role() == Role.GROUP && up.name().equals(text.name()))
                        : up.text().contains(text.name()))
                .isPresent()) {
            return true;
        }
        List<Element> siblings = screen.siblings(text);
        int at = screen.indexAmongSiblings(text);
        return siblings.subList(Math.max(0, at - 2), Math.min(siblings.size(), at + 3)).stream()
                .anyMatch(other ->
                        Kind.isControl(other) && Text.bareName(other.name()).equals(Text.bareName(text.name())));
    }

    Element first() {
        return parts.get(0);
    }
}

package io.github.jevcua.ocr.internal;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.screen.Canvases;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** How text from pixels stands to a window's own tree. */
final class TreeMerger {
    private static final Set<Role> STRUCTURE = Set.of(
            Role.WINDOW,
            Role.DIALOG,
            Role.GROUP,
            Role.SCROLL_AREA,
            Role.SCROLL_BAR,
            Role.MENU_BAR,
            Role.MENU,
            Role.MENU_ITEM,
            Role.IMAGE,
            Role.OTHER);

    /** Where the system puts a window's title and buttons, which even a game has. */
    private static final int TITLE_BAR = 40;

    private TreeMerger() {}

    /** What is to be read from pixels: a window whose tree is poor, or else its largest part that has no tree. */
    static Optional<Element> unread(Snapshot tree) {
        if (isPoor(tree)) {
            return Optional.of(tree.elements().get(0));
        }
        return tree.closed() || tree.modal().isPresent()
                ? Optional.empty()
                : tree.descendants(tree.elements().get(0)).stream()
                        .filter(element -> Canvases.isCanvas(element, tree))
                        .max(Comparator.comparingInt(
                                canvas -> RecognizedText.area(canvas).width()
                                        * RecognizedText.area(canvas).height()));
    }

    /** Whether the window's body has no control that is named or takes text. */
    static boolean isPoor(Snapshot tree) {
        if (tree.closed() || tree.modal().isPresent()) {
            return false;
        }
        Bounds window = tree.elements().get(0).bounds();
        return tree.elements().stream()
                .filter(element -> !STRUCTURE.contains(element.role()))
                .filter(element -> !element.text().isEmpty() || element.role() == Role.TEXT_FIELD)
                .allMatch(element -> element.role() != Role.TEXT_FIELD
                        && window != null
                        && element.bounds() != null
                        && Geometry.isPlaced(element.bounds())
                        && !element.is(State.OFFSCREEN)
                        && element.bounds().bottom() <= window.y() + TITLE_BAR);
    }

    /** Adds what was read to the window or to its part, except where an accessible control lies. */
    static Snapshot merge(Snapshot tree, Element holder, List<Element> read, Bounds origin) {
        List<Bounds> accessible = tree.elements().stream()
                .filter(element -> !element.equals(holder)
                        && element.parent() != null
                        && !element.is(State.OFFSCREEN)
                        && (!STRUCTURE.contains(element.role()) || element.can(Operation.CLICK))
                        && (!element.text().isEmpty() || element.is(State.PASSWORD)))
                .map(Element::bounds)
                .filter(Objects::nonNull)
                .toList();
        List<Element> elements = new ArrayList<>(tree.elements());
        elements.addAll(
                elements.indexOf(holder) + 1 + tree.descendants(holder).size(),
                read.stream()
                        .map(element -> element.toBuilder()
                                .parent(holder.id())
                                .bounds(Geometry.moved(RecognizedText.area(element), origin.x(), origin.y()))
                                .build())
                        .filter(element ->
                                accessible.stream().noneMatch(area -> Areas.holds(area, RecognizedText.area(element))))
                        .toList());
        return tree.withElements(elements);
    }
}

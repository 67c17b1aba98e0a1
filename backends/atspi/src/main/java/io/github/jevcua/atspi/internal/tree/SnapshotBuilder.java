package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the objects of a window into a snapshot: roles translated, layout flattened, coordinates made the screen's. */
final class SnapshotBuilder {
    /**
     * What an object inherits from those above it.
     *
     * @param clip the area in which it can be seen; null inside a closed menu
     * @param enclosingName the name of the control that it is part of, which need not be repeated
     */
    private record Context(
            Surface surface,
            @Nullable ElementId parent,
            CoordinateMapping placement,
            @Nullable Bounds clip,
            boolean inPopUp,
            @Nullable String enclosingName) {}

    private static final Bounds EVERYWHERE = new Bounds(-(1 << 20), -(1 << 20), 1 << 21, 1 << 21);

    private final TreeCache tree;
    private final Optional<Display> display;
    private final NodeText texts;
    private final Map<ElementId, Control> controls = new LinkedHashMap<>();
    private final Map<Node, Map<Node, Integer>> rowNumbers = new HashMap<>();
    private boolean truncated;

    SnapshotBuilder(TreeCache tree, Optional<Display> display) {
        this.tree = tree;
        this.display = display;
        this.texts = new NodeText(tree);
    }

    WindowReading project(List<Surface> scope, String application, long revision) {
        for (Surface surface : scope) {
            Node top = surface.node();
            if (surface.popUp()) {
                addPopUp(surface, scope.get(0).placement());
            } else if (top.isPresent()) {
                Role role = surface.equals(scope.get(0)) && top.kind != NodeKind.DIALOG && top.kind != NodeKind.ALERT
                        ? Role.WINDOW
                        : Role.DIALOG;
                addRoot(surface, role, surface.modal(), surface.placement());
            } else if (surface.equals(scope.get(0))) {
                break;
            }
        }
        Snapshot snapshot = Snapshot.of(
                        application,
                        revision,
                        controls.values().stream().map(Control::element).toList())
                // A page need not be in its browser's language.
                .withLanguage(
                        controls.values().stream().anyMatch(control -> control.node().kind == NodeKind.WEB_PAGE)
                                ? ""
                                : tree.app().language());
        return new WindowReading(truncated ? snapshot.asTruncated() : snapshot, scope, controls);
    }

    private void addPopUp(Surface surface, CoordinateMapping placement) {
        Node top = surface.node();
        int before = controls.size();
        boolean menu = top.below().anyMatch(node -> node.kind.isMenuEntry());
        addRoot(surface, menu ? Role.MENU : Role.GROUP, menu, placement);
        List<Control> added = controls.values().stream().skip(before).toList();
        // Chromium keeps pop-ups ready that it has not put on screen.
        if (added.stream().skip(1).allMatch(control -> control.visible().isEmpty())) {
            added.forEach(control -> controls.remove(control.element().id()));
        }
    }

    private void addRoot(Surface surface, Role role, boolean modal, CoordinateMapping placement) {
        Node top = surface.node();
        Bounds bounds = Geometry.isPlaced(top.bounds) ? placement.apply(top.bounds) : null;
        Element element = Element.builder(top.id, role)
                .name(top.name)
                .state(State.MODAL, modal)
                .bounds(bounds)
                .build();
        controls.put(top.id, new Control(element, top, surface, Optional.ofNullable(bounds), surface.popUp()));
        Bounds clip = bounds == null || surface.popUp() ? EVERYWHERE : bounds;
        addChildren(top, new Context(surface, top.id, placement, clip, surface.popUp(), null));
    }

    private void addChildren(Node node, Context context) {
        truncated |= node.truncated;
        for (Node child : node.children) {
            if (node.equals(child.parent)
                    && child.isPresent()
                    && child.kind != NodeKind.SCROLL_BAR
                    && !controls.containsKey(child.id)
                    && !TreeReader.isBeyondLongList(child)) {
                add(child, node, context);
            }
        }
    }

    private void add(Node node, Node parent, Context outer) {
        CoordinateMapping placement = CoordinateFixes.placement(
                node, parent, outer.placement, display, tree.app().pid());
        boolean popUp = MenuShapes.isPopUp(node);
        Bounds clip = popUp ? (MenuShapes.isOpen(node) ? EVERYWHERE : null) : outer.clip;
        Bounds bounds = clip != null && Geometry.isPlaced(node.bounds) ? placement.apply(node.bounds) : null;
        boolean drawn = node.is(StateFlag.SHOWING)
                || node.toolkit == Toolkit.GTK4
                || node.isSheet()
                || node.isSheetCell()
                || node.kind == NodeKind.SPREADSHEET;
        Optional<Bounds> visible =
                bounds != null && clip != null && drawn ? Geometry.overlap(bounds, clip) : Optional.empty();
        if (visible.isEmpty() && parent.partial && node.cell != null) {
            return;
        }
        if (isHiddenColumn(node, parent)) {
            return;
        }
        Role role = NodeMapping.isDocked(node) ? Role.GROUP : NodeMapping.role(node);
        String name = texts.name(node);
        boolean inPopUp = outer.inPopUp || popUp;
        boolean kept = isKept(node, parent, role, name, outer.enclosingName);
        if (kept) {
            Element element = element(node, role, name, clip == null)
                    .parent(outer.parent)
                    .bounds(bounds)
                    .state(State.OFFSCREEN, visible.isEmpty())
                    .build();
            controls.put(node.id, new Control(element, node, outer.surface, visible, inPopUp));
        }
        if (MenuShapes.holdsItemsItself(node)) {
            clip = MenuShapes.isOpen(node) ? EVERYWHERE : null;
            inPopUp = true;
        } else if (clip != null && bounds != null && Scrollables.clips(node)) {
            clip = Geometry.overlap(bounds, clip).orElse(Geometry.NOWHERE);
        }
        boolean namesItsParts = kept
                && (node.kind.isPressable()
                        || node.kind.isItem()
                        || node.kind.isLabelled()
                        || role == Role.TAB
                        || role == Role.MENU
                        || role == Role.BUTTON
                        || role == Role.HEADING
                        || role == Role.TEXT
                        || role == Role.COLUMN_HEADER);
        String enclosingName = namesItsParts ? name : outer.enclosingName;
        addChildren(
                node,
                new Context(outer.surface, kept ? node.id : outer.parent, placement, clip, inPopUp, enclosingName));
        if (kept && lacksItems(node)) {
            controls.computeIfPresent(node.id, (id, whole) -> whole.asCut());
        }
    }

    /** A Qt combo box lists every column of its model, and gives a size only to the one that it shows. */
    private static boolean isHiddenColumn(Node item, Node list) {
        return TreeReader.isQtOptionList(list)
                && item.bounds.width() == 0
                && list.children.stream().anyMatch(other -> other.bounds.width() > 0);
    }

    private boolean lacksItems(Node node) {
        if (node.partial) {
            return node.cellCount
                    > node.children.stream()
                            .filter(cell -> cell.cell != null && cell.cell.row() >= 0 && controls.containsKey(cell.id))
                            .count();
        }
        return node.kind.isCollection()
                && (node.truncated || node.children.stream().anyMatch(TreeReader::isBeyondLongList));
    }

    private Element.Builder element(Node node, Role role, String name, boolean inClosedMenu) {
        Node.Gauge gauge = node.gauge;
        Element.Builder element = Element.builder(node.id, role)
                .name(name)
                .description(node.description.equals(name) ? "" : node.description)
                .value(texts.value(node, name))
                .states(NodeMapping.states(node, role))
                .actions(NodeMapping.operations(node, role, inClosedMenu, display.isPresent()))
                .range(gauge == null || gauge.max() <= gauge.min() ? null : new Element.Range(gauge.min(), gauge.max()))
                .cell(position(node))
                .hints(NodeMapping.isDocked(node) ? NodeHints.of(node).withStyle(Roles.DOCKED) : NodeHints.of(node));
        if ((role == Role.MENU || role == Role.COMBO_BOX) && MenuShapes.isOpen(node)) {
            // A page's menu may be a permanent part of it,
            // and a control that only acts as a combo box has its options elsewhere.
            boolean modal = role == Role.MENU ? !node.within(NodeKind.WEB_PAGE) : node.kind == NodeKind.COMBO_BOX;
            element.state(State.EXPANDED, true).state(State.MODAL, modal);
        }
        return element;
    }

    private static boolean isKept(Node node, Node parent, Role role, String name, @Nullable String enclosingName) {
        if (MenuShapes.isWrapper(node, parent)) {
            return false;
        }
        return switch (role) {
            case GROUP, OTHER, WINDOW -> (!name.isEmpty() && !node.isStackPage()) || NodeMapping.isCanvas(node);
            case SCROLL_AREA -> Scrollables.isScrollable(node);
            case IMAGE -> node.actions.contains("click") || (!name.isEmpty() && enclosingName == null);
            case TEXT -> !name.isEmpty() && !isRepeated(node, name, enclosingName) && !isPartOfField(node);
            case TAB -> !name.isEmpty() || Geometry.isPlaced(node.bounds);
            case TAB_LIST -> node.ownChildren().anyMatch(tab -> Geometry.isPlaced(tab.bounds));
            case CELL -> parent.kind != NodeKind.CELL;
            default -> true;
        };
    }

    private static boolean isRepeated(Node text, String name, @Nullable String enclosingName) {
        return name.equals(enclosingName)
                || (enclosingName != null
                        && enclosingName.contains(name)
                        && text.above(up -> up.kind.isPressable()).isPresent());
    }

    /** The text inside a field or on a combo box's face is that control's value. */
    private static boolean isPartOfField(Node text) {
        return text.above(up ->
                        up.kind == NodeKind.FIELD || up.kind == NodeKind.SPIN_BUTTON || up.kind == NodeKind.COMBO_BOX)
                .isPresent();
    }

    /** A table that is made of rows gives no positions, so they are counted. */
    private Element.@Nullable Cell position(Node node) {
        Node row = node.parent;
        if (node.cell != null || row == null || row.kind != NodeKind.ROW || row.parent == null) {
            return node.cell;
        }
        int column = row.children.indexOf(node);
        if (node.kind == NodeKind.COLUMN_HEADER) {
            return new Element.Cell(-1, column);
        }
        return new Element.Cell(
                rowNumbers
                        .computeIfAbsent(row.parent, SnapshotBuilder::numberRows)
                        .getOrDefault(row, -1),
                column);
    }

    private static Map<Node, Integer> numberRows(Node table) {
        int number = -(int) table.children.stream()
                .takeWhile(other -> other.kind != NodeKind.ROW || isHeaderRow(other))
                .count();
        Map<Node, Integer> numbers = new HashMap<>();
        for (Node row : table.children) {
            numbers.put(row, number++);
        }
        return numbers;
    }

    private static boolean isHeaderRow(Node row) {
        return !row.children.isEmpty() && row.children.stream().allMatch(cell -> cell.kind == NodeKind.COLUMN_HEADER);
    }
}

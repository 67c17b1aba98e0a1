package io.github.jevcua.ax.internal.tree;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.CoreFoundation;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.AppIdentity;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.backend.ElementRules;
import io.github.jevcua.core.internal.backend.Identifiers;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the trees of a window, its menu bar and its dialogs into the elements of a snapshot. */
public final class SnapshotBuilder {

    private static final Bounds EVERYWHERE = new Bounds(-1_000_000, -1_000_000, 2_000_000, 2_000_000);

    private final Map<UiElement, Node> nodes = new HashMap<>();
    private final Map<ElementId, Control> controls = new LinkedHashMap<>();
    private final Deque<Node> dialogs = new ArrayDeque<>();
    private final Deque<Node> menus = new ArrayDeque<>();
    private final boolean finder;
    private final Optional<UiElement> focus;

    /**
     * @param others the app's dialogs and open menus that are not within the window's tree, from back to front
     * @param focus the app's focused element
     */
    public SnapshotBuilder(
            AppIdentity app, Node window, Optional<Node> menuBar, List<Node> others, Optional<UiElement> focus) {
        finder = app.id().equals("com.apple.finder");
        Stream.concat(Stream.of(window), others.stream())
                .flatMap(Node::subtree)
                .forEach(node -> nodes.put(node.ui, node));
        this.focus = focus.filter(nodes::containsKey);
        Element root = addRoot(window, Role.WINDOW);
        // AppKit supplies the title bar and the menus, even where the app has no tree.
        if (controls.values().stream().skip(1).allMatch(control -> isTitleBar(control, root))) {
            controls.keySet().retainAll(Set.of(root.id()));
        } else {
            menuBar.ifPresent(bar -> visit(bar, root, EVERYWHERE));
        }
        others.forEach(other -> (other.isA("AXMenu") ? menus : dialogs).add(other));
        while (!dialogs.isEmpty() || !menus.isEmpty()) {
            Node next = (dialogs.isEmpty() ? menus : dialogs).remove();
            addRoot(next, NodeMapping.role(next));
        }
    }

    public Map<ElementId, Control> controls() {
        return controls;
    }

    private static boolean isTitleBar(Control control, Element window) {
        Element element = control.element();
        return NodeMapping.isTitleBarButton(control.node())
                || (control.node().isIn("AXWindow")
                        && element.name().equals(window.name())
                        && element.actions().isEmpty());
    }

    private Element addRoot(Node node, Role role) {
        Optional<Bounds> visible = node.bounds().filter(box -> !node.is(Attribute.MINIMIZED));
        Element root = describe(node, role, true)
                .name(role == Role.WINDOW ? node.text(Attribute.TITLE) : NodeText.name(node, role, nodes))
                .build();
        if (controls.putIfAbsent(root.id(), new Control(root, node, visible)) == null) {
            node.children.forEach(child -> visit(child, root, visible.orElse(Geometry.NOWHERE)));
        }
        return root;
    }

    private void visit(Node node, Element parent, Bounds clip) {
        if (node.isA("AXSheet", "AXPopover", "AXDrawer")) {
            dialogs.add(node);
        } else if (!node.isA("AXMenu")) {
            add(node, parent, clip);
        } else if (node.isIn("AXMenuBarItem", "AXMenuItem", "AXPopUpButton", "AXComboBox")) {
            // The menu is left out, and its items go under the control that opens it.
            node.children.forEach(item -> visit(item, parent, node.isOpenMenu() ? EVERYWHERE : Geometry.NOWHERE));
        } else if (node.isOpenMenu()) {
            menus.add(node);
        }
    }

    private void add(Node node, Element parent, Bounds clip) {
        Role role = NodeMapping.role(node);
        Optional<Bounds> visible = node.bounds().flatMap(box -> Geometry.overlap(box, clip));
        boolean farRow = visible.isEmpty()
                && Roles.ITEMS.contains(role)
                && Geometry.isPlaced(clip)
                && node.parent != null
                && node.parent.children.size() > ElementRules.SHORT_LIST;
        if (farRow || controls.containsKey(node.ui.id)) {
            return;
        }
        Element element =
                describe(node, role, visible.isPresent()).parent(parent.id()).build();
        boolean kept = isWorthShowing(element, parent, node);
        if (kept) {
            controls.put(element.id(), new Control(element, node, visible));
        }
        Bounds inner = role == Role.SCROLL_AREA || role == Role.DOCUMENT ? visible.orElse(Geometry.NOWHERE) : clip;
        node.children.forEach(child -> visit(child, kept ? element : parent, inner));
    }

    private Element.Builder describe(Node node, Role role, boolean onScreen) {
        String name = NodeText.name(node, role, nodes);
        Set<State> states = NodeMapping.states(node, role);
        double min = node.number(Attribute.MINIMUM);
        double max = node.number(Attribute.MAXIMUM);
        boolean file = isFile(node, role);
        return Element.builder(node.ui.id, role)
                .name(name)
                .description(NodeText.description(node, role, name))
                .value(NodeText.value(node, role))
                .states(states)
                // A table and its cells may all claim the focus, so the app's own word comes first.
                .state(State.FOCUSED, focus.map(node.ui::equals).orElse(node.is(Attribute.FOCUSED)))
                .state(State.OFFSCREEN, !onScreen)
                .state(State.FILE_ITEM, file)
                .state(
                        State.ACCEPTS_DROP,
                        file
                                && Roles.ITEMS.contains(role)
                                && node.subtree()
                                        .anyMatch(
                                                part -> part.text(Attribute.URL).endsWith("/")))
                .actions(states.contains(State.DISABLED) ? Set.of() : NodeMapping.operations(node, role, onScreen))
                .bounds(onScreen ? node.bounds().orElse(null) : null)
                .range(ElementRules.range(min, max))
                .cell(cell(node, role))
                .hints(Hints.NONE
                        .withCut(node.text(Attribute.VALUE).length() > CoreFoundation.MAX_TEXT || lacksRows(node, role))
                        .withShortcut(shortcut(node))
                        .withStyle(
                                NodeMapping.isPressable(role)
                                                && !node.text(Attribute.IDENTIFIER)
                                                        .startsWith("_")
                                        ? Identifiers.words(node.text(Attribute.IDENTIFIER))
                                        : ""));
    }

    /** Of a list that is larger than its scroll area, only what is in view may have been read. */
    private static boolean lacksRows(Node node, Role role) {
        Node area = node.parent;
        return Roles.COLLECTIONS.contains(role)
                && area != null
                && area.isA("AXScrollArea")
                && node.bounds()
                        .flatMap(whole -> area.bounds().filter(view -> whole.height() > view.height()))
                        .isPresent();
    }

    /** The modifiers are bits: Shift, Option, Control, and the lack of Command. */
    private static String shortcut(Node node) {
        String key = node.text(Attribute.COMMAND_KEY);
        int held = (int) node.number(Attribute.COMMAND_MODIFIERS);
        return key.isEmpty()
                ? ""
                : ((held & 4) != 0 ? "Ctrl+" : "")
                        + ((held & 2) != 0 ? "Alt+" : "")
                        + ((held & 1) != 0 ? "Shift+" : "")
                        + ((held & 8) == 0 ? "Cmd+" : "")
                        + key;
    }

    /** Open and Save panels show files too, and tell them by their URL. Finder's rename box lies outside the row. */
    private boolean isFile(Node node, Role role) {
        boolean field = NodeMapping.isField(node);
        if (!field && !Roles.ITEMS.contains(role)) {
            return false;
        }
        return (finder && !node.isA("AXSearchField") && !node.isWithin("AXSheet", "AXToolbar"))
                || node.subtree()
                        .anyMatch(part -> part.text(Attribute.URL).startsWith("file:") && !part.isWithin("AXWebArea"));
    }

    private static Element.@Nullable Cell cell(Node node, Role role) {
        Node row = node.parent;
        if (role == Role.COLUMN_HEADER) {
            return new Element.Cell(-1, node.place);
        }
        return role == Role.CELL && row != null && row.isA("AXRow")
                ? new Element.Cell(row.has(Attribute.INDEX) ? (int) row.number(Attribute.INDEX) : row.place, node.place)
                : null;
    }

    /** Layout and separators are left out, and so is a label that only repeats the control around it. */
    private static boolean isWorthShowing(Element element, Element parent, Node node) {
        if (node.isA("AXMenuItem")) {
            return !element.name().isEmpty();
        }
        if (element.role() == Role.TEXT_FIELD && element.actions().isEmpty() && parent.role() == Role.CELL) {
            return !parent.name().equals(element.value());
        }
        if (!ElementRules.isDecoration(element)) {
            return true;
        }
        boolean echo =
                element.name().equals(parent.name()) && (parent.can(Operation.CLICK) || parent.role() == Role.HEADING);
        return !element.name().isEmpty() && !echo;
    }
}

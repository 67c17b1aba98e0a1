package io.github.jevcua.uia.internal.tree;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.core.internal.backend.ElementRules;
import io.github.jevcua.core.internal.backend.Identifiers;
import io.github.jevcua.core.internal.screen.Roles;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Variants;
import io.github.jevcua.uia.internal.com.Win;
import io.github.jevcua.uia.internal.win32.FrameWindow;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns the trees of a window and its pop-ups into the elements of a snapshot. */
final class SnapshotBuilder {
    private static final int MAX_ELEMENTS = 2_000;

    private static final int ID_BITS = 46;
    private static final Set<Role> SPLASH = Set.of(Role.GROUP, Role.IMAGE, Role.PROGRESS_BAR);
    private static final Set<ControlType> NOISE =
            EnumSet.of(ControlType.SCROLL_BAR, ControlType.THUMB, ControlType.SEPARATOR, ControlType.TOOL_TIP);

    private final List<Control> controls = new ArrayList<>();
    private final IdentityHashMap<Node, ElementId> ids = new IdentityHashMap<>();
    /** An element can be in two trees: its window's, and that of the pop-up that shows it. */
    private final Map<ElementId, Node> claims = new HashMap<>();

    private boolean truncated;

    SnapshotBuilder(List<Surface> surfaces) {
        surfaces.forEach(surface -> identify(surface.root(), surface.frame().id(), new HashSet<>()));
        claim(surfaces.stream()
                .flatMap(surface -> surface.root().subtree())
                .filter(node -> node.within(ControlType.COMBO_BOX)));
        List<Surface> frontFirst = new ArrayList<>(surfaces);
        Collections.reverse(frontFirst);
        claim(frontFirst.stream().flatMap(surface -> surface.root().subtree()));
        // A dialog must not be crowded out by the window behind it, so the front is given its share first.
        Deque<List<Control>> parts = new ArrayDeque<>();
        int room = MAX_ELEMENTS;
        for (int i = surfaces.size() - 1; i >= 0; i--) {
            List<Control> part = project(surfaces.get(i), i == 0);
            truncated |= part.size() > room;
            parts.addFirst(part.subList(0, Math.min(part.size(), Math.max(1, room))));
            room -= parts.getFirst().size();
        }
        parts.forEach(controls::addAll);
    }

    List<Control> controls() {
        return controls;
    }

    Snapshot snapshot(String application, long revision) {
        Snapshot snapshot = Snapshot.of(
                application, revision, controls.stream().map(Control::element).toList());
        return truncated ? snapshot.asTruncated() : snapshot;
    }

    /** By runtime id. Where a provider gives none, or the same one twice, by place and name. */
    private void identify(Node node, String place, Set<ElementId> taken) {
        String key = node.runtimeId().isEmpty()
                ? place + node.type() + node.text(Property.NAME)
                : node.runtimeId().toString();
        ElementId id = hash(key);
        if (taken.contains(id)) {
            id = hash(key + place + taken.size());
        }
        taken.add(id);
        ids.put(node, id);
        truncated |= node.cut;
        for (Node child : node.children) {
            identify(child, id.value(), taken);
        }
    }

    private static ElementId hash(String key) {
        long bits = UUID.nameUUIDFromBytes(key.getBytes(StandardCharsets.UTF_8)).getLeastSignificantBits();
        return new ElementId("u" + Long.toString(bits & ((1L << ID_BITS) - 1), Character.MAX_RADIX));
    }

    private void claim(Stream<Node> nodes) {
        nodes.forEach(node -> claims.putIfAbsent(id(node), node));
    }

    private ElementId id(Node node) {
        return requireNonNull(ids.get(node));
    }

    private boolean isClaimed(Node node) {
        return node.equals(claims.get(id(node)));
    }

    private List<Control> project(Surface surface, boolean main) {
        Node node = surface.root();
        FrameWindow frame = surface.frame();
        if (!main && !isClaimed(node)) {
            return List.of();
        }
        boolean menu = !main
                && frame.isPopUp()
                && (frame.isMenu()
                        || (node.subtree().anyMatch(part -> part.type() == ControlType.MENU_ITEM)
                                && !node.is(Property.IS_DIALOG)));
        Role role = main
                ? Role.WINDOW
                : menu ? Role.MENU : frame.isPopUp() && !surface.blocking() ? Role.GROUP : Role.DIALOG;
        Element root = Element.builder(id(node), role)
                .name(frame.title().isEmpty() ? NodeText.name(node, role) : frame.title())
                .bounds(frame.bounds())
                .state(
                        State.MODAL,
                        menu || surface.blocking() || (role == Role.DIALOG && node.is(Property.WINDOW_IS_MODAL)))
                .state(State.FOCUSED, node.is(Property.HAS_KEYBOARD_FOCUS))
                .actions(NodeMapping.scrolls(node) ? Set.of(Operation.SCROLL) : Set.of())
                .build();
        List<Control> part = new ArrayList<>(List.of(new Control(root, node, frame, Optional.of(frame.bounds()))));
        // A minimised window has no area, but its controls' own actions still work.
        Bounds clip = frame.has(Win.WS_MINIMIZE) ? Geometry.NOWHERE : frame.bounds();
        node.children.forEach(child -> visit(child, root, frame, clip, part));
        // Windows itself supplies the title bar, and a Store app's splash, even where the app has no tree.
        boolean bare = part.stream()
                .skip(1)
                .allMatch(control -> control.node().isTitleBar()
                        || control.node().ancestors().anyMatch(Node::isTitleBar)
                        || (frame.isStoreFrame() && isSplash(control.element())));
        return !bare ? part : main || role == Role.DIALOG ? part.subList(0, 1) : List.of();
    }

    private static boolean isSplash(Element element) {
        return SPLASH.contains(element.role()) && element.actions().isEmpty();
    }

    private void visit(Node node, Element parent, FrameWindow frame, Bounds clip, List<Control> part) {
        if (!isClaimed(node) || NOISE.contains(node.type())) {
            return;
        }
        Role role = NodeMapping.role(node);
        // A drop-down list or submenu may hang outside its window.
        boolean floating = node.within(ControlType.COMBO_BOX) || node.within(ControlType.MENU_ITEM);
        Optional<Bounds> visible = node.bounds()
                .filter(box -> !node.is(Property.IS_OFFSCREEN))
                .flatMap(box -> floating ? Optional.of(box) : Geometry.overlap(box, clip));
        if (visible.isEmpty() && !frame.has(Win.WS_MINIMIZE) && isLeftOut(node, role, floating)) {
            return;
        }
        Element element = element(node, role, parent, frame, visible.isPresent());
        boolean kept = isWorthShowing(element, parent, node);
        if (kept) {
            part.add(new Control(element, node, frame, visible));
        }
        if (role == Role.SLIDER || role == Role.PROGRESS_BAR || node.type() == ControlType.EDIT) {
            return;
        }
        Bounds inner = NodeMapping.scrolls(node) ? visible.orElse(Geometry.NOWHERE) : clip;
        node.children.forEach(child -> visit(child, kept ? element : parent, frame, inner, part));
    }

    /** Of what is not on screen: the far rows of a long list, and what has no place at all, such as a hidden page. */
    private static boolean isLeftOut(Node node, Role role, boolean floating) {
        if (Roles.ITEMS.contains(role)) {
            return requireNonNull(node.parent).children.size() > ElementRules.SHORT_LIST
                    && !node.is(Property.SELECTION_ITEM_IS_SELECTED);
        }
        return node.is(Property.IS_OFFSCREEN)
                && node.bounds().isEmpty()
                && !floating
                && node.ancestors().noneMatch(NodeMapping::scrolls);
    }

    private Element element(Node node, Role role, Element parent, FrameWindow frame, boolean onScreen) {
        String name = NodeText.name(node, role);
        String description = NodeText.description(node, name, role);
        String value = NodeText.value(node, role, name);
        boolean anonymous = name.isEmpty()
                && description.isEmpty()
                && (value == null || value.isEmpty())
                && !(Roles.ITEMS.contains(role) && !node.children.isEmpty());
        double min = node.real(Property.RANGE_VALUE_MINIMUM);
        double max = node.real(Property.RANGE_VALUE_MAXIMUM);
        return Element.builder(id(node), role)
                .parent(parent.id())
                .name(name)
                .description(description)
                .value(value)
                .states(NodeMapping.states(node, role, frame.scale()))
                .state(State.OFFSCREEN, !onScreen)
                .actions(NodeMapping.operations(node, role, anonymous))
                .bounds(onScreen ? node.bounds().orElse(null) : null)
                .range(ElementRules.range(min, max))
                .cell(cell(node, role))
                .hints(hints(node, role))
                .build();
    }

    private static Hints hints(Node node, Role role) {
        // A list that scrolls may have no elements for the rows out of view.
        boolean lacksRows = Roles.COLLECTIONS.contains(role)
                && (node.cut
                        || NodeMapping.scrolls(node)
                        || node.children.stream()
                                .anyMatch(item -> item.is(Property.IS_OFFSCREEN)
                                        && node.children.size() > ElementRules.SHORT_LIST));
        Hints hints =
                Hints.NONE.withCut(lacksRows || node.text(Property.VALUE_VALUE).length() > Variants.MAX_TEXT);
        if (!Roles.CLICKABLE.contains(role)) {
            return hints;
        }
        // A classic menu item has its hotkey in its name, after a tab.
        String shortcut = node.text(Property.ACCELERATOR_KEY);
        return hints.withShortcut(
                        shortcut.isEmpty() ? node.text(Property.NAME).replaceFirst("[^\t]*\t?", "") : shortcut)
                .withStyle(Identifiers.wordsAndNumbers(node.text(Property.AUTOMATION_ID)));
    }

    private static Element.@Nullable Cell cell(Node node, Role role) {
        if (role == Role.COLUMN_HEADER && node.parent != null && node.parent.type() == ControlType.HEADER) {
            List<Node> headers = node.parent.children.stream()
                    .filter(other -> other.type() == node.type())
                    .toList();
            return new Element.Cell(-1, headers.indexOf(node));
        }
        return node.is(Property.IS_GRID_ITEM_PATTERN_AVAILABLE) && (role == Role.CELL || role == Role.TEXT_FIELD)
                ? new Element.Cell(node.integer(Property.GRID_ITEM_ROW), node.integer(Property.GRID_ITEM_COLUMN))
                : null;
    }

    /** Layout is left out, and so is a label that only repeats the control around it. */
    private static boolean isWorthShowing(Element element, Element parent, Node node) {
        if (!ElementRules.isDecoration(element)) {
            return true;
        }
        boolean echo = element.name().equals(parent.name()) && parent.can(Operation.CLICK);
        return !element.name().isEmpty() && !echo && !node.isTitleBar();
    }
}

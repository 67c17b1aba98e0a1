package io.github.jevcua.atspi.internal.tree;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One accessible object, as last read. {@link TreeReader} and {@link DetailReader} write the fields. */
public final class Node {
    /** A number with its limits. */
    record Gauge(double value, double min, double max) {}

    public final ElementId id;
    public final Toolkit toolkit;

    /** Changes for the cell of a table that {@link #remakesCells}. */
    public ObjectRef ref;

    public @Nullable Node parent;

    public List<Node> children = List.of();
    public NodeKind kind = NodeKind.OTHER;
    long states = StateFlag.DEFUNCT.alone();
    public Bounds bounds = Geometry.NOWHERE;
    public String name = "";
    String description = "";
    String placeholder = "";
    /** What its developer calls it. */
    String widgetId = "";
    /** Null until it has been asked for, which is done once. */
    @Nullable
    String keyBinding;

    List<ObjectRef> labels = List.of();

    @Nullable
    String text;

    public @Nullable Gauge gauge;

    public Element.@Nullable Cell cell;

    /** Read only where the role does not tell whether, or how, the object can be clicked. */
    Set<String> actions = Set.of();

    /** Whether it has been seen to draw bullets in place of its text. */
    boolean masked;

    /** Whether the pointer could reach it; known only of a GTK 4 stack's pages. */
    @Nullable
    Boolean reachable;

    /** Whether it is a table with more rows or columns than were read. */
    boolean partial;

    /** How many cells it has, if it makes them on demand. */
    long cellCount;
    /** Whether a limit cut its text or its children. */
    public boolean truncated;

    boolean textCut;

    Node(ObjectRef ref, String key, Toolkit toolkit) {
        this.ref = ref;
        this.toolkit = toolkit;
        this.id = new ElementId(ref.owner().substring(ref.owner().startsWith(":1.") ? 3 : 0) + "." + key);
    }

    public boolean is(StateFlag flag) {
        return flag.in(states);
    }

    /** GTK 4 says only "sensitive", and only of the outermost control; LibreOffice's documents say only "enabled". */
    boolean isEnabled() {
        boolean inherits = toolkit == Toolkit.GTK4 && parent != null && !parent.isStackPage();
        return (is(StateFlag.ENABLED) || is(StateFlag.SENSITIVE))
                && (!inherits || requireNonNull(parent).isEnabled());
    }

    /** Whether it is part of what the app shows, even if scrolled away or in a closed menu. */
    boolean isPresent() {
        if (is(StateFlag.DEFUNCT) || kind == NodeKind.DECORATION) {
            return false;
        }
        Node holder = parent;
        if (holder == null) {
            return is(StateFlag.VISIBLE) || is(StateFlag.SHOWING);
        }
        boolean listOfOptions = holder.kind == NodeKind.COMBO_BOX && (kind == NodeKind.MENU || kind == NodeKind.LIST);
        return listOfOptions
                || holder.managesCells()
                || switch (toolkit) {
                    // LibreOffice has a second menu bar that is never drawn.
                    case ATK ->
                        kind == NodeKind.MENU_BAR
                                ? is(StateFlag.SHOWING) && Geometry.isPlaced(bounds)
                                : is(StateFlag.VISIBLE)
                                        && (is(StateFlag.SHOWING)
                                                || Geometry.isPlaced(bounds)
                                                || isInMenu()
                                                || isScrolledAway(holder));
                    case CHROMIUM -> is(StateFlag.VISIBLE) || within(NodeKind.COMBO_BOX);
                    case QT -> is(StateFlag.VISIBLE) || isInMenu();
                    case GTK4 ->
                        is(StateFlag.VISIBLE) && (Geometry.isPlaced(bounds) || isStackPage()) && !isHiddenPage();
                };
    }

    /** Whether it makes its cells on demand, and may claim billions of them. */
    boolean managesCells() {
        // GTK 3's list box makes the same claim, and is no table.
        boolean table =
                kind == NodeKind.TABLE || kind == NodeKind.TREE || (kind == NodeKind.LIST && toolkit == Toolkit.QT);
        return table && is(StateFlag.MANAGES_DESCENDANTS) && !within(NodeKind.COMBO_BOX);
    }

    /** Whether it makes a new object for the same cell each time it is asked. */
    boolean remakesCells() {
        return isSheet() || (toolkit == Toolkit.QT && kind == NodeKind.TREE);
    }

    /** Whether it only holds a few other objects, all of which have been read. */
    boolean isPlainContainer() {
        return (kind == NodeKind.PANEL || kind == NodeKind.FRAME)
                && !children.isEmpty()
                && children.size() <= TreeReader.SHORT_LIST;
    }

    boolean isSheet() {
        return kind == NodeKind.TABLE && parent != null && parent.kind == NodeKind.SPREADSHEET;
    }

    public boolean isSheetCell() {
        return kind == NodeKind.CELL && parent != null && parent.isSheet();
    }

    public boolean within(NodeKind container) {
        return above(node -> node.kind == container).isPresent();
    }

    /** The nearest ancestor that fits. */
    public Optional<Node> above(Predicate<Node> wanted) {
        for (Node up = parent; up != null; up = up.parent) {
            if (wanted.test(up)) {
                return Optional.of(up);
            }
        }
        return Optional.empty();
    }

    /** The descendants that are present, in tree order. */
    public Stream<Node> below() {
        return ownChildren().flatMap(child -> Stream.concat(Stream.of(child), child.below()));
    }

    /** Leaves out a child that has since been seen under another parent, which also breaks any cycle. */
    public Stream<Node> ownChildren() {
        return children.stream().filter(child -> equals(child.parent) && child.isPresent());
    }

    /** Later GTK 4 lists an object with no extents between a stack and each of its pages. */
    boolean isStackPage() {
        return toolkit == Toolkit.GTK4 && bounds.equals(Geometry.NOWHERE);
    }

    /** A page that has been left keeps its states and its size. It only stops answering hit tests. */
    private boolean isHiddenPage() {
        return Boolean.FALSE.equals(reachable)
                && parent != null
                && parent.children.stream().anyMatch(page -> Boolean.TRUE.equals(page.reachable));
    }

    /** GTK 3 gives no position to what a viewport hides, just as to a hidden page or the content of a closed panel. */
    private boolean isScrolledAway(Node holder) {
        return Math.min(
                                Math.min(bounds.width(), bounds.height()),
                                Math.min(holder.bounds.width(), holder.bounds.height()))
                        > 1
                && (holder.kind != NodeKind.TAB || holder.is(StateFlag.SELECTED))
                && within(NodeKind.VIEWPORT);
    }

    private boolean isInMenu() {
        return above(node -> node.kind.isMenuEntry() || node.kind == NodeKind.COMBO_BOX)
                .isPresent();
    }
}

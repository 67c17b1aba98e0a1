package io.github.jevcua.ax.internal.tree;

import io.github.jevcua.ax.internal.ffi.Attribute;
import io.github.jevcua.ax.internal.ffi.AxApi;
import io.github.jevcua.ax.internal.ffi.AxFailure;
import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.backend.support.Refusal;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads trees, with one call for each element, within limits on size, depth and time. */
final class TreeReader {
    /** Web pages nest far deeper than native views. */
    private static final int MAX_DEPTH = 64;

    /** With more elements than this that do not answer, it is the app that does not. */
    private static final int MAX_SILENCES = 2;

    private static final Set<Attribute> WHOLE = EnumSet.range(Attribute.ROLE, Attribute.CHILDREN);
    /** For what may be a table, whose children are all its rows, however many. */
    private static final Set<Attribute> VISIBLE_PART =
            EnumSet.range(Attribute.ROLE, Attribute.VISIBLE_CHILDREN).stream()
                    .filter(attribute -> attribute != Attribute.CHILDREN)
                    .collect(Collectors.toCollection(() -> EnumSet.noneOf(Attribute.class)));

    private final AxApi ax;
    private final Deadline deadline;
    private final boolean afresh;
    private final Set<UiElement> seen = new HashSet<>();
    private int room;
    private int silences;
    private boolean truncated;

    TreeReader(AxApi ax, Deadline deadline, boolean afresh) {
        this.ax = ax;
        this.deadline = deadline;
        this.afresh = afresh;
    }

    /** Empty if it has gone, or is part of a tree that was read before. */
    Optional<Node> read(UiElement root, int limit) {
        room = limit;
        return visit(root, null, 0, 0);
    }

    boolean truncated() {
        return truncated;
    }

    /** An element that does not answer is left out. A window's own child may be a sheet, so it is asked once more. */
    private Optional<Node> visitPatiently(UiElement ui, Node parent, int place, int depth) {
        try {
            return visit(ui, parent, place, depth);
        } catch (Refusal silent) {
            if (++silences > MAX_SILENCES || deadline.expired()) {
                throw silent;
            }
            if (depth == 1) {
                seen.remove(ui);
                return visit(ui, parent, place, depth);
            }
            truncated = true;
            return Optional.empty();
        }
    }

    private Optional<Node> visit(UiElement ui, @Nullable Node parent, int place, int depth) {
        if (deadline.expired()) {
            throw AxFailure.of(AxFailure.CANNOT_COMPLETE);
        }
        boolean scrolled = parent != null && parent.isA("AXScrollArea", "AXCollectionList");
        Node node = seen.add(ui) ? ax.find(ui, scrolled ? VISIBLE_PART : WHOLE).orElse(null) : null;
        if (node == null) {
            return Optional.empty();
        }
        node.parent = parent;
        node.place = place;
        if (NodeMapping.isNoise(node) || NodeMapping.reachesBeyondApp(node)) {
            return Optional.empty();
        }
        room--;
        probe(node);
        List<UiElement> children =
                NodeMapping.isLeaf(node) ? List.of() : scrolled ? visibleIn(node) : node.elements(Attribute.CHILDREN);
        for (int i = 0; i < children.size(); i++) {
            // A window's own children are always looked at: a sheet comes last, and must not be crowded out.
            if (depth > 0 && (room <= 0 || depth >= MAX_DEPTH) && !node.isA("AXSheet") && !node.isWithin("AXSheet")) {
                truncated = true;
                break;
            }
            if (room <= -WindowReader.MAX_ELEMENTS || depth > MAX_DEPTH) {
                truncated = true;
                break;
            }
            visitPatiently(children.get(i), node, i, depth + 1).ifPresent(node.children::add);
        }
        return Optional.of(node);
    }

    private List<UiElement> visibleIn(Node node) {
        if (node.has(Attribute.VISIBLE_ROWS)) {
            return Stream.concat(
                            node.element(Attribute.HEADER).stream(), node.elements(Attribute.VISIBLE_ROWS).stream())
                    .toList();
        }
        return node.isA("AXList", "AXGrid") && node.has(Attribute.VISIBLE_CHILDREN)
                ? node.elements(Attribute.VISIBLE_CHILDREN)
                : ax.read(node.ui, Attribute.CHILDREN).elements(Attribute.CHILDREN);
    }

    /** Asks what cannot be asked in a batch, but only where the role leaves it open. */
    private void probe(Node node) {
        UiElement ui = node.ui;
        if (afresh || node.isDisabled()) {
            ui.forget();
        }
        if (ui.editable == null && NodeMapping.isField(node) && !node.isDisabled()) {
            // Labels claim a writable value too, but take neither the focus nor a selection.
            ui.editable = ax.isSettable(ui, Attribute.VALUE)
                    && (ax.isSettable(ui, Attribute.FOCUSED) || ax.isSettable(ui, Attribute.SELECTED_RANGE));
        }
        if (ui.actions == null && NodeMapping.mayHideActions(node)) {
            ui.actions = ax.actions(ui);
        }
    }
}

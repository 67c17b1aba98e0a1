package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.StateFlag;
import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.Optional;
import java.util.stream.Stream;

/** Which objects scroll, and by what means. */
public final class Scrollables {
    private Scrollables() {}

    /** Whether its children cannot be seen beyond its edges. Qt's scroll areas are plain panels. */
    static boolean clips(Node node) {
        return Geometry.isPlaced(node.bounds)
                && switch (node.kind) {
                    case SCROLL_PANE, VIEWPORT, WEB_PAGE, FRAME, DIALOG -> true;
                    case LIST, TREE, TABLE -> node.toolkit != Toolkit.CHROMIUM || node.is(StateFlag.FOCUSABLE);
                    case PANEL -> node.toolkit == Toolkit.QT;
                    default -> false;
                };
    }

    static boolean isScrollable(Node node) {
        boolean content =
                node.kind.isCollection() || node.kind.role() == Role.DOCUMENT || node.is(StateFlag.MULTI_LINE);
        if (node.kind == NodeKind.LABEL
                || node.kind == NodeKind.TAB
                || node.kind == NodeKind.CELL
                || (!content && node.kind != NodeKind.SCROLL_PANE)) {
            return false;
        }
        return node.partial
                || bar(node, true).isPresent()
                || bar(node, false).isPresent()
                || (clips(node) && overflows(node));
    }

    /** The scroll bar that moves the object's content that way, if there is anywhere to go. */
    public static Optional<Node> bar(Node node, boolean vertical) {
        Node pane = node.kind == NodeKind.SCROLL_PANE
                ? node
                : node.above(up -> up.kind == NodeKind.SCROLL_PANE).orElse(node);
        return pane.children.stream()
                .flatMap(child -> child.kind == NodeKind.PANEL ? child.children.stream() : Stream.of(child))
                .filter(bar -> bar.kind == NodeKind.SCROLL_BAR && bar.isPresent() && isVertical(bar) == vertical)
                .filter(bar -> bar.gauge == null ? bar.toolkit == Toolkit.GTK4 : bar.gauge.max() > bar.gauge.min())
                .findFirst();
    }

    private static boolean isVertical(Node bar) {
        return bar.is(StateFlag.VERTICAL)
                || (!bar.is(StateFlag.HORIZONTAL) && bar.bounds.height() > bar.bounds.width());
    }

    private static boolean overflows(Node node) {
        return node.below()
                .anyMatch(part -> Geometry.isPlaced(part.bounds)
                        && (part.bounds.bottom() > node.bounds.bottom() + 1 || part.bounds.y() < node.bounds.y() - 1));
    }
}

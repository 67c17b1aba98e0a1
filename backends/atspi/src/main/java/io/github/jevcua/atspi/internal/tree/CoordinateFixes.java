package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.Toolkit;
import io.github.jevcua.atspi.internal.x11.Display;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.Comparator;
import java.util.Optional;

/** Mends coordinates that toolkits are known to report wrongly. */
final class CoordinateFixes {
    private CoordinateFixes() {}

    static CoordinateMapping placement(
            Node node, Node parent, CoordinateMapping outer, Optional<Display> display, long pid) {
        if (isPopover(node) && display.isPresent()) {
            return popover(node, outer, display.get(), pid);
        }
        // LibreOffice's own widgets and GTK's, nested in each other, disagree on whether the menu bar counts.
        if (node.toolkit == Toolkit.ATK
                && parent.children.size() == 1
                && Geometry.isPlaced(node.bounds)
                && node.bounds.width() == parent.bounds.width()
                && node.bounds.height() == parent.bounds.height()
                && node.bounds.x() == parent.bounds.x()
                && node.bounds.y() != parent.bounds.y()) {
            return CoordinateMapping.centred(node.bounds, outer.apply(parent.bounds), outer.scale());
        }
        return outer;
    }

    static boolean isPopover(Node node) {
        return node.toolkit == Toolkit.GTK4
                && node.kind != NodeKind.MENU_BAR
                && (node.kind == NodeKind.MENU || node.name.matches("Gtk\\w*Popover\\w*"));
    }

    /** GTK 4 does not know where a pop-up went. It is the app's pop-up window of the nearest size. */
    private static CoordinateMapping popover(Node node, CoordinateMapping outer, Display display, long pid) {
        Bounds size = outer.apply(node.bounds);
        return display.onScreen().stream()
                .filter(window -> display.isPopUp(window) && display.pid(window) == pid)
                .flatMap(window -> display.bounds(window).stream())
                .filter(window -> window.width() >= size.width() && window.height() >= size.height())
                .min(Comparator.comparingInt(window -> window.width() + window.height()))
                .map(window -> CoordinateMapping.centred(node.bounds, window, outer.scale()))
                .orElse(outer);
    }
}

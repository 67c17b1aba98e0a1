package io.github.jevcua.atspi;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.Comparator;
import java.util.Optional;

/** Mends coordinates that toolkits are known to report wrongly. */
final class Corrections {
    private Corrections() {}

    static Placement placement(Node node, Node parent, Placement outer, Optional<Display> display, long pid) {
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
            return Placement.centred(node.bounds, outer.apply(parent.bounds), outer.scale());
        }
        return outer;
    }

    static boolean isPopover(Node node) {
        return node.toolkit == Toolkit.GTK4
                && node.kind != Kind.MENU_BAR
                && (node.kind == Kind.MENU || node.name.matches("Gtk\\w*Popover\\w*"));
    }

    /** GTK 4 does not know where a pop-up went. It is the app's pop-up window of the nearest size. */
    private static Placement popover(Node node, Placement outer, Display display, long pid) {
        Bounds size = outer.apply(node.bounds);
        return display.onScreen().stream()
                .filter(window -> display.isPopUp(window) && display.pid(window) == pid)
                .flatMap(window -> display.bounds(window).stream())
                .filter(window -> window.width() >= size.width() && window.height() >= size.height())
                .min(Comparator.comparingInt(window -> window.width() + window.height()))
                .map(window -> Placement.centred(node.bounds, window, outer.scale()))
                .orElse(outer);
    }
}

package io.github.jevcua.ax;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import java.util.Optional;
import java.util.stream.Stream;

/** An element of a snapshot, the node behind it, and the part of it that is on screen. */
record Control(Element element, Node node, Optional<Bounds> visible) {
    Ui ui() {
        return node.ui;
    }

    boolean isInMenuBar() {
        return node.isWithin("AXMenuBar");
    }

    /** The window that it, or its sheet, belongs to; empty for a menu. */
    Optional<Node> window() {
        return Stream.concat(Stream.of(node), node.ancestors())
                .filter(above -> above.isA("AXWindow"))
                .findFirst();
    }
}

package io.github.jevcua.ax.internal.tree;

import io.github.jevcua.ax.internal.ffi.Node;
import io.github.jevcua.ax.internal.ffi.UiElement;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.support.LiveControl;
import java.util.Optional;
import java.util.stream.Stream;

/** An element of a snapshot, the node behind it, and the part of it that is on screen. */
public record Control(Element element, Node node, Optional<Bounds> visible) implements LiveControl {
    public UiElement ui() {
        return node.ui;
    }

    public boolean isInMenuBar() {
        return node.isWithin("AXMenuBar");
    }

    /** The window that it, or its sheet, belongs to; empty for a menu. */
    public Optional<Node> window() {
        return Stream.concat(Stream.of(node), node.ancestors())
                .filter(above -> above.isA("AXWindow"))
                .findFirst();
    }
}

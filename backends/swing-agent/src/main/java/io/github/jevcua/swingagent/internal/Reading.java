package io.github.jevcua.swingagent.internal;

import io.github.jevcua.swingagent.internal.Node.Kind;
import io.github.jevcua.swingagent.internal.Node.Trait;
import java.awt.Component;
import java.awt.Window;
import java.util.HashMap;
import java.util.Map;
import javax.swing.text.JTextComponent;
import org.jspecify.annotations.Nullable;

/** The nodes of one window as they are collected, with the way back from each to its part. */
final class Reading {
    private static final int MAX_NODES = 20_000;

    final Answer answer = new Answer();
    final Map<String, Part> parts = new HashMap<>();

    private final ComponentIds ids;
    private @Nullable Component focus;
    private boolean blocked;

    Reading(ComponentIds ids) {
        this.ids = ids;
    }

    /** What is added from now on is in this window. Each window remembers a focus of its own. */
    void enter(Window window, boolean takesKeys) {
        focus = takesKeys ? window.getMostRecentFocusOwner() : null;
        blocked = WindowFamily.isBlocked(window);
    }

    boolean isFull() {
        answer.truncated |= answer.nodes.size() >= MAX_NODES;
        return answer.nodes.size() >= MAX_NODES;
    }

    Node add(Component component, String parent, Kind kind) {
        Part part = new Part(component);
        Node node = add(ids.of(component), part, parent, kind);
        node.name = Labels.name(component);
        String tip = Labels.toolTip(component);
        node.description = tip.equals(node.name) ? "" : tip;
        return node.mark(Trait.FOCUSED, part.keyTaker() == focus)
                .mark(Trait.FOCUSABLE, component.isFocusable())
                .mark(Trait.ACCEPTS_DROP, component.getDropTarget() != null && !(component instanceof JTextComponent));
    }

    /** @param key tells it from the component's other items */
    Node addItem(Part part, String key, Node holder, String parent, Kind kind) {
        String id = holder.id + "." + key;
        while (parts.containsKey(id)) {
            id += "+";
        }
        return add(id, part, parent, kind)
                .mark(Trait.CLICK, true)
                .mark(Trait.ACCEPTS_DROP, holder.traits.contains(Trait.ACCEPTS_DROP));
    }

    private Node add(String id, Part part, String parent, Kind kind) {
        Node node = new Node(id, parent, kind);
        node.bounds = part.onScreen();
        parts.put(id, part);
        answer.nodes.add(node);
        return node.mark(Trait.DISABLED, !part.component.isEnabled())
                .mark(Trait.OFFSCREEN, part.visibleArea().isEmpty())
                .mark(Trait.BLOCKED, blocked);
    }
}

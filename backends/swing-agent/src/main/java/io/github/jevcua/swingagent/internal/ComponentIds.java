package io.github.jevcua.swingagent.internal;

import java.awt.Component;
import java.util.Map;
import java.util.WeakHashMap;

/** Gives each component an id that lasts while it does. For Swing's thread only. */
final class ComponentIds {
    private final Map<Component, String> ids = new WeakHashMap<>();
    private int count;

    String of(Component component) {
        return ids.computeIfAbsent(component, unknown -> "s" + ++count);
    }
}

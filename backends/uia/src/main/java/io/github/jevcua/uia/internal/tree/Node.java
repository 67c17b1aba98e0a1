package io.github.jevcua.uia.internal.tree;

import static java.util.Objects.requireNonNull;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.support.Geometry;
import io.github.jevcua.uia.internal.com.ComObject;
import io.github.jevcua.uia.internal.com.ControlPattern;
import io.github.jevcua.uia.internal.com.ControlType;
import io.github.jevcua.uia.internal.com.Property;
import io.github.jevcua.uia.internal.com.Win;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One element as UI Automation gave it. A node that was read from an app holds a reference until it is closed. */
public final class Node implements AutoCloseable {
    final List<Node> children = new ArrayList<>();

    @Nullable
    Node parent;
    /** Whether some of its children were left unread, at a limit. */
    boolean cut;

    private final Map<Property, Object> properties = new EnumMap<>(Property.class);
    private final @Nullable ComObject element;

    Node(@Nullable ComObject element) {
        this.element = element;
    }

    public ComObject element() {
        return requireNonNull(element);
    }

    Node set(Property property, @Nullable Object value) {
        if (value != null) {
            properties.put(property, value);
        }
        return this;
    }

    Node add(Node child) {
        child.parent = this;
        children.add(child);
        return this;
    }

    public boolean is(Property property) {
        return properties.get(property) instanceof Boolean holds && holds;
    }

    public boolean can(ControlPattern pattern) {
        return is(pattern.available);
    }

    boolean has(Property property) {
        return properties.containsKey(property);
    }

    int integer(Property property) {
        return properties.get(property) instanceof Integer number ? number : 0;
    }

    /** NaN if it has none, which is also what some sliders report. */
    public double real(Property property) {
        return properties.get(property) instanceof Number number ? number.doubleValue() : Double.NaN;
    }

    public String text(Property property) {
        return properties.get(property) instanceof String text ? text : "";
    }

    public ControlType type() {
        return ControlType.of(integer(Property.CONTROL_TYPE));
    }

    /** Empty if its provider gives none. */
    public List<Double> runtimeId() {
        return numbers(Property.RUNTIME_ID);
    }

    /** The rectangle is left, top, width and height, unlike a RECT. */
    public Optional<Bounds> bounds() {
        return Optional.of(numbers(Property.BOUNDING_RECTANGLE))
                .filter(box -> box.size() == 4 && box.stream().allMatch(Double::isFinite))
                .map(box -> new Bounds(
                        box.get(0).intValue(),
                        box.get(1).intValue(),
                        box.get(2).intValue(),
                        box.get(3).intValue()))
                .filter(Geometry::isPlaced);
    }

    public boolean isPassword() {
        return is(Property.IS_PASSWORD) || hasLegacyState(Win.STATE_SYSTEM_PROTECTED);
    }

    boolean hasLegacyState(int flag) {
        return (integer(Property.LEGACY_I_ACCESSIBLE_STATE) & flag) != 0;
    }

    public boolean hasWritableValue() {
        return can(ControlPattern.VALUE) && !is(Property.VALUE_IS_READ_ONLY);
    }

    /** In a Store app's frame it calls itself a window. */
    boolean isTitleBar() {
        return type() == ControlType.TITLE_BAR || text(Property.CLASS_NAME).equals("ApplicationFrameTitleBarWindow");
    }

    public boolean isChromium() {
        return text(Property.FRAMEWORK_ID).equals("Chrome");
    }

    public boolean isWindowsForms() {
        return text(Property.FRAMEWORK_ID).equals("WinForm");
    }

    /** Nearest first. */
    public Stream<Node> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, node -> node.parent);
    }

    public boolean within(ControlType type) {
        return ancestors().anyMatch(node -> node.type() == type);
    }

    /** Itself and all below it, parents first. */
    public Stream<Node> subtree() {
        List<Node> all = new ArrayList<>();
        collect(all);
        return all.stream();
    }

    @Override
    public void close() {
        children.forEach(Node::close);
        if (element != null) {
            element.close();
        }
    }

    private void collect(List<Node> all) {
        all.add(this);
        children.forEach(child -> child.collect(all));
    }

    private List<Double> numbers(Property property) {
        return properties.get(property) instanceof List<?> list
                ? list.stream().map(number -> ((Number) number).doubleValue()).toList()
                : List.of();
    }
}

package io.github.jevcua.ax.internal.ffi;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was read of one element, as plain data. */
public final class Node {
    public final UiElement ui;
    public final List<Node> children = new ArrayList<>();

    public @Nullable Node parent;
    /** Its place among its parent's children, counting those that were left out. */
    public int place;

    private final Map<Attribute, Object> values;

    /** A point or a size. */
    public record Pair(double first, double second) {}

    /** @param values each a string, double, {@link Pair}, {@link AxApi.Range}, {@link UiElement} or list of them */
    public Node(UiElement ui, Map<Attribute, Object> values) {
        this.ui = ui;
        this.values = values;
    }

    public String role() {
        return text(Attribute.ROLE);
    }

    /** Whether its role or subrole is one of these. */
    public boolean isA(String... kinds) {
        List<String> wanted = Arrays.asList(kinds);
        return wanted.contains(role()) || wanted.contains(text(Attribute.SUBROLE));
    }

    public boolean isIn(String... kinds) {
        return parent != null && parent.isA(kinds);
    }

    public boolean isWithin(String... kinds) {
        return ancestors().anyMatch(above -> above.isA(kinds));
    }

    public boolean isSecure() {
        return isA("AXSecureTextField");
    }

    public boolean has(Attribute attribute) {
        return values.containsKey(attribute);
    }

    public boolean has(Attribute attribute, AxApi.Range range) {
        return range.equals(values.get(attribute));
    }

    public String text(Attribute attribute) {
        return values.get(attribute) instanceof String text ? text : "";
    }

    /** NaN if it has none. */
    public double number(Attribute attribute) {
        return values.get(attribute) instanceof Double number ? number : Double.NaN;
    }

    public boolean is(Attribute attribute) {
        return number(attribute) == 1;
    }

    public boolean isDisabled() {
        return number(Attribute.ENABLED) == 0;
    }

    public Optional<UiElement> element(Attribute attribute) {
        return values.get(attribute) instanceof UiElement other ? Optional.of(other) : Optional.empty();
    }

    public boolean refersTo(Attribute attribute, UiElement other) {
        return other.equals(values.get(attribute));
    }

    public List<UiElement> elements(Attribute attribute) {
        return values.get(attribute) instanceof List<?> list
                ? list.stream()
                        .filter(UiElement.class::isInstance)
                        .map(UiElement.class::cast)
                        .toList()
                : List.of();
    }

    /** Empty if it has no area, as a closed menu has none. */
    public Optional<Bounds> bounds() {
        return values.get(Attribute.POSITION) instanceof Pair at && values.get(Attribute.SIZE) instanceof Pair size
                ? Optional.of(MacSystem.bounds(at.first, at.second, size.first, size.second))
                        .filter(Geometry::isPlaced)
                : Optional.empty();
    }

    public boolean isOpenMenu() {
        return isA("AXMenu") && bounds().isPresent();
    }

    /** Nearest first. */
    public Stream<Node> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, above -> above.parent);
    }

    public Stream<Node> subtree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Node::subtree));
    }
}

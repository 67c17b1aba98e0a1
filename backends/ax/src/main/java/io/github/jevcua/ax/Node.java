package io.github.jevcua.ax;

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
final class Node {
    final Ui ui;
    final List<Node> children = new ArrayList<>();

    @Nullable
    Node parent;
    /** Its place among its parent's children, counting those that were left out. */
    int place;

    private final Map<Attribute, Object> values;

    /** A point or a size. */
    record Pair(double first, double second) {}

    /** @param values each a string, double, {@link Pair}, {@link Ui} or list of them */
    Node(Ui ui, Map<Attribute, Object> values) {
        this.ui = ui;
        this.values = values;
    }

    String role() {
        return text(Attribute.ROLE);
    }

    /** Whether its role or subrole is one of these. */
    boolean isA(String... kinds) {
        List<String> wanted = Arrays.asList(kinds);
        return wanted.contains(role()) || wanted.contains(text(Attribute.SUBROLE));
    }

    boolean isIn(String... kinds) {
        return parent != null && parent.isA(kinds);
    }

    boolean isWithin(String... kinds) {
        return ancestors().anyMatch(above -> above.isA(kinds));
    }

    boolean isSecure() {
        return isA("AXSecureTextField");
    }

    boolean has(Attribute attribute) {
        return values.containsKey(attribute);
    }

    String text(Attribute attribute) {
        return values.get(attribute) instanceof String text ? text : "";
    }

    /** NaN if it has none. */
    double number(Attribute attribute) {
        return values.get(attribute) instanceof Double number ? number : Double.NaN;
    }

    boolean is(Attribute attribute) {
        return number(attribute) == 1;
    }

    boolean isDisabled() {
        return number(Attribute.ENABLED) == 0;
    }

    Optional<Ui> element(Attribute attribute) {
        return values.get(attribute) instanceof Ui other ? Optional.of(other) : Optional.empty();
    }

    boolean refersTo(Attribute attribute, Ui other) {
        return other.equals(values.get(attribute));
    }

    List<Ui> elements(Attribute attribute) {
        return values.get(attribute) instanceof List<?> list
                ? list.stream().filter(Ui.class::isInstance).map(Ui.class::cast).toList()
                : List.of();
    }

    /** Empty if it has no area, as a closed menu has none. */
    Optional<Bounds> bounds() {
        return values.get(Attribute.POSITION) instanceof Pair at && values.get(Attribute.SIZE) instanceof Pair size
                ? Optional.of(Mac.bounds(at.first, at.second, size.first, size.second))
                        .filter(Geometry::isPlaced)
                : Optional.empty();
    }

    boolean isOpenMenu() {
        return isA("AXMenu") && bounds().isPresent();
    }

    /** Nearest first. */
    Stream<Node> ancestors() {
        return Stream.iterate(parent, Objects::nonNull, above -> above.parent);
    }

    Stream<Node> subtree() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Node::subtree));
    }
}

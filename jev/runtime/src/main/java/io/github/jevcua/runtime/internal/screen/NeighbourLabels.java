package io.github.jevcua.runtime.internal.screen;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.screen.Roles;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Names an unnamed field after the label beside it on screen. Tree order is no guide: some toolkits reverse it. */
public final class NeighbourLabels {
    /** Text inside these names them, and not their neighbours. */
    private static final Set<Role> OWNERS = Roles.with(
            Roles.COMMANDS,
            Role.TOGGLE_BUTTON,
            Role.TAB,
            Role.MENU,
            Role.COMBO_BOX,
            Role.OPTION,
            Role.TEXT_FIELD,
            Role.CHECKBOX,
            Role.RADIO,
            Role.COLUMN_HEADER,
            Role.STATUS);

    /** A banner or a hint, not a label. A question or a prompt with a colon still is one. */
    private static final Pattern SENTENCE = Pattern.compile("(?s)(?:\\S+\\s+){4,}\\S*[^.][.!]\\s*");

    private static final int BAND = 64;
    private static final int REACH_SIDEWAYS = 600;
    private static final int REACH_UP = 40;
    private static final int OVERLAP = 4;

    private record Placed(Element element, Bounds at, ElementId root) {}

    private record Pairing(Placed field, Placed label, int cost) {}

    private NeighbourLabels() {}

    public static Snapshot apply(Snapshot snapshot) {
        List<Placed> fields = placed(
                snapshot,
                element ->
                        Roles.INPUTS.contains(element.role()) && element.name().isEmpty());
        if (fields.isEmpty()) {
            return snapshot;
        }
        Set<String> taken = snapshot.elements().stream()
                .filter(element -> Roles.INPUTS.contains(element.role()))
                .map(element -> Text.bareName(element.name()))
                .collect(Collectors.toSet());
        Map<Integer, List<Placed>> labelsByBand = placed(
                        snapshot,
                        element -> isLabel(element, snapshot) && !taken.contains(Text.bareName(element.name())))
                .stream()
                .collect(Collectors.groupingBy(label -> Math.floorDiv(label.at.centerY(), BAND)));
        Map<ElementId, String> names = new HashMap<>();
        Set<ElementId> used = new HashSet<>();
        fields.stream()
                .flatMap(field -> pairings(field, labelsByBand))
                .sorted(Comparator.comparingInt(Pairing::cost))
                .forEachOrdered(pairing -> {
                    if (!names.containsKey(pairing.field.element.id()) && used.add(pairing.label.element.id())) {
                        names.put(pairing.field.element.id(), pairing.label.element.name());
                    }
                });
        return snapshot.withElements(snapshot.elements().stream()
                .map(element -> named(element, names))
                .toList());
    }

    private static Element named(Element element, Map<ElementId, String> names) {
        String name = names.get(element.id());
        return name == null ? element : element.toBuilder().name(name).build();
    }

    private static boolean isLabel(Element element, Snapshot snapshot) {
        return element.role() == Role.TEXT
                && element.name().codePoints().anyMatch(Character::isLetter)
                && !SENTENCE.matcher(element.name()).matches()
                && snapshot.ancestors(element).stream().noneMatch(ancestor -> owns(ancestor, element));
    }

    /** GTK hangs a whole page under its tab, and only the text on the tab itself is the tab's. */
    private static boolean owns(Element ancestor, Element text) {
        Bounds outer = ancestor.bounds();
        Bounds inner = text.bounds();
        if (ancestor.role() == Role.TAB && outer != null && inner != null) {
            return outer.contains(inner.x(), inner.centerY());
        }
        return OWNERS.contains(ancestor.role());
    }

    private static List<Placed> placed(Snapshot snapshot, Predicate<Element> wanted) {
        List<Placed> placed = new ArrayList<>();
        for (Element element : snapshot.elements()) {
            Bounds at = element.bounds();
            if (at != null && at.width() > 0 && wanted.test(element)) {
                placed.add(new Placed(
                        element, at, ControlContext.root(element, snapshot).id()));
            }
        }
        return placed;
    }

    private static Stream<Pairing> pairings(Placed field, Map<Integer, List<Placed>> labelsByBand) {
        int top = Math.floorDiv(field.at.y(), BAND);
        return IntStream.rangeClosed(top - 1, top + 1)
                .mapToObj(band -> labelsByBand.getOrDefault(band, List.of()))
                .flatMap(List::stream)
                .filter(label -> label.root.equals(field.root))
                .map(label -> new Pairing(field, label, cost(field, label.at)))
                .filter(pairing -> pairing.cost >= 0);
    }

    /** Lower is likelier, and negative is out of the question. A label on the same line beats one above. */
    private static int cost(Placed field, Bounds label) {
        Bounds at = field.at;
        boolean sameLine = label.centerY() >= at.y() && label.centerY() < at.bottom();
        boolean labelFollows = field.element.role() == Role.CHECKBOX || field.element.role() == Role.RADIO;
        int left = at.x() - label.right() + OVERLAP;
        int right = label.x() - at.right() + OVERLAP;
        int up = at.y() - label.bottom() + OVERLAP;
        if (sameLine && labelFollows && right >= 0 && right <= REACH_UP) {
            return right;
        }
        if (sameLine && left >= 0 && left <= REACH_SIDEWAYS) {
            return REACH_UP + left;
        }
        boolean above = up >= 0 && up <= REACH_UP && label.x() < at.right() && label.right() > at.x();
        return above ? 2 * REACH_SIDEWAYS + up + Math.abs(label.x() - at.x()) : -1;
    }
}

package io.github.jevcua.language.internal.match;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Elements that stand together, such as the children of one, indexed once: a window without containers has thousands, and each asks about the rest. */
final class Siblings {
    private static final int BAND = 32;

    private final List<Element> all;
    private final Map<ElementId, Integer> positions = new HashMap<>();
    private final Map<Integer, List<Element>> byBand = new HashMap<>();
    private final Map<Role, Set<String>> namesByRole = new EnumMap<>(Role.class);
    private final boolean loneField;

    Siblings(List<Element> all) {
        this.all = all;
        for (Element element : all) {
            positions.put(element.id(), positions.size());
            namesByRole.computeIfAbsent(element.role(), role -> new HashSet<>()).add(element.name());
            Bounds at = element.bounds();
            if (at != null) {
                byBand.computeIfAbsent(Math.floorDiv(at.centerY(), BAND), band -> new ArrayList<>())
                        .add(element);
            }
        }
        loneField = all.stream().filter(Kind::takesInput).count() == 1
                && all.stream().noneMatch(Screen::isText);
    }

    /** Whether they are one field and no text. */
    boolean areALoneField() {
        return loneField;
    }

    /** Those on the same line as the element, itself included, in tree order. */
    Stream<Element> levelWith(Element element) {
        Bounds at = element.bounds();
        if (at == null) {
            return Stream.empty();
        }
        int first = Math.floorDiv(at.y(), BAND);
        int last = Math.floorDiv(at.bottom(), BAND);
        Stream<Element> near = last - first >= all.size()
                ? all.stream()
                : IntStream.rangeClosed(first, last)
                        .boxed()
                        .flatMap(band -> byBand.getOrDefault(band, List.of()).stream());
        return near.filter(other -> Screen.level(element, other)).sorted(Comparator.comparingInt(this::position));
    }

    /** The nearest one before the element that bears no name of an element of its role. */
    Optional<Element> beforeRunOf(Element element) {
        Set<String> options = namesByRole.getOrDefault(element.role(), Set.of());
        int index = position(element) - 1;
        while (index >= 0 && options.contains(all.get(index).name())) {
            index--;
        }
        return index < 0 ? Optional.empty() : Optional.of(all.get(index));
    }

    int position(Element element) {
        return positions.getOrDefault(element.id(), -1);
    }
}

package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** The elements that one request shows, each under a short row id. For most screens that is all of them. */
public final class ScreenPart {

    private final Map<ElementId, Element> picked = new LinkedHashMap<>();
    private final Map<Operation, Integer> targets = new EnumMap<>(Operation.class);
    private final Map<ElementId, String> rowIds = new LinkedHashMap<>();
    private final ElementRanking ranking;
    private final int mostRows;
    private final int mostTargets;

    private ScreenPart(ElementRanking ranking, int mostRows, int mostOptions) {
        this.ranking = ranking;
        this.mostRows = mostRows;
        this.mostTargets = mostOptions - 1; // One option is "none".
    }

    /** The very best elements, for context, then the best of those that no earlier part has shown. */
    public static ScreenPart of(ElementRanking ranking, Set<ElementId> shown, int mostRows, int mostOptions) {
        ScreenPart part = new ScreenPart(ranking, mostRows, mostOptions);
        ranking.best().stream().limit(Math.min(mostRows, mostOptions) / 8).forEach(part::pick);
        ranking.best().stream().filter(element -> !shown.contains(element.id())).forEach(part::pick);
        Stream.concat(part.inTreeOrder().stream(), ranking.departed().elements().stream())
                .forEach(element -> part.rowIds.put(element.id(), "e" + (part.rowIds.size() + 1)));
        return part;
    }

    public Set<ElementId> ids() {
        return picked.keySet();
    }

    List<Element> bestFirst() {
        return List.copyOf(picked.values());
    }

    List<Element> inTreeOrder() {
        return ranking.snapshot().elements().stream()
                .filter(element -> picked.containsKey(element.id()))
                .toList();
    }

    String rowId(ElementId id) {
        return Objects.requireNonNull(rowIds.get(id));
    }

    /** The place of the element's row, for putting options in the order of the screen. */
    int position(Element element) {
        return Integer.parseInt(rowId(element.id()).substring(1));
    }

    /** An element comes with its ancestors, which say where it is, and only if it can still be offered. */
    private void pick(Element element) {
        if (picked.size() >= mostRows || picked.containsKey(element.id())) {
            return;
        }
        List<Element> added = new ArrayList<>(List.of(element));
        ranking.snapshot().ancestors(element).stream()
                .filter(ancestor -> !picked.containsKey(ancestor.id()))
                .forEach(added::add);
        Map<Operation, Integer> after = new EnumMap<>(targets);
        added.stream()
                .filter(ranking::reachable)
                .flatMap(each -> each.actions().stream())
                .forEach(operation -> after.merge(operation, 1, Integer::sum));
        if (after.values().stream().allMatch(count -> count <= mostTargets)) {
            targets.putAll(after);
            added.forEach(each -> picked.put(each.id(), each));
        }
    }
}

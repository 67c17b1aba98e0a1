package io.github.jevcua.runtime;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Text;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Copies what {@code read} asks for from the screen, scrolling through a table or list. */
final class ValueReader {
    static final int MAX_ROWS = 200;
    static final int MAX_CHARACTERS = 20_000;
    private static final int MAX_PAGES = 60;
    private static final Set<Role> COLLECTIONS = EnumSet.of(Role.TABLE, Role.LIST, Role.TREE);
    private static final Set<Role> ITEMS = EnumSet.of(Role.ROW, Role.LIST_ITEM, Role.TREE_ITEM, Role.OPTION);
    private static final Set<Role> CELLS = EnumSet.of(Role.CELL, Role.COLUMN_HEADER, Role.ROW_HEADER);

    private final Eyes eyes;
    private final Hands hands;
    private final Noise noise;
    private final boolean dryRun;
    private View view;
    private boolean lostTrack;

    ValueReader(Eyes eyes, Hands hands, Noise noise, View view, boolean dryRun) {
        this.eyes = eyes;
        this.hands = hands;
        this.noise = noise;
        this.view = view;
        this.dryRun = dryRun;
    }

    /** Every name must have an element on the screen that success was confirmed on. */
    Map<String, Value> readAll(Set<String> names, Map<String, ElementId> nominated) {
        Map<String, Value> values = new LinkedHashMap<>();
        Map<String, Element> collections = new LinkedHashMap<>();
        // Single values are copied first, as scrolling through a table moves the screen.
        for (String name : names) {
            Element element = view.shown()
                    .find(Objects.requireNonNull(nominated.get(name)))
                    .orElseThrow();
            if (COLLECTIONS.contains(element.role())) {
                collections.put(name, element);
            } else {
                values.put(name, new Value.Single(Text.cut(text(element), MAX_CHARACTERS)));
            }
        }
        collections.forEach((name, collection) -> values.put(name, rows(collection)));
        return values;
    }

    private String text(Element element) {
        if (element.value() == null
                && (element.is(State.CHECKABLE)
                        || EnumSet.of(Role.CHECKBOX, Role.SWITCH, Role.RADIO).contains(element.role()))) {
            return String.valueOf(element.is(State.CHECKED));
        }
        return element.text().isEmpty() && element.value() == null
                ? view.shown().descendants(element).stream()
                        .map(Element::text)
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(Collectors.joining(" "))
                : element.text();
    }

    private Value rows(Element collection) {
        Element scroller = Surroundings.nearest(collection, view.shown(), up -> up.can(Operation.SCROLL))
                .orElse(null);
        int pages = 0;
        while (scroller != null && pages < MAX_PAGES && scroll(scroller, Direction.UP, collection)) {
            pages++;
        }
        boolean cut = pages == MAX_PAGES;
        Map<String, List<String>> rows = new LinkedHashMap<>(visibleRows(collection));
        for (pages = 0;
                scroller != null && rows.size() <= MAX_ROWS && scroll(scroller, Direction.DOWN, collection);
                pages++) {
            int known = rows.size();
            rows.putAll(visibleRows(collection));
            cut |= pages == MAX_PAGES;
            if (rows.size() == known || pages == MAX_PAGES) {
                break;
            }
        }
        return new Value.Rows(
                rows.values().stream().limit(MAX_ROWS).toList(),
                cut || lostTrack || rows.size() > MAX_ROWS || view.shown().truncated());
    }

    /** Whether other rows came into view. */
    private boolean scroll(Element scroller, Direction direction, Element collection) {
        Action scroll = new Action.Scroll(scroller.id(), direction);
        Set<String> before = visibleRows(collection).keySet();
        Optional<Sent> sent;
        try {
            sent = !dryRun && hands.space(view.shown()).offers(scroll) ? hands.send(scroll, view) : Optional.empty();
        } catch (Halt halt) {
            if (halt.code != ReasonCode.ACTION_FAILED) {
                throw halt;
            }
            sent = Optional.empty();
        }
        lostTrack |= sent.isEmpty();
        view = sent.map(done ->
                        Settling.after(scroll, done.before(), eyes, noise).toTheEnd())
                .orElse(view);
        return !visibleRows(collection).keySet().equals(before);
    }

    /** Rows that are not blank, under keys that tell them apart across pages. */
    private Map<String, List<String>> visibleRows(Element collection) {
        Snapshot snapshot = view.shown();
        Map<Integer, Map<Integer, String>> grid = new TreeMap<>();
        Map<String, List<String>> rows = new LinkedHashMap<>();
        for (Element element : snapshot.descendants(collection)) {
            Element.Cell cell = element.cell();
            if (cell != null) {
                grid.computeIfAbsent(cell.row(), row -> new TreeMap<>())
                        .merge(cell.column(), text(element), (outer, inner) -> outer.isEmpty() ? inner : outer);
            } else if (ITEMS.contains(element.role())) {
                List<String> cells = snapshot.children(element).stream()
                        .filter(child -> CELLS.contains(child.role()))
                        .map(this::text)
                        .toList();
                List<String> row = cells.isEmpty() ? List.of(text(element)) : cells;
                // Virtual lists reuse their elements, so the text is part of the key.
                rows.put(element.id() + " " + row, row);
            }
        }
        if (!grid.isEmpty()) {
            rows.clear();
            grid.forEach(
                    (row, cells) -> rows.put("row " + row, withoutTrailingBlanks(new ArrayList<>(cells.values()))));
        }
        rows.values().removeIf(row -> row.stream().allMatch(String::isBlank));
        return rows;
    }

    private static List<String> withoutTrailingBlanks(List<String> cells) {
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isBlank()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }
}

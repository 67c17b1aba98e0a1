package io.github.jevcua.core.internal;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * One row of a table, list or tree.
 *
 * @param key tells it from other rows across pages
 * @param parts the elements that make it up, each with all that is inside it
 */
public record TableRow(String key, List<String> cells, List<Element> parts) {
    private static final Set<Role> COLLECTIONS = EnumSet.of(Role.TABLE, Role.LIST, Role.TREE);
    private static final Set<Role> ITEMS = EnumSet.of(Role.ROW, Role.LIST_ITEM, Role.TREE_ITEM, Role.OPTION);
    private static final Set<Role> CELLS = EnumSet.of(Role.CELL, Role.COLUMN_HEADER, Role.ROW_HEADER);
    private static final Set<Role> SWITCHES = EnumSet.of(Role.CHECKBOX, Role.SWITCH, Role.RADIO);

    public static boolean holdsRows(Element element) {
        return COLLECTIONS.contains(element.role());
    }

    /** The rows that are in the snapshot and not blank. */
    public static List<TableRow> of(Element collection, Snapshot snapshot) {
        Map<Integer, List<Element>> grid = new TreeMap<>();
        List<TableRow> items = new ArrayList<>();
        for (Element element : snapshot.descendants(collection)) {
            Element.Cell cell = element.cell();
            if (cell != null) {
                grid.computeIfAbsent(cell.row(), row -> new ArrayList<>()).add(element);
            } else if (ITEMS.contains(element.role())) {
                items.add(ofItem(element, snapshot));
            }
        }
        Stream<TableRow> rows = grid.isEmpty()
                ? items.stream()
                : grid.entrySet().stream().map(row -> ofCells(row.getKey(), row.getValue(), snapshot));
        return rows.filter(row -> !row.cells.stream().allMatch(String::isBlank)).toList();
    }

    /** What an element shows: its own text, else that of what is inside it. */
    public static String text(Element element, Snapshot snapshot) {
        return text(element, snapshot, " ");
    }

    private static String text(Element element, Snapshot snapshot, String between) {
        if (element.value() == null && (element.is(State.CHECKABLE) || SWITCHES.contains(element.role()))) {
            return String.valueOf(element.is(State.CHECKED));
        }
        return element.text().isEmpty() && element.value() == null
                ? snapshot.descendants(element).stream()
                        .map(Element::text)
                        .filter(text -> !text.isEmpty())
                        .distinct()
                        .collect(Collectors.joining(between))
                : element.text();
    }

    private static TableRow ofItem(Element item, Snapshot snapshot) {
        List<String> cells = snapshot.children(item).stream()
                .filter(child -> CELLS.contains(child.role()))
                .map(cell -> text(cell, snapshot))
                .toList();
        // A bar keeps "Flight 12" and "345 €" from reading as one number.
        List<String> shown = cells.isEmpty() ? List.of(text(item, snapshot, " | ")) : cells;
        // Virtual lists reuse their elements, so the text is part of the key.
        return new TableRow(item.id() + " " + shown, shown, List.of(item));
    }

    private static TableRow ofCells(int row, List<Element> parts, Snapshot snapshot) {
        Map<Integer, String> byColumn = new TreeMap<>();
        for (Element part : parts) {
            byColumn.merge(
                    Objects.requireNonNull(part.cell()).column(),
                    text(part, snapshot),
                    (outer, inner) -> outer.isEmpty() ? inner : outer);
        }
        List<String> cells = new ArrayList<>(byColumn.values());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isBlank()) {
            cells.remove(cells.size() - 1);
        }
        return new TableRow("row " + row, cells, parts);
    }
}

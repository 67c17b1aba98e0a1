package io.github.jevcua.core.internal.screen;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One row of a table, list or tree.
 *
 * @param index its place in the table, as the back end counts it; null in a list
 * @param byColumn its texts, with a cell that spans in each place that it covers
 * @param parts the elements that make it up, each with all that is inside it
 */
public record TableRow(@Nullable Integer index, SortedMap<Integer, String> byColumn, List<Element> parts) {
    private static final Set<Role> ITEMS = Roles.with(Roles.ROWS, Role.TREE_ITEM, Role.OPTION);
    private static final int WIDEST_SPAN = 1_000;

    public static boolean holdsRows(Element element) {
        return Roles.COLLECTIONS.contains(element.role());
    }

    /** Whether its cells are named by their addresses, as a spreadsheet's are. */
    public static boolean isSheet(Element table, Snapshot snapshot) {
        return snapshot.descendants(table).stream()
                .filter(part -> part.role() == Role.CELL && part.value() != null)
                .limit(1)
                .anyMatch(cell -> cell.cell() != null
                        && cell.name().matches("[A-Z]{1,3}" + (cell.cell().row() + 1)));
    }

    /** The rows that are in the snapshot, blank ones too. */
    public static List<TableRow> of(Element collection, Snapshot snapshot) {
        SortedMap<Integer, TableRow> grid = new TreeMap<>();
        List<TableRow> items = new ArrayList<>();
        collect(collection, snapshot, grid, items);
        // A footer may claim to span a thousand columns, of which only those exist in which a cell starts.
        int width = grid.values().stream()
                .flatMap(row -> row.parts.stream())
                .mapToInt(part -> Objects.requireNonNull(part.cell()).column() + 1)
                .max()
                .orElse(0);
        grid.values().forEach(row -> row.byColumn.tailMap(width).clear());
        return grid.isEmpty() ? items : List.copyOf(grid.values());
    }

    /** A table inside a cell is that cell's text, and none of the outer table's rows. */
    private static void collect(Element holder, Snapshot snapshot, Map<Integer, TableRow> grid, List<TableRow> items) {
        for (Element element : snapshot.children(holder)) {
            Element.Cell cell = element.cell();
            if (cell == null && ITEMS.contains(element.role())) {
                items.add(ofItem(element, snapshot));
            }
            if (cell != null) {
                place(element, cell, text(element, snapshot), grid);
            }
            if (element.role() != Role.TABLE) {
                collect(element, snapshot, grid, items);
            }
        }
    }

    private static void place(Element element, Element.Cell cell, String text, Map<Integer, TableRow> grid) {
        int rows = cell.row() < 0 ? 1 : Math.min(cell.rowSpan(), WIDEST_SPAN);
        for (int down = 0; down < rows; down++) {
            TableRow row = grid.computeIfAbsent(
                    cell.row() + down, index -> new TableRow(index, new TreeMap<>(), new ArrayList<>()));
            if (down == 0) {
                row.parts.add(element);
            }
            for (int across = 0; across < Math.min(cell.columnSpan(), WIDEST_SPAN); across++) {
                // Headers may stand on several lines, and a cell's child may repeat its place.
                row.byColumn.merge(
                        cell.column() + across,
                        text,
                        (outer, inner) -> outer.isEmpty()
                                ? inner
                                : cell.row() < 0 && !outer.contains(inner) ? outer + " " + inner : outer);
            }
        }
    }

    /** The texts that it has, without the empty ones. */
    public List<String> texts() {
        return byColumn.values().stream().filter(text -> !text.isBlank()).toList();
    }

    /** What an element shows: its own text, else that of what is inside it. */
    public static String text(Element element, Snapshot snapshot) {
        return text(element, snapshot, " ");
    }

    private static String text(Element element, Snapshot snapshot, String between) {
        if (element.value() == null && (element.is(State.CHECKABLE) || Roles.TICKS.contains(element.role()))) {
            return String.valueOf(element.is(State.CHECKED));
        }
        return element.text().isEmpty() && element.value() == null
                ? inside(element, "", snapshot).collect(Collectors.joining(between))
                : element.text();
    }

    /** Equal neighbours are both kept. Only a text that its parent has said already is left out. */
    private static Stream<String> inside(Element holder, String said, Snapshot snapshot) {
        return snapshot.children(holder).stream().flatMap(child -> {
            boolean saysMore = !said.contains(child.text());
            return Stream.concat(
                    saysMore ? Stream.of(child.text()) : Stream.empty(),
                    child.role() == Role.COMBO_BOX
                            ? Stream.empty()
                            : inside(child, saysMore ? child.text() : said, snapshot));
        });
    }

    private static TableRow ofItem(Element item, Snapshot snapshot) {
        SortedMap<Integer, String> cells = new TreeMap<>();
        snapshot.children(item).stream()
                .filter(child -> Roles.CELLS.contains(child.role()))
                .forEach(cell -> cells.put(cells.size(), text(cell, snapshot)));
        if (cells.isEmpty()) {
            // A bar keeps "Flight 12" and "345 €" from reading as one number.
            cells.put(0, text(item, snapshot, " | "));
        }
        return new TableRow(null, cells, List.of(item));
    }
}

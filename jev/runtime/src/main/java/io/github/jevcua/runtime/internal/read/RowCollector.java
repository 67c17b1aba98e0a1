package io.github.jevcua.runtime.internal.read;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.criteria.ReadRequest;
import io.github.jevcua.language.internal.match.ControlFinder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Puts together the views of a table that is scrolled through, and notices if rows were skipped. */
final class RowCollector {
    private final SortedMap<Integer, SortedMap<Integer, String>> rows = new TreeMap<>();
    private final SortedMap<Integer, String> header = new TreeMap<>();
    private List<TableRow> last = List.of();
    private int lastStart;
    private boolean countsFromView;
    private boolean hasGap;

    void see(List<TableRow> view) {
        view.stream().filter(RowCollector::isHeader).forEach(row -> header.putAll(row.byColumn()));
        List<TableRow> body = view.stream().filter(row -> !isHeader(row)).toList();
        if (body.isEmpty()) {
            return;
        }
        // A page that draws only the rows in view may number them from the top of the view.
        countsFromView |= body.stream().anyMatch(row -> row.index() == null || contradicts(row));
        int start = countsFromView
                ? startByOverlap(body)
                : Objects.requireNonNull(body.get(0).index());
        hasGap |= !rows.isEmpty() && start > rows.lastKey() + 1;
        for (int at = 0; at < body.size(); at++) {
            TableRow row = body.get(at);
            rows.computeIfAbsent(
                            countsFromView ? start + at : Objects.requireNonNull(row.index()), index -> new TreeMap<>())
                    .putAll(row.byColumn());
        }
        last = body;
        lastStart = start;
    }

    private static boolean isHeader(TableRow row) {
        return row.index() != null && row.index() < 0;
    }

    private boolean contradicts(TableRow row) {
        Map<Integer, String> known = rows.getOrDefault(row.index(), new TreeMap<>());
        return row.byColumn().entrySet().stream()
                .anyMatch(cell ->
                        !known.getOrDefault(cell.getKey(), cell.getValue()).equals(cell.getValue()));
    }

    /** Where the view's first row stands: at the one place where it continues the last view. */
    private int startByOverlap(List<TableRow> view) {
        if (last.isEmpty()) {
            return 0;
        }
        List<Integer> fitting = IntStream.range(0, last.size())
                .filter(skipped -> IntStream.range(0, Math.min(view.size(), last.size() - skipped))
                        .allMatch(at -> last.get(skipped + at)
                                .byColumn()
                                .equals(view.get(at).byColumn())))
                .boxed()
                .toList();
        List<Integer> likeliest =
                ControlFinder.prefer(fitting, skipped -> ids(last.get(skipped)).equals(ids(view.get(0))));
        hasGap |= likeliest.size() != 1;
        return lastStart + (likeliest.isEmpty() ? last.size() : likeliest.get(0));
    }

    private static List<ElementId> ids(TableRow row) {
        return row.parts().stream().map(Element::id).toList();
    }

    boolean hasGap() {
        return hasGap;
    }

    /** @param byIndex whether a row's number is its index plus one, and not its place among those seen */
    SortedMap<Integer, SortedMap<Integer, String>> numbered(boolean byIndex) {
        SortedMap<Integer, SortedMap<Integer, String>> numbered = new TreeMap<>();
        rows.forEach((index, cells) -> numbered.put(byIndex ? index + 1 : numbered.size() + 1, cells));
        return numbered;
    }

    /** The rows in that range which are not blank, all of one width. The header goes with the first. */
    List<List<String>> table(ReadRequest range, int lastRow, boolean byIndex) {
        List<SortedMap<Integer, String>> wanted = new ArrayList<>();
        if (range.first() == 1 && !range.hasColumns()) {
            wanted.add(header);
        }
        wanted.addAll(numbered(byIndex)
                .subMap(range.first(), Math.max(range.first(), lastRow + 1))
                .values());
        SortedSet<Integer> columns = new TreeSet<>(header.keySet());
        rows.values().forEach(row -> columns.addAll(row.keySet()));
        columns.removeIf(column -> column < range.firstColumn() || column > range.lastColumn());
        while (!range.hasColumns()
                && !columns.isEmpty()
                && Stream.concat(Stream.of(header), rows.values().stream())
                        .allMatch(row -> row.getOrDefault(columns.last(), "").isBlank())) {
            columns.remove(columns.last());
        }
        return wanted.stream()
                .map(row -> columns.stream()
                        .map(column -> row.getOrDefault(column, ""))
                        .toList())
                // In a range of cells, a blank row keeps the others in their places.
                .filter(row -> range.hasColumns() || !row.stream().allMatch(String::isBlank))
                .toList();
    }
}

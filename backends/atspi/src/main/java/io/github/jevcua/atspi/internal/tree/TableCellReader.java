package io.github.jevcua.atspi.internal.tree;

import io.github.jevcua.atspi.internal.dbus.AtspiCalls;
import io.github.jevcua.atspi.internal.dbus.CallBatch;
import io.github.jevcua.atspi.internal.dbus.MethodCall;
import io.github.jevcua.atspi.internal.dbus.ObjectRef;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the cells of a table that makes them on demand: all of a small one, and of a large one those in view. */
final class TableCellReader {
    private static final int SMALL_CELLS = 400;
    private static final int MAX_IN_VIEW = 200;
    private static final int STRIDE = 16;
    private static final int PROBE_STEP = 12;
    private static final Pattern ADDRESS = Pattern.compile("([A-Z]{1,3})([0-9]{1,8})");

    private final CallBatch batch;
    private final TreeCache tree;
    private final Node table;
    private final Consumer<List<Node>> found;
    private int rows;
    private int columns;

    TableCellReader(CallBatch batch, TreeCache tree, Node table, Consumer<List<Node>> found) {
        this.batch = batch;
        this.tree = tree;
        this.table = table;
        this.found = found;
    }

    void start() {
        batch.ask(table.ref, MethodCall.get(AtspiCalls.TABLE, "NRows"), reply -> rows = reply.integer());
        batch.ask(table.ref, MethodCall.get(AtspiCalls.TABLE, "NColumns"), reply -> columns = reply.integer());
        batch.then(() -> {
            table.cellCount = (long) rows * columns;
            table.partial = rows > TreeReader.SHORT_LIST || table.cellCount > SMALL_CELLS;
            if (table.partial) {
                findCorner(2);
            } else {
                collect(new Element.Cell(0, 0), rows, columns);
            }
        });
    }

    /** Probes down the left edge, past any header, to the first cell in view. */
    private void findCorner(int down) {
        if (!Geometry.isPlaced(table.bounds) || down >= Math.min(table.bounds.height(), 10 * PROBE_STEP)) {
            measure(new Element.Cell(0, 0));
            return;
        }
        AtomicReference<ObjectRef> hit = new AtomicReference<>();
        AtomicReference<Element.Cell> corner = new AtomicReference<>();
        MethodCall probe = AtspiCalls.at(table.bounds.x() + 4, table.bounds.y() + down, table.toolkit);
        batch.ask(table.ref, probe, reply -> hit.set(reply.ref()));
        batch.then(() -> {
            ObjectRef cell = hit.get();
            if (cell != null && !cell.isNull()) {
                position(cell, corner::set);
            }
            batch.then(() -> batch.then(() -> Optional.ofNullable(corner.get())
                    .ifPresentOrElse(this::measure, () -> findCorner(down + PROBE_STEP))));
        });
    }

    /** A sheet has more cells than an index can count, so there the cell's address tells. */
    private void position(ObjectRef cell, Consumer<Element.Cell> result) {
        if (table.isSheet()) {
            batch.ask(cell, AtspiCalls.NAME, reply -> {
                Matcher address = ADDRESS.matcher(reply.string());
                if (address.find()) {
                    int column = address.group(1).chars().reduce(0, (sum, letter) -> 26 * sum + letter - 'A' + 1);
                    result.accept(new Element.Cell(Integer.parseInt(address.group(2)) - 1, column - 1));
                }
            });
            return;
        }
        batch.ask(
                cell,
                AtspiCalls.INDEX,
                index -> batch.ask(
                        table.ref, MethodCall.method(AtspiCalls.TABLE, "GetRowAtIndex", index.integer()), reply -> {
                            int row = reply.integer();
                            if (row >= 0) {
                                result.accept(new Element.Cell(row, 0));
                            }
                        }));
    }

    private void measure(Element.Cell corner) {
        // GTK takes a point in the header for one in the first row, so the row above may be in view too.
        Element.Cell start = table.isSheet() ? corner : new Element.Cell(Math.max(0, corner.row() - 2), 0);
        span(at -> AtspiCalls.cell(at, corner.column()), corner.row(), corner.row(), rows, lastRow -> {
            if (table.isSheet()) {
                span(
                        at -> AtspiCalls.cell(corner.row(), at),
                        corner.column(),
                        corner.column(),
                        columns,
                        lastColumn -> collect(start, lastRow, lastColumn));
            } else {
                collect(start, lastRow, Math.min(columns, MAX_IN_VIEW));
            }
        });
    }

    /** Steps along a row or a column, and reports the index after the last cell that is in view. */
    private void span(IntFunction<MethodCall> cellAt, int first, int from, int count, IntConsumer end) {
        int to = Math.min(count, from + STRIDE);
        AtomicInteger afterLast = new AtomicInteger(from);
        for (int index = from; index < to; index++) {
            int after = index + 1;
            batch.ask(
                    table.ref,
                    cellAt.apply(index),
                    cell -> batch.ask(cell.ref(), AtspiCalls.extents(table.toolkit), reply -> {
                        if (Geometry.overlap(reply.rectangle(), table.bounds).isPresent()) {
                            afterLast.set(after);
                        }
                    }));
        }
        batch.then(() -> batch.then(() -> {
            if (afterLast.get() == to && to < count && to - first < MAX_IN_VIEW) {
                span(cellAt, first, to, count, end);
            } else {
                end.accept(afterLast.get());
            }
        }));
    }

    private void collect(Element.Cell start, int endRow, int endColumn) {
        List<Node> cells = new ArrayList<>();
        if (table.kind != NodeKind.LIST && !table.isSheet()) {
            for (int column = start.column(); column < endColumn; column++) {
                fetch(
                        MethodCall.method(AtspiCalls.TABLE, "GetColumnHeader", column),
                        new Element.Cell(-1, column),
                        cells);
            }
        }
        for (int row = start.row(); row < endRow; row++) {
            for (int column = start.column(); column < endColumn; column++) {
                fetch(AtspiCalls.cell(row, column), new Element.Cell(row, column), cells);
            }
        }
        batch.then(() -> found.accept(cells));
    }

    private void fetch(MethodCall call, Element.Cell at, List<Node> cells) {
        batch.ask(table.ref, call, reply -> {
            ObjectRef ref = reply.ref();
            if (!ref.isNull()) {
                Node cell = table.remakesCells() ? tree.cellAt(table, at, ref) : tree.node(ref);
                cell.cell = at;
                cells.add(cell);
            }
        });
    }
}

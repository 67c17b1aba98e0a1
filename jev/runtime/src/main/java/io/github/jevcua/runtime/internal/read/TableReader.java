package io.github.jevcua.runtime.internal.read;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.screen.TableRow;
import io.github.jevcua.language.internal.criteria.ReadRequest;
import io.github.jevcua.language.internal.match.Pager;
import io.github.jevcua.language.internal.match.Screen;
import io.github.jevcua.runtime.internal.safety.Hotkeys;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Scrolls through a table or list, and copies the rows that are asked for. */
public final class TableReader {
    private static final int MOST_SCROLLS = 1_000;

    /** A page that holds more rows than this at once does not fetch them as it is scrolled. */
    private static final int FETCHED_AT_ONCE = 500;

    private final Viewport viewport;
    private final Element table;
    private final ReadRequest range;
    private final int lastRow;
    private final boolean isSheet;
    private final boolean isOnPage;
    private final @Nullable Element scroller;
    private final RowCollector rows = new RowCollector();
    private Element.@Nullable Cell end;
    private @Nullable Bounds lastSeenAt;
    private int scrolls;
    private boolean isStuck;

    /** @param most how many rows one value may hold */
    public TableReader(Viewport viewport, Element table, ReadRequest range, int most) {
        this.viewport = viewport;
        this.table = table;
        this.range = range;
        this.lastRow = (int) Math.min(range.last(), range.first() - 1L + most);
        Screen screen = new Screen(viewport.screen());
        this.isSheet = TableRow.isSheet(table, viewport.screen());
        this.isOnPage = !isSheet && screen.isOnPage(table);
        this.scroller = screen.nearest(table, up -> up.can(Operation.SCROLL))
                .or(() -> viewport.screen().descendants(table).stream()
                        .filter(part -> part.can(Operation.SCROLL) && part.cell() == null)
                        .findFirst())
                .orElse(null);
    }

    public Copied read() {
        boolean wasCut = table.hints().cut();
        if (isSheet && !(range.hasColumns() && range.last() <= lastRow)) {
            findEnd();
        }
        boolean byIndex = !isOnPage && cells().findAny().isPresent();
        while (byIndex && firstColumnInView() > range.firstColumn() && scroll(Direction.LEFT)) {
            // On to the first column that is wanted.
        }
        do {
            readDown(byIndex);
        } while (hasMoreColumns() && scroll(Direction.RIGHT));
        SortedMap<Integer, SortedMap<Integer, String>> seen = rows.numbered(byIndex);
        Element.Cell used = end;
        int known = used != null ? used.row() + 1 : seen.isEmpty() ? 0 : seen.lastKey();
        String missing = hasGap(seen)
                ? "It could not be scrolled through without a gap. Filter it, or read it again."
                : known > lastRow && range.last() > lastRow
                        ? "It has more rows: read on with \"from row " + (lastRow + 1) + "\"."
                        : doubt(!seen.isEmpty() && seen.lastKey() >= range.last(), wasCut && scrolls == 0);
        return new Copied(
                new Value.Rows(rows.table(range, lastRow, byIndex), missing != null),
                new Value.Source(table.label(), missing));
    }

    private boolean hasGap(SortedMap<Integer, SortedMap<Integer, String>> seen) {
        Element.Cell used = end;
        int due = used != null ? Math.min(used.row() + 1, lastRow) : isSheet && range.hasColumns() ? lastRow : 0;
        return rows.hasGap()
                || isStuck
                || (due >= range.first() && (seen.isEmpty() || seen.lastKey() < due || seen.firstKey() > range.first()))
                || (isSheet && hasMoreColumns());
    }

    private @Nullable String doubt(boolean hasRange, boolean showsNoMore) {
        if (isSheet && end == null && !(hasRange && range.hasColumns())) {
            return "The sheet's last cell could not be found. Click a cell first, or name a range such as A1:D50.";
        }
        if (!hasRange && (viewport.screen().truncated() || (showsNoMore && !isSheet && !range.isPageOnly()))) {
            return "It has more rows or columns than the app shows. Filter it first.";
        }
        return Pager.beside(table, viewport.screen())
                .filter(pager -> !range.isPageOnly() && !(hasRange && Pager.isOnFirstPage(pager)) && !isSheet)
                .map(pager -> "It has further pages (" + pager.label()
                        + "). Show all rows at once, or ask for those \"on this page\".")
                .orElse(null);
    }

    /** A sheet has a million rows, and only its own keys tell where the last one in use is. */
    private void findEnd() {
        boolean hasFocus = focusedCell().isPresent()
                || viewport.screen()
                        .focused()
                        .filter(focused -> focused.id().equals(table.id()))
                        .isPresent();
        if (hasFocus && viewport.move(new Action.Press(Hotkeys.TO_END))) {
            end = focusedCell().orElse(null);
            viewport.move(new Action.Press(Hotkeys.TO_START));
        }
    }

    private Optional<Element.Cell> focusedCell() {
        return cells().filter(cell -> cell.is(State.FOCUSED)).findFirst().map(Element::cell);
    }

    private void readDown(boolean byIndex) {
        while (!(byIndex && firstRowInView() < range.first()) && scroll(Direction.UP)) {
            // Back to the first row that is wanted.
        }
        Element.Cell used = end;
        // One more row tells whether there are more.
        long needed = used == null ? Math.min(range.last(), lastRow + 1L) : Math.min(lastRow, used.row() + 1);
        rows.see(view());
        while ((byIndex ? lastRowInView() + 1 : rows.numbered(false).size()) < needed
                && (scroll(Direction.DOWN) || isBelowTheFold())) {
            rows.see(view());
        }
    }

    /** A page may fetch more rows only once the last ones are in view. */
    private boolean isBelowTheFold() {
        List<TableRow> view = view();
        Bounds frame = scroller == null ? null : scroller.bounds();
        Bounds last = view.isEmpty()
                ? null
                : view.get(view.size() - 1).parts().stream()
                        .findFirst()
                        .map(Element::bounds)
                        .orElse(null);
        boolean hasMoved = last != null && !last.equals(lastSeenAt);
        lastSeenAt = last;
        return isOnPage
                && !isStuck
                && hasMoved
                && frame != null
                && last != null
                && view.size() <= FETCHED_AT_ONCE
                && last.y() > frame.y() + frame.height();
    }

    private boolean hasMoreColumns() {
        Element.Cell used = end;
        int lastInView = places().mapToInt(Element.Cell::column).max().orElse(0);
        return isSheet
                ? lastInView
                        < (used == null
                                ? range.hasColumns() ? range.lastColumn() : 0
                                : Math.min(used.column(), range.lastColumn()))
                : isOnPage && table.hints().cut() && cells().findAny().isPresent();
    }

    /** Whether other cells came into view. */
    private boolean scroll(Direction direction) {
        if (scroller == null || isStuck) {
            return false;
        }
        List<?> before = contents();
        if (scrolls >= MOST_SCROLLS || !viewport.move(new Action.Scroll(scroller.id(), direction))) {
            isStuck = scrolls > 0 || table.hints().cut() || !isOnPage;
            return false;
        }
        // A slow app must not be taken for one that has no more rows.
        if (contents().equals(before)
                && (isOnPage
                        ? viewport.screen().reply().pending()
                        : table.hints().cut() || isSheet)) {
            viewport.awaitChange();
        }
        boolean moved = !contents().equals(before);
        scrolls += moved ? 1 : 0;
        return moved;
    }

    private List<?> contents() {
        return view().stream()
                .map(row -> Arrays.asList(row.index(), row.byColumn()))
                .toList();
    }

    private List<TableRow> view() {
        return TableRow.of(table, viewport.screen()).stream()
                .filter(row -> !Pager.isFooter(row, viewport.screen()))
                .toList();
    }

    private Stream<Element> cells() {
        return viewport.screen().descendants(table).stream()
                .filter(element -> element.cell() != null && element.cell().row() >= 0);
    }

    private Stream<Element.Cell> places() {
        return cells().map(cell -> Objects.requireNonNull(cell.cell()));
    }

    private int firstColumnInView() {
        return places().mapToInt(Element.Cell::column).min().orElse(0);
    }

    private int firstRowInView() {
        return places().mapToInt(Element.Cell::row).min().orElse(0);
    }

    private int lastRowInView() {
        return places().mapToInt(Element.Cell::row).max().orElse(0);
    }
}

package io.github.jevcua.planner.internal.rows;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Notation.DecimalMark;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Makes a table of a file's lines, passing over empty ones and a title above the header. */
final class TableBuilder {
    private static final int MOST_COLUMNS = 200;
    private static final long MOST_CHARACTERS = 20_000_000;

    /** What a cell counts as beside its text, so that very many short ones are refused too. */
    private static final int CHARACTERS_OF_A_CELL = 8;

    /** Three digits after the mark could be thousands, and so tell nothing. */
    private static final Pattern FRACTION = Pattern.compile("\\D{0,4}\\d+(?:[.,' \\h]\\d{3})*([.,])\\d\\d?\\D{0,4}");

    /** A line that has something in it, without the empty cells at its end. */
    private record Line(long number, List<String> cells) {
        long filled() {
            return cells.stream().filter(cell -> !cell.isEmpty()).count();
        }
    }

    private final List<Line> lines = new ArrayList<>();
    private final Set<DecimalMark> marks = EnumSet.noneOf(DecimalMark.class);
    private long characters;

    /** @param number from 1, as a spreadsheet shows it */
    void add(long number, List<String> given) {
        List<String> cells = new ArrayList<>(given.stream().map(String::strip).toList());
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        for (String cell : cells) {
            characters += cell.length() + CHARACTERS_OF_A_CELL;
            Matcher fraction = FRACTION.matcher(cell);
            if (cell.length() < 30 && fraction.matches()) {
                marks.add(fraction.group(1).equals(",") ? DecimalMark.COMMA : DecimalMark.POINT);
            }
        }
        if (!cells.isEmpty()) {
            lines.add(new Line(number, List.copyOf(cells)));
        }
        // A title and a header are no rows.
        if (lines.size() > Table.MOST_ROWS + 100) {
            throw tooMany();
        } else if (cells.size() > MOST_COLUMNS || characters > MOST_CHARACTERS) {
            throw new IllegalArgumentException("has more than " + MOST_COLUMNS
                    + " columns, or about 20 MB of text. Split it, or leave out columns that the flow does not use.");
        }
    }

    Table build() {
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("is empty. Give it a header and rows.");
        }
        Line header =
                lines.stream().filter(line -> line.filled() > 1).findFirst().orElseGet(this::onlyColumn);
        List<Line> body = lines.subList(lines.indexOf(header) + 1, lines.size());
        int[] named = IntStream.range(0, header.cells.size())
                .filter(column -> !header.cells.get(column).isEmpty())
                .toArray();
        Set<String> seen = new HashSet<>();
        for (String name : header.cells) {
            if (!name.isEmpty() && !seen.add(Text.letters(name))) {
                throw new IllegalArgumentException(
                        "has two columns called " + Text.quote(name) + " in row " + header.number + ". Rename one.");
            }
        }
        for (Line line : body) {
            if (line.cells.size() > header.cells.size()) {
                throw new IllegalArgumentException(
                        "has more cells in row " + line.number + " than names in row " + header.number
                                + ", which is taken for its header. Name every column, put quotes around a text that holds the separator,"
                                + " or delete what is above the header.");
            }
        }
        if (body.isEmpty()) {
            throw new IllegalArgumentException(
                    "has no rows under its header, which is row " + header.number + ". Add some.");
        } else if (body.size() > Table.MOST_ROWS) {
            throw tooMany();
        }
        return new Table(
                pick(header, named),
                body.stream()
                        .map(line -> pick(line, named))
                        .filter(row -> !String.join("", row).isEmpty())
                        .toList(),
                marks.size() == 1 ? marks.iterator().next() : DecimalMark.UNKNOWN);
    }

    private Line onlyColumn() {
        Line first = lines.get(0);
        if (lines.size() > 2 && lines.get(1).number > first.number + 1) {
            throw new IllegalArgumentException("has one column, and row " + first.number
                    + " could be its name or a title. Delete the title, or the empty row under the name.");
        }
        return first;
    }

    private static List<String> pick(Line line, int[] columns) {
        return columns.length == line.cells.size() && columns[columns.length - 1] == columns.length - 1
                ? line.cells
                : IntStream.of(columns)
                        .mapToObj(column -> column < line.cells.size() ? line.cells.get(column) : "")
                        .toList();
    }

    private static IllegalArgumentException tooMany() {
        return new IllegalArgumentException("has more than 100,000 rows. Split it.");
    }
}

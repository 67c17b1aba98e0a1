package io.github.jevcua.planner.internal.rows;

import io.github.jevcua.core.internal.Text;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.dhatim.fastexcel.reader.ExcelReaderException;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Row;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** A sheet of an Excel workbook. */
public final class XlsxFile {
    private static final long MOST_UNPACKED = 300_000_000;

    /** The library holds all of a workbook's distinct texts. */
    private static final long MOST_TEXTS = 60_000_000;

    private XlsxFile() {}

    /** @param sheet null if the workbook has only one that is in use */
    public static Table read(Path file, @Nullable String sheet) throws IOException {
        requireSmall(file);
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile(), new ReadingOptions(true, true));
                Stream<Row> rows = sheetOf(book, sheet).openStream()) {
            TableBuilder table = new TableBuilder();
            rows.forEach(row -> {
                List<String> cells = row.stream().map(CellText::of).toList();
                if (row.isHidden() && !String.join("", cells).isBlank()) {
                    throw new IllegalArgumentException(
                            "hides row " + row.getRowNum()
                                    + ", which may or may not be meant. Show the hidden rows, or copy the others to a new sheet.");
                }
                table.add(row.getRowNum(), cells);
            });
            return table.build();
        } catch (ExcelReaderException e) {
            throw notAWorkbook(e);
        }
    }

    /** Every cell is text, so none is a formula and none loses its zeros. */
    public static void write(Table table, OutputStream out) throws IOException {
        try (Workbook book = new Workbook(out, "jev-cua", null)) {
            Worksheet sheet = book.newWorksheet("Rows");
            for (int row = 0; row <= table.rows().size(); row++) {
                List<String> cells = row == 0 ? table.columns() : table.rows().get(row - 1);
                for (int column = 0; column < cells.size(); column++) {
                    sheet.value(row, column, cells.get(column));
                }
            }
        }
    }

    private static Sheet sheetOf(ReadableWorkbook book, @Nullable String name) {
        List<Sheet> fitting = book.getSheets()
                .filter(sheet -> name == null
                        ? sheet.getVisibility() == SheetVisibility.VISIBLE && isUsed(sheet)
                        : sheet.getName().strip().equalsIgnoreCase(name.strip()))
                .toList();
        if (fitting.size() == 1 || (fitting.isEmpty() && name == null)) {
            return fitting.isEmpty() ? book.getFirstSheet() : fitting.get(0);
        }
        throw new IllegalArgumentException("has the sheets "
                + book.getSheets().map(sheet -> Text.quote(sheet.getName())).collect(Collectors.joining(", "))
                + ". Name one, as in PATH#SHEET.");
    }

    private static boolean isUsed(Sheet sheet) {
        try (Stream<Row> rows = sheet.openStream()) {
            return rows.anyMatch(row -> row.getFirstNonEmptyCell().isPresent());
        } catch (IOException e) {
            throw notAWorkbook(e);
        }
    }

    private static void requireSmall(Path file) throws IOException {
        try (ZipFile zip = new ZipFile(file.toFile())) {
            if (zip.stream().mapToLong(ZipEntry::getSize).sum() > MOST_UNPACKED
                    || zip.stream()
                            .anyMatch(part -> !part.getName().contains("sheets/")
                                    && part.getName().endsWith(".xml")
                                    && part.getSize() > MOST_TEXTS)) {
                throw new IllegalArgumentException(
                        "unpacks to more than 300 MB, or 60 MB of texts. Save the sheet alone.");
            }
        } catch (ZipException e) {
            throw notAWorkbook(e);
        }
    }

    private static IllegalArgumentException notAWorkbook(Exception cause) {
        return new IllegalArgumentException(
                "is no xlsx workbook, or is damaged or locked. Save it again as xlsx, with no password.", cause);
    }
}

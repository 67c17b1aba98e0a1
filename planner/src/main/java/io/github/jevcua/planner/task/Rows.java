package io.github.jevcua.planner.task;

import io.github.jevcua.core.internal.Text;
import io.github.jevcua.planner.internal.rows.CsvFile;
import io.github.jevcua.planner.internal.rows.Table;
import io.github.jevcua.planner.internal.rows.XlsxFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Records for a flow's {@code for_each}, or those that a flow has read. Every value is text.
 *
 * <pre>{@code
 * TaskRequest.builder().flow(flow).rows("people", Rows.read(Path.of("people.xlsx")))
 * }</pre>
 */
public final class Rows {
    private static final long MOST_BYTES = 50_000_000;

    final Table table;

    Rows(Table table) {
        this.table = table;
    }

    /**
     * Reads a workbook whose name ends in {@code .xlsx}, or else CSV. The first row with several cells names the columns.
     *
     * @throws IllegalArgumentException naming what is wrong or unclear, and the remedy
     */
    public static Rows read(Path file) {
        return load(file, null);
    }

    /** One sheet of a workbook that has several. */
    public static Rows read(Path workbook, String sheet) {
        return load(workbook, sheet);
    }

    public List<String> columns() {
        return table.columns();
    }

    /** Each row has a value for each column. */
    public List<List<String>> values() {
        return table.rows();
    }

    /**
     * Writes a new file: a workbook if its name ends in {@code .xlsx}, and else CSV. No value becomes a formula: in CSV,
     * one that would gets an apostrophe in front.
     */
    public void write(Path file) throws IOException {
        OutputStream out = Files.newOutputStream(file, StandardOpenOption.CREATE_NEW);
        try (out) {
            if (isWorkbook(file)) {
                XlsxFile.write(table, out);
            } else {
                CsvFile.write(table, out);
            }
        } catch (IOException e) {
            Files.deleteIfExists(file);
            throw e;
        }
    }

    private static Rows load(Path file, @Nullable String sheet) {
        try {
            if (!Files.isRegularFile(file)) {
                throw new IllegalArgumentException("is no file. Check the path.");
            } else if (Files.size(file) > MOST_BYTES) {
                throw new IllegalArgumentException("is larger than 50 MB. Split it.");
            } else if (file.toString().matches("(?is).*\\.(?:xls|xlsb|ods|numbers)")
                    || (sheet != null && !isWorkbook(file))) {
                throw new IllegalArgumentException(
                        "is no xlsx workbook. Save it as one, or as CSV with no sheet named.");
            }
            return new Rows(isWorkbook(file) ? XlsxFile.read(file, sheet) : CsvFile.read(file));
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    file + " cannot be read. Check its permissions, and close it in other programs.", e);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(Text.plain(file + " " + e.getMessage()), e);
        }
    }

    private static boolean isWorkbook(Path file) {
        return file.toString().matches("(?is).*\\.xls[xm]");
    }
}

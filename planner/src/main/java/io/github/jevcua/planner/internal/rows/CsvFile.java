package io.github.jevcua.planner.internal.rows;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;
import org.apache.commons.csv.CSVRecord;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Text with a separator between its cells. */
public final class CsvFile {
    private static final List<Character> SEPARATORS = List.of(',', ';', '\t', '|');
    private static final int LINES_SAMPLED = 200;

    /** The line by which Excel is told the separator. */
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=(.)\"?");

    /** A spreadsheet would run these as formulas. A plain number is none. */
    private static final Pattern FORMULA = Pattern.compile("(?s)(?![-+]?[\\d.,]+$)\\s*[-+=@].*|[\\t\\r].*");

    /**
     * How well a separator fits.
     *
     * @param evenness the share of the lines, from the header on, that have as many cells as the header
     */
    private record Fit(char separator, double evenness, int header) {}

    private CsvFile() {}

    public static Table read(Path file) throws IOException {
        try {
            Matcher declared;
            try (BufferedReader text = open(file)) {
                declared =
                        DECLARED.matcher(Objects.toString(text.readLine(), "").strip());
            }
            boolean isDeclared = declared.matches();
            TableBuilder table = new TableBuilder();
            try (CSVParser lines = parse(file, isDeclared ? declared.group(1).charAt(0) : separatorOf(file))) {
                lines.stream()
                        .skip(isDeclared ? 1 : 0)
                        .forEach(line -> table.add(line.getRecordNumber(), line.toList()));
            } catch (UncheckedIOException e) {
                throw e.getCause();
            }
            return table.build();
        } catch (CharacterCodingException e) {
            throw new IllegalArgumentException("is not UTF-8 or UTF-16 text. Save it as CSV UTF-8, or as xlsx.", e);
        } catch (CSVException e) {
            throw new IllegalArgumentException(
                    "has a quote that is not closed, or text after one that is. Double each quote inside a quoted text.",
                    e);
        }
    }

    /** With the mark by which Excel knows UTF-8. */
    public static void write(Table table, OutputStream out) throws IOException {
        Writer text = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
        text.write('\ufeff');
        CSVPrinter printer = new CSVPrinter(text, CSVFormat.EXCEL);
        for (List<String> row :
                Stream.concat(Stream.of(table.columns()), table.rows().stream()).toList()) {
            printer.printRecord(row.stream().map(cell -> FORMULA.matcher(cell).matches() ? "'" + cell : cell));
        }
        printer.flush();
    }

    private static char separatorOf(Path file) throws IOException {
        Comparator<Fit> better =
                Comparator.comparingDouble((Fit fit) -> -fit.evenness).thenComparingInt(Fit::header);
        List<Fit> fits = new ArrayList<>();
        for (char separator : SEPARATORS) {
            fit(file, separator).ifPresent(fits::add);
        }
        fits.sort(better);
        if (fits.size() > 1 && better.compare(fits.get(0), fits.get(1)) == 0) {
            throw new IllegalArgumentException("could be separated by " + called(fits.get(0)) + " or by "
                    + called(fits.get(1)) + ". Put the line sep=; first, with the right one.");
        }
        return fits.isEmpty() ? ',' : fits.get(0).separator;
    }

    private static Optional<Fit> fit(Path file, char separator) throws IOException {
        try (CSVParser lines = parse(file, separator)) {
            List<CSVRecord> sample = lines.stream()
                    .limit(LINES_SAMPLED)
                    .filter(line -> filled(line) > 0)
                    .toList();
            List<CSVRecord> table =
                    sample.stream().dropWhile(line -> filled(line) < 2).toList();
            double even = (double) table.stream()
                    .filter(line -> line.size() == table.get(0).size())
                    .count();
            return table.isEmpty()
                    ? Optional.empty()
                    : Optional.of(new Fit(separator, even / table.size(), sample.size() - table.size()));
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                // Its quotes make sense only with another separator.
                return Optional.empty();
            }
            throw e.getCause();
        }
    }

    private static long filled(CSVRecord line) {
        return line.stream().filter(cell -> !cell.isBlank()).count();
    }

    private static String called(Fit fit) {
        return fit.separator == '\t' ? "tabs" : "\"" + fit.separator + "\"";
    }

    private static CSVParser parse(Path file, char separator) throws IOException {
        return CSVParser.parse(
                open(file),
                CSVFormat.RFC4180
                        .builder()
                        .setDelimiter(separator)
                        .setIgnoreSurroundingSpaces(separator != '\t')
                        .get());
    }

    private static BufferedReader open(Path file) throws IOException {
        return new BufferedReader(new UnicodeReader(Files.newInputStream(file)));
    }
}

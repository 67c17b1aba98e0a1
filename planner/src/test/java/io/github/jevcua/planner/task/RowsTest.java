package io.github.jevcua.planner.task;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files as people and spreadsheets save them. */
class RowsTest {
    private static final List<List<String>> PEOPLE =
            List.of(List.of("Zoë", "01234", "12,50"), List.of("Bob; Jr", "00007", ""));

    @TempDir
    Path folder;

    private Rows csv(String text, Charset charset) throws IOException {
        return Rows.read(Files.writeString(folder.resolve("rows.csv"), text.replace("/", "\r\n"), charset));
    }

    private Path workbook(Consumer<Workbook> fill) throws IOException {
        Path file = folder.resolve("Rows.XLSX");
        try (OutputStream out = Files.newOutputStream(file);
                Workbook book = new Workbook(out, "test", null)) {
            fill.accept(book);
        }
        return file;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Postcode,Fee/Zoë,01234,\"12,50\"/Bob; Jr,00007,",
                "Name;Postcode;Fee/Zoë;01234;12,50/\"Bob; Jr\";00007/",
                "Members, 2026;;//Name;Postcode;Fee;/;;/Zoë;01234;12,50;//\"Bob; Jr\";00007;;//;;/",
                "Members, 2026/Name; Postcode; Fee/Zoë; 01234; 12,50/\"Bob; Jr\"; 00007;",
                "Name\tPostcode\tFee/Zoë\t01234\t12,50/Bob; Jr\t00007\t",
                "sep=|/Name|Postcode|Fee/Zoë|01234|12,50/Bob; Jr|00007|",
                ",Name,Postcode,Fee/0,Zoë,01234,\"12,50\"/1,Bob; Jr,00007,"
            })
    void should_give_the_clean_rows(String text) throws IOException {
        for (Rows rows : List.of(
                csv(text, UTF_8), csv("\ufeff" + text, UTF_8), csv("\ufeff" + text, StandardCharsets.UTF_16LE))) {
            assertThat(rows.columns()).containsExactly("Name", "Postcode", "Fee");
            assertThat(rows.values()).isEqualTo(PEOPLE);
        }
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "Name;City, Country/Ada;Paris, France | could be separated by \",\" or by \";\"",
                "Name,Fee/Ada,12,50 | more cells in row 2 than names in row 1",
                "Name,name/Ada,Bob | two columns called \"name\"",
                "Members//Name/Ada | row 1 could be its name or a title",
                "Name,Note/Ada,\"unclosed | a quote that is not closed",
                "Name,Note | has no rows",
                "// | is empty"
            })
    void should_name_what_is_unclear(String text, String message) {
        assertThatThrownBy(() -> csv(text, UTF_8))
                .isInstanceOf(IllegalArgumentException.class)
                .hasMessageContainingAll("rows.csv", message);
    }

    @Test
    void should_refuse_another_encoding_and_too_many_rows() throws IOException {
        assertThatThrownBy(() -> csv("Name,Fee/Zoë,1", StandardCharsets.ISO_8859_1))
                .hasMessageContaining("Save it as CSV UTF-8");
        assertThat(csv("A,B/" + "1,2/".repeat(100_000), UTF_8).values()).hasSize(100_000);
        assertThatThrownBy(() -> csv("A,B/" + "1,2/".repeat(100_001), UTF_8))
                .hasMessageContaining("more than 100,000 rows");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "1234 | 00000 | 01234",
                "1234 | 00000;@ | 01234",
                "1234 | 000\\.000\\-00 | 00001234",
                "1234567 | 000\\-0000 | 123-4567",
                "4915112345678 | General | 4915112345678",
                "0.30000000000000004 | General | 0.3",
                "1234.5 | #,##0.00 \"dollars\" | 1234.50",
                "1.2345 | 0.00 | 1.2345",
                "0.15 | 0% | 15%",
                "46095 | dd/mm/yyyy | 2026-03-14",
                "46095.5 | [$-409]m/d/yy h:mm AM/PM;@ | 2026-03-14 12:00",
                "1.0625 | [h]:mm | 25:30"
            })
    void should_read_a_number_by_the_kind_of_its_format(double number, String format, String text) throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Data");
            sheet.value(0, 0, "A title");
            sheet.value(2, 1, "Name");
            sheet.value(2, 2, "Value");
            sheet.value(4, 1, "007");
            sheet.value(4, 2, number);
            sheet.style(4, 2).format(format.replace("\"", "&quot;")).set();
            book.newWorksheet("Unused");
        });

        assertThat(Rows.read(file).values()).containsExactly(List.of("007", text));
    }

    @ParameterizedTest
    @CsvSource({
        "12345678901234567, General, more digits than a spreadsheet keeps",
        "123456789, [<=99999]00000;00000\\-0000, leading zeros depend on its size"
    })
    void should_refuse_a_number_whose_digits_are_in_doubt(BigDecimal number, String format, String why)
            throws IOException {
        Path file = workbook(book -> {
            Worksheet sheet = book.newWorksheet("Data");
            sheet.value(0, 0, "Code");
            sheet.value(1, 0, number);
            sheet.style(1, 0).format(format).set();
        });

        assertThatThrownBy(() -> Rows.read(file)).hasMessageContainingAll(why, "A2", "as text");
    }

    @Test
    void should_ask_which_sheet_and_refuse_hidden_rows_and_formulas_with_no_result() throws IOException {
        Path file = workbook(book -> {
            for (String name : List.of("Plain", "Filtered", "Unsaved")) {
                Worksheet sheet = book.newWorksheet(name);
                sheet.value(0, 0, "Name");
                sheet.value(1, 0, name);
                if (name.equals("Filtered")) {
                    sheet.hideRow(1);
                } else if (name.equals("Unsaved")) {
                    sheet.formula(2, 0, "A2");
                }
            }
        });

        assertThatThrownBy(() -> Rows.read(file)).hasMessageContaining("has the sheets \"Plain\", \"Filtered\"");
        assertThat(Rows.read(file, "plain").values()).containsExactly(List.of("Plain"));
        assertThatThrownBy(() -> Rows.read(file, "Filtered")).hasMessageContaining("hides row 2");
        assertThatThrownBy(() -> Rows.read(file, "Unsaved")).hasMessageContaining("no result, in A3");
        assertThatThrownBy(() -> Rows.read(Files.writeString(file, "Name,Fee")))
                .hasMessageContaining("is no xlsx workbook");
    }

    @Test
    void should_write_an_apps_text_as_text_and_replace_no_file() throws IOException {
        Rows rows = csv("Name,Note/=1+1,-5.5/@x,\"two\nlines, \"\"quoted\"\"\"/007,+1 555", UTF_8);

        rows.write(folder.resolve("out.xlsx"));
        rows.write(folder.resolve("out.csv"));

        assertThat(Rows.read(folder.resolve("out.xlsx")).values()).isEqualTo(rows.values());
        assertThat(Rows.read(folder.resolve("out.csv")).values())
                .containsExactly(
                        List.of("'=1+1", "-5.5"), List.of("'@x", "two\nlines, \"quoted\""), List.of("007", "'+1 555"));
        assertThatThrownBy(() -> rows.write(folder.resolve("out.csv"))).isInstanceOf(FileAlreadyExistsException.class);
        assertThat(folder.resolve("out.csv")).exists();
    }
}

package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Direction;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ReadTest extends OnAFakeDesktop {
    private static final int IN_VIEW = 40;

    @Test
    void should_keep_spans_equal_cells_and_empty_cells_in_their_columns() {
        FakeControl table = window.add(Role.TABLE, "Pay");
        IntStream.range(0, 3)
                .forEach(at -> cell(table, List.of("Team", "Name", "Bonus").get(at), new Element.Cell(-1, at)));
        cell(table, "Sales", new Element.Cell(0, 0, 2, 1));
        cell(table, "5", new Element.Cell(0, 1));
        cell(table, "5", new Element.Cell(0, 2));
        cell(table, "Bob", new Element.Cell(1, 1));
        cell(table, "Total", new Element.Cell(2, 0, 1, 2));
        cell(table, "5", new Element.Cell(2, 2));

        assertThat(read("the table", "Pay").values().get("x").text())
                .isEqualTo("Team\tName\tBonus\nSales\t5\t5\nSales\tBob\t\nTotal\tTotal\t5");
    }

    @Test
    void should_give_a_long_table_in_parts_that_say_how_to_go_on() {
        windowed(430, 30, true);

        SubtaskResult first = read("the table", "Orders");
        SubtaskResult last = read("the table, from row 401", "Orders");

        assertThat(first.values().get("x")).isEqualTo(new Value.Rows(orders(1, 200), true));
        assertThat(first.sources().get("x").missing()).contains("from row 201");
        assertThat(last.values().get("x")).isEqualTo(new Value.Rows(orders(401, 430), false));
        assertThat(read("rows 201 to 400 of the table", "Orders").values().get("x"))
                .isEqualTo(new Value.Rows(orders(201, 400), false));
    }

    @Test
    void should_join_the_views_of_a_list_that_numbers_no_rows() {
        windowed(100, 30, false);

        assertThat(read("the table", "Orders").values().get("x")).isEqualTo(new Value.Rows(orders(1, 100), false));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void should_mark_a_table_whose_scrolling_skips_rows(boolean isNumbered) {
        windowed(100, IN_VIEW + 1, isNumbered);

        assertThat(read("the table", "Orders").values().get("x").cut()).isTrue();
    }

    @ParameterizedTest
    @CsvSource({
        "the table, Page 1 of 3, true",
        "the table, Seite 1 von 9, true",
        "the table, Showing 1 of 57 results, true",
        "the table, 1–1 of 1, false",
        "the table, Step 1 of 3, false",
        "the table on this page, Page 1 of 3, false",
        "rows 1 to 1 of the table, 1–1 of 57, false",
        "rows 1 to 1 of the table, 11–11 of 57, true"
    })
    void should_mark_a_table_with_further_pages(String description, String pager, boolean isCut) {
        cell(window.add(Role.TABLE, "Orders"), "A-1", new Element.Cell(0, 0));
        window.label(pager);

        assertThat(read(description, "Orders").values().get("x").cut()).isEqualTo(isCut);
    }

    @Test
    void should_read_a_sheet_to_its_last_cell_past_blank_pages_and_across() {
        FakeControl sheet = window.add(Role.TABLE, "Sheet 1", Operation.SCROLL);
        Map<String, String> texts = Map.of("A1", "Name", "E1", "Owes", "A30", "Cy");
        List<FakeControl> cells = IntStream.range(0, 30)
                .mapToObj(index -> sheet.add(Role.CELL, ""))
                .toList();
        int[] corner = new int[2];
        Consumer<String> draw = focus -> IntStream.range(0, 30).forEach(index -> {
            Element.Cell at = new Element.Cell(corner[0] + index / 3, corner[1] + index % 3);
            String address = (char) ('A' + at.column()) + "" + (at.row() + 1);
            cells.get(index)
                    .name(address)
                    .value(texts.getOrDefault(address, ""))
                    .state(State.FOCUSED, address.equals(focus))
                    .edit(cell -> cell.cell(at));
        });
        draw.accept("A1");
        sheet.on(command -> {
            Direction way = ((Command.Scroll) command).direction();
            corner[0] = Math.max(0, corner[0] + (way == Direction.DOWN ? 8 : way == Direction.UP ? -8 : 0));
            corner[1] = Math.max(0, corner[1] + (way == Direction.RIGHT ? 2 : way == Direction.LEFT ? -2 : 0));
            draw.accept("A1");
        });
        cells.forEach(cell -> cell.on(command -> {
            boolean toEnd = ((Command.Press) command).chord().key() == Key.END;
            corner[0] = toEnd ? 25 : 0;
            corner[1] = toEnd ? 3 : 0;
            draw.accept(toEnd ? "E30" : "A1");
        }));

        assertThat(read("the sheet", "Sheet 1").values().get("x"))
                .isEqualTo(new Value.Rows(
                        List.of(List.of("Name", "", "", "", "Owes"), List.of("Cy", "", "", "", "")), false));
        assertThat(read("cell E1", "Sheet 1").values().get("x")).isEqualTo(new Value.Single("Owes"));
        assertThat(read("cells A29:B30", "Sheet 1").values().get("x").text()).isEqualTo("\t\nCy\t");
    }

    @Test
    void should_give_a_long_text_in_parts_and_name_its_element() {
        window.field("Source").value("a".repeat(20_000) + "the rest");

        SubtaskResult first = read("the Source field", "Source");

        assertThat(first.values().get("x").cut()).isTrue();
        assertThat(first.sources().get("x").element()).isEqualTo("text field \"Source\"");
        assertThat(first.sources().get("x").missing()).contains("from character 20001");
        assertThat(read("the Source field from character 20001", "Source")
                        .values()
                        .get("x"))
                .isEqualTo(new Value.Single("the rest"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"the Email field", "the Name column", "rows 1 to 5 of the table"})
    void should_refuse_a_nominee_that_the_description_does_not_fit(String description) {
        window.field("Referrer").value("x@example.org");

        SubtaskResult result = read(description, "Referrer");

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.NOT_VERIFIED);
        assertThat(result.values()).isEmpty();
    }

    @Test
    void should_bring_values_back_with_a_hand_back() {
        window.field("Total").value("12");
        policy.complete("Total");

        SubtaskResult result = run(subtask("Total is 13").read("total", "the Total field"));

        assertThat(result.complete()).isFalse();
        assertThat(result.values()).containsEntry("total", new Value.Single("12"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "the table with column \"phone\"|name,phone;Kim,555",
                "the table with a phone column|name,phone;Kim,555",
                "the \"phone\" column|555",
                "the table with column \"email\"|",
                "the table of members|",
                "the Schema section|"
            })
    void should_find_a_table_by_a_column_and_never_return_a_name_for_content(String description, String rows) {
        FakeControl schema = window.add(Role.GROUP, "Schema").add(Role.TABLE, "");
        cell(schema, "members", new Element.Cell(0, 0));
        cell(schema, "table", new Element.Cell(0, 1));
        FakeControl table = window.add(Role.TABLE, "");
        cell(table, "name", new Element.Cell(-1, 0));
        cell(table, "phone", new Element.Cell(-1, 1));
        cell(table, "Kim", new Element.Cell(0, 0));
        cell(table, "555", new Element.Cell(0, 1));

        assertThat(read(description, description.contains("Schema") ? "Schema" : "table")
                        .values()
                        .values())
                .map(value -> value.text().replace('\t', ',').replace('\n', ';'))
                .isEqualTo(Stream.ofNullable(rows).toList());
    }

    @Test
    void should_join_a_documents_paragraphs_and_say_that_there_may_be_more() {
        FakeControl document = window.add(Role.DOCUMENT, "letter.odt");
        List.of("Dear Ann,", "Thanks.")
                .forEach(text -> document.field("").state(State.MULTILINE, true).value(text));

        SubtaskResult result = read("the document text", "letter.odt");

        assertThat(result.values().get("x").text()).startsWith("Dear Ann,\nThanks.");
        assertThat(result.sources().get("x").missing()).contains("paragraphs in view");
    }

    private SubtaskResult read(String description, String nominee) {
        host.policy(new ScriptedPolicy().complete(nominee));
        return run(subtask("No error is shown").read("x", description));
    }

    private static FakeControl cell(FakeControl table, String text, Element.Cell at) {
        return table.add(at.row() < 0 ? Role.COLUMN_HEADER : Role.CELL, text).edit(cell -> cell.cell(at));
    }

    private static List<List<String>> orders(int first, int last) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(number -> List.of("A-" + number))
                .toList();
    }

    /** A table that holds only the rows in view, and uses their elements again. */
    private void windowed(int rows, int step, boolean isNumbered) {
        FakeControl table = window.add(Role.TABLE, "Orders", Operation.SCROLL);
        List<FakeControl> cells = IntStream.range(0, IN_VIEW)
                .mapToObj(row -> cell(table, "A-" + (row + 1), new Element.Cell(row, 0)))
                .toList();
        AtomicInteger top = new AtomicInteger();
        table.on(command -> {
            Direction way = ((Command.Scroll) command).direction();
            int by = way == Direction.DOWN ? step : way == Direction.UP ? -step : 0;
            int first = top.updateAndGet(was -> Math.max(0, Math.min(rows - IN_VIEW, was + by)));
            for (int row = 0; row < IN_VIEW; row++) {
                Element.Cell at = new Element.Cell(isNumbered ? first + row : row, 0);
                cells.get(row).name("A-" + (first + row + 1)).edit(cell -> cell.cell(at));
            }
        });
    }
}

package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ValuesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            $1,234.56              | > 999                   | true
            1.234,56 €             | = 1234.56               | true
            1 234,56 €             | is at least €1234.56    | true
            Total: EUR 89.00       | is 89                   | true
            AF 123 €89             | < 100                   | true
            -€5                    | < 0                     | true
            9                      | < 10                    | true
            14 March 2027          | is before 2027-03-15    | true
            Mar 2nd, 2027 at 9 pm  | is after 2027-03-02     | true
            25/12/2026             | = 2026-12-25            | true
            9:05 PM                | is later than 20:30     | true
            2h 5m                  | is longer than 130 min  | false
            Gate A7                | is 7                    | false
            Paid in full           | contains "PAID"         | true
            Paid                   | is not "paid"           | false
            ``                     | is empty                | true
            """)
    void should_compare_in_code(String value, String rest, boolean holds) {
        assertThat(Comparison.parse("${x} " + rest).orElseThrow().holds(path -> value))
                .isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2027   | < 2027-03-01 | day or its month first
            $10          | < €20        | one currency
            €10 or €30   | < 20         | more than one
            free         | < 20         | holds no price
            2027-02-30   | < 2027-03-01 | no day of the calendar
            """)
    void should_name_an_ambiguity_and_not_guess(String value, String rest, String message) {
        assertThatThrownBy(() -> Comparison.parse("${x} " + rest).orElseThrow().holds(path -> value))
                .hasMessageContaining(message);
    }

    @Test
    void should_leave_a_statement_about_the_screen_to_the_decider() {
        assertThat(Stream.of("${name} is in the list", "${name} is shown", "The total is ${sum}", "${a} isolated")
                        .flatMap(text -> Comparison.parse(text).stream()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "cheapest,B",
        "highest price,C",
        "earliest departure,A",
        "earliest arrival,A",
        "latest arrival,C",
        "shortest duration,B",
        "fewest stops,B",
        "highest rating,A"
    })
    void should_rank_cards_and_table_rows_alike(String by, String best) {
        List<List<String>> table = List.of(
                List.of("Line", "Departure", "Arrival", "Duration", "Stops", "Rating", "Price"),
                List.of("A", "6:10", "11:40", "5h 30m", "2 stops", "Rating: 4.8", "was €80 €120"),
                List.of("B", "14:00", "16:05", "2h 5m", "Non-stop", "Rating: 4.1", "€99.50"),
                List.of("C", "22:30", "05:00", "6h 30m", "1 stop", "Rating: 3", "€1,020"),
                List.of("D", "5:00", "6:00", "1h", "Direct", "Rating: 5", "€10 Sold out"));
        List<List<String>> cards = table.stream()
                .skip(1)
                .map(row -> List.of(String.join(" | ", row)))
                .toList();

        assertThat(Preference.parse(by).best(cards).row().get(0)).startsWith(best);
        assertThat(Preference.parse(by).best(table).row().get(0)).isEqualTo(best);
    }

    @Test
    void should_not_pick_from_rows_with_two_prices_or_from_part_of_a_list() {
        assertThatThrownBy(() -> Preference.parse("cheapest").best(List.of(List.of("€10 | €30"))))
                .hasMessageContaining("not clear which");
        assertThatThrownBy(() -> Table.whole(new Value.Rows(List.of(List.of("a")), true)))
                .hasMessageContaining("there may be more");
    }

    @Test
    void should_fill_a_schema_and_name_what_it_cannot() {
        String shape = """
                {"type": "object", "properties": {"rows": {"type": "array", "items": {"type": "object", "properties":
                {"age": {"type": "integer"}, "member": {"type": "boolean"}}}}, "type": {"type": "string"}}}""";
        JsonNode rows = Table.of(
                new Value.Rows(List.of(List.of("Age", "Member"), List.of("36 years", "Yes")), false), List.of());
        OutputShape output = new OutputShape(new TaskLog(
                List.of(
                        new Entry.Started(1, "", null, shape, Budget.USUAL, Map.of()),
                        new Entry.Finished("1", "rows", rows, false)),
                entry -> {}));

        assertThat(output.fill()).hasToString("{\"rows\":[{\"age\":36,\"member\":true}],\"type\":null}");
        assertThat(output.missing()).containsExactly("type");
    }
}

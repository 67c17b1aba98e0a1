package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Value;
import io.github.jevcua.language.internal.values.Notation;
import io.github.jevcua.planner.internal.engine.OutputShape;
import io.github.jevcua.planner.internal.flow.Comparison;
import io.github.jevcua.planner.internal.flow.RowPreference;
import io.github.jevcua.planner.internal.flow.TableValues;
import io.github.jevcua.planner.internal.store.LogEntry;
import io.github.jevcua.planner.internal.store.TaskBudget;
import io.github.jevcua.planner.internal.store.TaskLog;
import io.github.jevcua.planner.internal.store.TaskStorage;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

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
            Mar 2nd, 2027 at 9 pm  | is after 2027-03-02     | false
            25/12/2026             | = 2026-12-25            | true
            9:05 PM                | is later than 20:30     | true
            2h 5m                  | is longer than 130 min  | false
            Gate A7                | is 7                    | false
            Paid in full           | contains "PAID"         | true
            Paid                   | is not "paid"           | false
            1 March 2027 14:00     | is on or before 2027-03-01 | true
            14 Mar                 | is before 2 April       | true
            ₹1,23,456              | = 123456                | true
            1,234.567              | = 1234.567              | true
            1 234 567              | = 1234567               | true
            €1.200,00                 | < 1500                 | true
            $1.5k                  | > 900                   | true
            $.99                   | < 1                     | true
            89,- €                 | = €89                   | true
            1 299 kr               | > 899 kr                | true
            AMD 5600 €120          | = 120                   | true
            200                    | is less than or equal to 200 | true
            200                    | is not more than 200    | true
            2h30                   | = 150 min               | true
            1d2h                   | > 25 h                  | true
            2 Std. 5 Min.          | > 124 min               | true
            2 weeks 3 days         | > 10 days               | true
            Salt and pepper        | = "salt and pepper"     | true
            ``                     | is empty                | true
            """)
    void should_compare_in_code(String value, String rest, boolean holds) {
        assertThat(Comparison.parse("${x} " + rest).orElseThrow().holds(path -> value, path -> Notation.ENGLISH))
                .isEqualTo(holds);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            01/02/2027   | < 2027-03-01 | day or its month first
            $10          | < €20        | one currency
            €10 or €30   | < 20         | more than one
            $120 CAD     | > $100 USD   | one currency
            500 MB       | < 2 GB       | one currency or unit
            30 Dec       | < 2 Jan      | whole dates
            14 Mar       | < 2027-01-01 | whole dates
            14.03.27     | < 20         | holds no price
            $89 120 sold | < 100        | a price and a number
            320 € or €15 | < 20         | more than one
            EUR 320 + €5 | < 20         | more than one
            free         | < 20         | holds no price
            2027-02-30   | < 2027-03-01 | no day of the calendar
            """)
    void should_name_an_ambiguity_and_not_guess(String value, String rest, String message) {
        assertThatThrownBy(() ->
                        Comparison.parse("${x} " + rest).orElseThrow().holds(path -> value, path -> Notation.ENGLISH))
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

        assertThat(RowPreference.parse(by).best(cards, Notation.ENGLISH).row().get(0))
                .startsWith(best);
        assertThat(RowPreference.parse(by).best(table, Notation.ENGLISH).row().get(0))
                .isEqualTo(best);
    }

    @Test
    void should_not_pick_from_rows_with_two_prices() {
        assertThatThrownBy(() -> RowPreference.parse("cheapest").best(List.of(List.of("€10 | €30")), Notation.ENGLISH))
                .hasMessageContaining("not clear which");
    }

    @Test
    void should_fill_a_schema_and_name_what_it_cannot() {
        String shape = """
                {"type": "object", "properties": {"rows": {"type": "array", "items": {"type": "object", "properties":
                {"age": {"type": "integer"}, "member": {"type": "boolean"}}}}, "type": {"type": "string"}}}""";
        JsonNode rows = TableValues.of(
                new Value.Rows(List.of(List.of("Age", "Member"), List.of("36 years", "Yes")), false), List.of());
        TaskLog log = new TaskLog(TaskStorage.NONE);
        log.append(new LogEntry.Started(1, "", null, shape, TaskBudget.usualFor(0), Map.of()));
        log.append(new LogEntry.Finished("1", "rows", rows, false));
        OutputShape output = new OutputShape(log);

        assertThat(output.fill()).hasToString("{\"rows\":[{\"age\":36,\"member\":true}],\"type\":null}");
        assertThat(output.missing()).containsExactly("type");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            cheapest           ; A | €2                        ; B | Free
            cheapest           ; A | €20 | Free cancellation   ; B | €10 | Almost sold out
            cheapest           ; A | €20                       ; B | €10 | Wi-Fi not available
            cheapest           ; A | €5 | currently unavailable ; B | €10
            earliest           ; A | Mar 15 08:00              ; B | Mar 14 21:00
            earliest           ; A | Tomorrow 08:00            ; B | Today 21:00
            earliest arrival   ; A | 10:00 | 11:30+1           ; B | 12:00 | 19:00
            most reviews       ; A | 900 reviews               ; B | 1.2k reviews
            shortest distance  ; A | Distance: 12 km | 5 min   ; B | Distance: 3 km | 9 min
            """)
    void should_prefer_the_second_row(String by, String first, String second) {
        assertThat(RowPreference.parse(by)
                        .best(List.of(List.of(first), List.of(second)), Notation.ENGLISH)
                        .row())
                .containsExactly(second);
    }

    @Test
    void should_read_a_column_with_what_its_heading_and_neighbours_say() {
        List<List<String>> table = List.of(
                List.of("Line", "Day", "Departure", "Price"),
                List.of("A", "2027-03-15", "08:00", "1.299"),
                List.of("B", "2027-03-14", "21:00", "899"),
                List.of("C", "2027-03-16", "07:00", "Call 112"));

        assertThat(Stream.of("cheapest", "earliest departure")
                        .map(by -> RowPreference.parse(by)
                                .best(table, Notation.ofLanguage("de"))
                                .row()
                                .get(0)))
                .containsExactly("B", "B");
        assertThatThrownBy(() -> RowPreference.parse("earliest")
                        .best(List.of(List.of("Sat 08:00"), List.of("Fri 21:00")), Notation.ENGLISH))
                .hasMessageContaining("whole dates");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "${a} > 1 and ${b} < 5",
                "${a} is \"x\" or \"y\"",
                "${a} is between 1 and 5",
                "${a} does not contain x or y"
            })
    void should_refuse_joined_comparisons_before_anything_runs(String condition) {
        assertThatThrownBy(() -> Flow.parse("- verify: " + condition))
                .hasMessageContainingAll("Step 1", "one comparison");
    }
}

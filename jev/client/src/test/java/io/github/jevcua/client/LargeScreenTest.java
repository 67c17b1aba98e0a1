package io.github.jevcua.client;

import static io.github.jevcua.client.Screen.goal;
import static io.github.jevcua.client.Screen.id;
import static io.github.jevcua.testkit.RowMatcher.named;
import static io.github.jevcua.testkit.RowMatcher.showing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.policy.Claim;
import io.github.jevcua.core.policy.Decision;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LargeScreenTest extends AgainstMockJev {

    @ParameterizedTest
    @ValueSource(ints = {0, 2_718, 4_999})
    void should_keep_the_item_that_the_goal_names_wherever_it_is(int number) {
        jev.script().click("Invoice " + number);

        assertThat(action(invoices(5_000).with(goal("Open invoice " + number))))
                .isEqualTo(new Action.Click(id("Invoice " + number)));
        assertThat(jev.requests()).hasSize(1);
    }

    @Test
    void should_keep_a_lone_control_that_shares_no_word_with_the_goal() {
        jev.script().click("Export");

        assertThat(action(invoices(5_000).button("Export").with(goal("Download the invoices"))))
                .isEqualTo(new Action.Click(id("Export")));
        assertThat(jev.requests()).hasSize(1);
    }

    @Test
    void should_keep_the_button_in_the_row_that_the_goal_names() {
        Screen screen = new Screen().add("People", Role.TABLE, table -> table);
        for (int i = 0; i < 1_500; i++) {
            String row = "row" + i;
            boolean wanted = i == 1_234;
            screen.add(row, Role.ROW, each -> each.name("").parent(id("People")))
                    .add(wanted ? "Ada Lovelace" : "Person " + i, Role.CELL, cell -> cell.parent(id(row)))
                    .add(
                            "edit" + i,
                            Role.BUTTON,
                            button -> button.name("Edit")
                                    .parent(id(row))
                                    .actions(Operation.CLICK)
                                    // Only so that the script can tell this one from its twins.
                                    .state(State.DEFAULT, wanted));
        }
        jev.script().click(named("Edit").noted("default"));

        assertThat(action(screen.with(goal("Edit Ada Lovelace")))).isEqualTo(new Action.Click(id("edit1234")));
        assertThat(jev.requests()).hasSize(1);
    }

    @Test
    void should_page_on_to_an_item_that_nothing_sets_apart() {
        jev.script().click("Invoice 1900");

        assertThat(action(invoices(2_000).with(goal("Open the overdue one"))))
                .isEqualTo(new Action.Click(id("Invoice 1900")));
    }

    @Test
    void should_say_how_much_it_left_out_when_it_stops_paging() {
        jev.script().click("Nowhere");

        Decision decision = decide(invoices(4_000).with(goal("Open the overdue one")));

        assertThat(((Decision.HandBack) decision).reason()).containsPattern("\\d+ more were left out");
        assertThat(jev.requests()).hasSize(12);
    }

    @Test
    void should_keep_proof_and_values_reachable() {
        jev.script().complete(showing("Paid")).read(showing("99.50"));
        Screen screen = invoices(5_000)
                .add("Total", Role.TEXT, text -> text)
                .add("99.50", Role.TEXT, text -> text)
                .add("Paid", Role.STATUS, status -> status);

        Decision.Complete complete =
                (Decision.Complete) decide(screen.with(goal("Check").read("sum", "The total")));

        assertThat(complete.claims()).containsExactly(new Claim.Shown(id("Paid")));
        assertThat(complete.reads()).containsEntry("sum", id("99.50"));
    }

    @Test
    void should_keep_the_right_pair_in_a_form_with_more_pairs_than_options() {
        Screen form = new Screen();
        Subtask.Builder subtask = goal("Fill in the form");
        IntStream.range(0, 40).forEach(i -> {
            form.field("Answer " + i, "");
            subtask.input("answer " + i, "text");
        });
        jev.script().type("answer 37", "Answer 37");

        assertThat(action(form.with(subtask))).isEqualTo(new Action.Type(id("Answer 37"), "answer 37"));
    }

    @Test
    void should_stay_within_the_limits_whatever_the_text() {
        Random random = new Random(7);
        String[] pieces = {"漢字", "\"\\", "😀", "word ", "\u0001"};
        for (int round = 0; round < 5; round++) {
            Screen screen = new Screen();
            String piece = pieces[round];
            for (int i = 0, count = 300 + random.nextInt(900); i < count; i++) {
                screen.field(i + piece.repeat(random.nextInt(60)), piece.repeat(random.nextInt(400)));
            }
            Subtask.Builder subtask = goal("Press Go").input("a", piece.repeat(9_000));
            IntStream.range(0, random.nextInt(30)).forEach(i -> subtask.verify("Criterion " + i));
            jev.reset();
            jev.script().click("Go");

            assertThat(action(screen.button("Go").with(subtask))).isEqualTo(new Action.Click(id("Go")));
            assertThat(jev.problems()).isEmpty();
        }
    }

    @Test
    void should_halve_a_request_that_the_server_finds_too_large() {
        jev.tokenLimit(6_000).script().click("Invoice 777");

        assertThat(action(invoices(1_000).with(goal("Open invoice 777"))))
                .isEqualTo(new Action.Click(id("Invoice 777")));
        assertThat(jev.requests()).hasSize(2);
        assertThat(jev.requests().get(1).tokens())
                .isLessThan(jev.requests().get(0).tokens() * 51 / 100);
    }

    @Test
    void should_halve_only_once() {
        jev.tokenLimit(100).script().click("Invoice 777");

        assertThatThrownBy(() -> decide(invoices(1_000).with(goal("Open invoice 777"))))
                .hasMessageContaining("too large");
        assertThat(jev.requests()).hasSize(2);
    }

    private static Screen invoices(int count) {
        Screen screen = new Screen().add("Invoices", Role.LIST, list -> list);
        for (int i = 0; i < count; i++) {
            screen.add(
                    "Invoice " + i,
                    Role.LIST_ITEM,
                    item -> item.parent(id("Invoices")).actions(Operation.CLICK));
        }
        return screen;
    }
}

package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.host.Approval;
import io.github.jevcua.planner.task.TaskReply.Outcome;
import io.github.jevcua.testkit.FakeControl;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a task cannot tell, it asks. */
class UnknownTest extends OnABench {
    private static final String BRANCH = "- if: %s\n  then: [Click Alpha]\n  else: [Click Beta]";

    @BeforeEach
    void layOut() {
        window.field("Balance").value("50");
        window.field("Due").value("05/02/2027");
        bench.button("Alpha", () -> {});
        bench.button("Beta", () -> {});
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            The balance is at least 30      | Alpha
            Balance is not more than 49.5   | Beta
            Balance >= 50                   | Alpha
            The window says "Sold out"      | Beta
            The Gamma button is shown       | Beta
            The Gamma button is not shown   | Alpha
            Remember me is checked          | Beta
            An error is shown               | Beta
            A dialog is open                | Beta
            """)
    void should_branch_on_what_the_screen_settles(String condition, String pressed) {
        assertIs(TaskState.DONE, bench.run(BRANCH.formatted(condition)));
        assertThat(bench.pressed).containsExactly(pressed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"The balance is healthy", "Everything looks fine", "Due is before 2027-03-01"})
    void should_take_neither_branch_until_the_caller_says(String condition) {
        TaskView asked = bench.run(BRANCH.formatted(condition));

        assertIs(TaskState.NEEDS_INPUT, asked);
        assertIs(TaskState.NEEDS_INPUT, bench.reply(asked, Outcome.AGAIN));
        assertThatThrownBy(() -> bench.reply(asked, TaskReply.builder().input("condition_holds", "maybe")))
                .hasMessageContaining("yes or no");
        assertThatThrownBy(() -> bench.reply(
                        asked,
                        TaskReply.builder().input("condition_holds", "yes").outcome(Outcome.AGAIN)))
                .hasMessageContainingAll("outcome", "condition_holds");
        assertThat(bench.pressed).isEmpty();

        TaskView done =
                bench.reply(asked, TaskReply.builder().input(asked.fields().get(0), "Yes"));

        assertThat(done.summary()).contains("caller's word");
        assertThat(bench.pressed).containsExactly("Alpha");
    }

    @ParameterizedTest
    @CsvSource({"'12,50 €', Beta", "€12.50, Alpha"})
    void should_compare_a_value_as_its_screen_wrote_it(String priceBeside, String pressed) {
        window.field("Stock").value("1.234");
        window.label(priceBeside);

        assertIs(
                TaskState.DONE,
                bench.run("- read: {what: the Stock field, into: stock}\n" + BRANCH.formatted("${stock} < 100")));
        assertThat(bench.pressed).containsExactly(pressed);
    }

    @Test
    void should_ask_about_an_alert_once_for_a_whole_loop_and_again_for_another() throws IOException {
        FakeControl name = window.field("Name");
        FakeControl alert = window.add(Role.ALERT, "");
        bench.button(
                "Add", () -> alert.name(name.value().equals("Di") ? "Ezin izan da gorde" : name.value() + " gorde da"));

        TaskView first =
                bench.run(Bench.flow("- for_each: names\n  steps:\n    - enter: {Name: \"${item}\"}\n    - Click Add")
                        .fact("names", "[\"Ada\", \"Bo\", \"Cy\", \"Di\"]"));

        assertIs(TaskState.NEEDS_INPUT, first);
        assertThat(first.summary()).contains("\"Ada gorde da\"");
        bench.close();

        TaskView second = bench.reply(first, Outcome.DONE);

        assertThat(second.summary()).contains("\"Ezin izan da gorde\"");
        assertThat(bench.pressed).hasSize(4);
    }

    @Test
    void should_offer_done_after_an_approved_payment_whose_verify_fails() {
        bench.button("Pay now", () -> window.label("Danke"));
        TaskView waiting = bench.run("- Click Pay now\n- verify: The window says \"Paid\"");

        TaskView failed = bench.settled(bench.tasks().approve(waiting.id(), Approval.GRANT));

        assertThat(failed.outcomes()).containsExactly(Outcome.DONE, Outcome.AGAIN);
        assertIs(TaskState.DONE, bench.reply(failed, Outcome.DONE));
        assertThat(bench.pressed).containsExactly("Pay now");
    }

    @Test
    void should_use_no_part_of_a_text_or_a_list() {
        window.field("Notes").value("a".repeat(100_001));
        FakeControl offer = window.add(Role.LIST, "Offers").add(Role.LIST_ITEM, "");
        offer.label("$80");
        offer.button("Select").onClick(() -> bench.pressed.add("Select"));
        window.button("Next page");

        assertThat(bench.run("- read: {what: the Notes field, into: notes}").summary())
                .contains("Only a part");
        assertThat(bench.run("- pick: {from: the list, by: lowest price}").summary())
                .contains("further pages");
        assertThat(bench.pressed).isEmpty();
    }

    @Test
    void should_not_call_a_name_absent_or_present_for_a_namesake_on_one_page_of_several() {
        window.add(Role.LIST, "People").add(Role.LIST_ITEM, "Mary Ann Lee");
        window.label("Page 1 of 9");

        assertThat(bench.run(BRANCH.formatted("Ann Lee is in the list")).summary())
                .contains("another page");
        assertThat(bench.pressed).isEmpty();
    }

    @Test
    void should_read_a_sentence_that_a_link_breaks_up() {
        window.label("Order 17 was");
        window.add(Role.LINK, "shipped", Operation.CLICK);

        assertIs(TaskState.DONE, bench.run(BRANCH.formatted("The window says \"Order 17 was shipped\"")));
        assertThat(bench.pressed).containsExactly("Alpha");
    }
}

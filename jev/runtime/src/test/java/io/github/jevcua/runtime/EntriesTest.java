package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.ScriptedPolicy;
import org.junit.jupiter.api.Test;

class EntriesTest extends OnAFakeDesktop {
    private final FakeControl amount = window.field("Amount");
    private final FakeControl save = window.button("Save").onClick(() -> window.label("Saved"));

    @Test
    void should_stop_before_the_button_and_name_the_field() {
        amount.on(typed -> amount.value("1.25"));
        policy.type("Amount", "amount").click("Save").complete("Saved");

        SubtaskResult result = run(subtask("It says \"Saved\"").input("amount", "125"));

        assertThat(result.reason()).contains("\"Amount\" shows \"1.25\", not \"125\"", "\"Save\" was not sent");
        assertThat(pressed()).containsExactly("Amount");
    }

    @Test
    void should_not_complete_on_an_entry_that_nothing_commits() {
        amount.on(typed -> amount.value("12"));
        policy.type("Amount", "amount").complete("Amount");

        assertThat(run(subtask("Amount is not empty").input("amount", "125")).reasonCode())
                .isEqualTo(ReasonCode.OBSTACLE);
    }

    @Test
    void should_read_back_an_earlier_subtasks_entry_until_it_is_made_again() {
        ScriptedPolicy typing = new ScriptedPolicy().type("Amount", "amount").complete("Amount");
        ScriptedPolicy saving = new ScriptedPolicy().click("Save").complete("Saved");
        host.policy((situation, deadline) ->
                (situation.subtask().inputs().isEmpty() ? saving : typing).decide(situation, deadline));
        Subtask type = subtask("Amount is 125").input("amount", "125").build();
        Subtask press = subtask("It says \"Saved\"").build();
        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            assertThat(session.run(type).complete()).isTrue();
            amount.value("");

            assertThat(session.run(press).reason()).contains("\"Amount\" is empty");
            assertThat(session.run(press).complete()).isFalse();
            assertThat(session.run(type).complete() && session.run(press).complete())
                    .isTrue();
            assertThat(pressed()).containsExactly("Amount", "Amount", "Save");
        }
    }

    @Test
    void should_let_a_picked_suggestion_replace_what_was_typed_and_still_prove_the_rest() {
        FakeControl city = window.field("City");
        city.on(typed -> window.add(Role.OPTION, "Bernau", Operation.CLICK).onClick(() -> {
            city.value("Bernau");
            amount.value("");
        }));
        policy.type("Amount", "amount")
                .type("City", "city")
                .click("Bernau")
                .click("Save")
                .complete("Saved");

        SubtaskResult result =
                run(subtask("It says \"Saved\"").input("amount", "125").input("city", "Bern"));

        assertThat(result.reason()).contains("\"Amount\" is empty");
        assertThat(pressed()).containsExactly("Amount", "City", "Bernau");
    }

    @Test
    void should_count_a_password_a_tag_and_a_code_that_spreads_over_its_boxes() {
        window.field("Password").state(State.PASSWORD, true);
        FakeControl tags = window.field("Tags");
        tags.on(typed -> {
            tags.value("");
            window.label("urgent");
        });
        FakeControl first = window.field("Digit 1");
        FakeControl second = window.field("Digit 2");
        first.on(typed -> {
            first.value("4");
            second.value("8");
        });
        policy.type("Password", "password")
                .type("Tags", "tag")
                .type("Digit 1", "digits")
                .click("Save")
                .complete("Saved");

        SubtaskResult result = run(subtask("It says \"Saved\"")
                .input("password", "zq-73x")
                .input("tag", "urgent")
                .input("digits", "48"));

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(pressed()).endsWith(save.element().name());
    }
}

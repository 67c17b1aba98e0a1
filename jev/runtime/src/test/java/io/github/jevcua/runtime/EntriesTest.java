package io.github.jevcua.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    @Test
    void should_read_back_a_tick_and_a_picked_option() {
        FakeControl wrap = window.checkbox("Gift wrap");
        FakeControl size = window.add(Role.COMBO_BOX, "Size", Operation.CLICK).value("Small");
        size.add(Role.OPTION, "Large", Operation.CLICK).onClick(() -> size.value("Large"));
        List<Runnable> resets =
                new ArrayList<>(List.of(() -> wrap.state(State.CHECKED, false), () -> size.value("Small")));
        amount.on(typed -> resets.remove(0).run());
        policy.click("Gift wrap")
                .click("Large")
                .type("Amount", "amount")
                .click("Save")
                .complete("Saved");
        Subtask.Builder order = subtask("It says \"Saved\"").input("amount", "125");

        assertThat(run(order).reason()).contains("\"Gift wrap\" is not on");
        assertThat(run(order).reason()).contains("\"Size\" shows \"Small\"");
        assertThat(pressed()).doesNotContain("Save");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ESCAPE", "Not now", "Add address"})
    void should_not_forget_an_entry_for_a_key_or_button_that_sent_nothing(String between) {
        Runnable wipe = () -> amount.value("");
        amount.state(State.FOCUSED, true).on(command -> {
            if (command instanceof Command.Press) {
                wipe.run();
            }
        });
        window.button("Not now");
        window.checkbox("Express").onClick(wipe);
        window.button("Add address").onClick(() -> {
            window.field("Street");
            wipe.run();
        });
        policy.type("Amount", "amount");
        (between.equals("ESCAPE") ? policy.press(between) : policy.click(between))
                .click("Express")
                .click("Save")
                .complete("Saved");

        assertThat(run(subtask("It says \"Saved\"").input("amount", "125")).reason())
                .contains("\"Amount\" is empty");
        assertThat(pressed()).doesNotContain("Save");
    }

    @Test
    void should_mask_what_is_left_of_a_secret_that_its_field_cut() {
        FakeControl token = window.field("Token");
        token.on(typed -> token.value("sk-live-9f8e"));
        policy.type("Token", "token").complete("Token");

        SubtaskResult result = run(subtask("Token is not empty")
                .secretInput("token", "sk-live-9f8e7d6c5b4a")
                .read("x", "the Token field"));

        assertThat(result.complete()).isFalse();
        assertThat(result.toJson()).doesNotContain("sk-live");
    }

    @Test
    void should_not_take_an_echo_for_success_when_the_server_refused_the_change() {
        save.onClick(() -> desktop.reply(new Reply(false, "status 500", true, List.of())));
        policy.click("Save").complete("Saved");

        assertThat(run("It says \"Saved\"").reason()).contains("refused (status 500)");
    }
}

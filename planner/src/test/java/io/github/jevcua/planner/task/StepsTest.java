package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.testkit.FakeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class StepsTest extends OnABench {
    @Test
    void should_enter_choose_press_and_read() {
        FakeControl name = window.field("Full name:");
        FakeControl zip = window.field("Postcode");
        FakeControl news = window.checkbox("Newsletter");
        FakeControl size =
                window.add(Role.COMBO_BOX, "Size", Operation.SET_VALUE).value("Small");
        window.label("Reference:");
        FakeControl reference = window.add(Role.TEXT_FIELD, "Reference").value("");
        bench.button("Save", () -> {
            window.label("Thank you, " + name.value());
            reference.value("R-77");
        });

        TaskView task = bench.run(
                Bench.flow("""
                - enter: {Full name: ${name}, Postcode: 01234, Newsletter: yes}
                - choose: {what: Size, option: Large}
                - Click Save
                - verify: The window says "Thank you, ${name}"
                - read: {what: the Reference field, into: reference}
                """).fact("Name", "Ada Lovelace").output("{\"reference\": \"\", \"who\": \"${name}\"}"));

        assertIs(TaskState.DONE, task);
        assertThat(List.of(name.value(), zip.value(), size.value())).containsExactly("Ada Lovelace", "01234", "Large");
        assertThat(news.element().is(State.CHECKED)).isTrue();
        assertThat(task.output()).hasToString("{\"reference\":\"R-77\",\"who\":\"Ada Lovelace\"}");
        assertThat(task.next()).containsExactly(TaskCall.REPORT);
    }

    @Test
    void should_type_what_a_plain_step_spells_out() {
        FakeControl search = window.field("Search");

        assertIs(TaskState.DONE, bench.run("- Type \"blue socks\" into Search"));
        assertThat(search.value()).isEqualTo("blue socks");
    }

    @Test
    void should_not_take_a_message_from_before_the_step_as_its_proof() {
        window.label("Saved");
        bench.button("Save", () -> {});

        TaskView task = bench.run("""
                - Click Save
                - verify: The window says "Saved"
                """);

        assertIs(TaskState.NEEDS_INPUT, task);
        assertThat(task.summary()).contains("step 1", "after CLICK button \"Save\"");
    }

    @Test
    void should_fail_a_step_that_the_app_answers_with_an_error() {
        bench.button("Save", () -> window.add(Role.ALERT, "Error: the disk is full"));

        assertIs(TaskState.FAILED, bench.run("- Click Save"));
    }

    @Test
    void should_fail_when_a_field_is_missing() {
        window.field("Name");

        TaskView task = bench.run("- enter: {Name: Ada, Shoe size: 38}");

        assertIs(TaskState.FAILED, task);
        assertThat(task.summary()).contains("Shoe size");
    }

    @Test
    void should_branch_on_the_screen_and_on_values_without_acting() {
        window.label("Members only");
        window.add(Role.TEXT_FIELD, "Total").value("€1.234,50");
        Stream.of("Join", "Leave", "Dear", "Cheap").forEach(name -> bench.button(name, () -> {}));

        assertIs(TaskState.DONE, bench.run("""
                - if: The window says "Members only"
                  then: [Click Join]
                - if: {condition: The window says "Closed today", then: [Click Leave]}
                - read: {what: the Total field, into: total}
                - if: ${total} is over 999
                  then: [Click Dear]
                  else: [Click Cheap]
                """));
        assertThat(bench.pressed).containsExactly("Join", "Dear");
    }

    @Test
    void should_repeat_until_the_condition_holds_and_no_more_than_max() {
        FakeControl page = window.label("Page 1");
        bench.button("Next", () -> page.name("Page " + (bench.pressed.size() + 1)));
        String flow = "- repeat_until: {condition: The window says \"Page %d\", steps: [Click Next], max: 3}";

        assertIs(TaskState.DONE, bench.run(flow.formatted(3)));
        assertThat(bench.pressed).hasSize(2);
        assertThat(bench.run(flow.formatted(9)).summary()).contains("after 3 rounds");
        assertThat(bench.pressed).hasSize(5);
    }

    @Test
    void should_wait_for_a_late_message_and_give_up_on_one_that_never_comes() {
        bench.button(
                "Start",
                () -> CompletableFuture.delayedExecutor(700, TimeUnit.MILLISECONDS)
                        .execute(() -> window.label("Ready")));

        assertIs(TaskState.DONE, bench.run("- Click Start\n- wait_for: The window says \"Ready\""));
        assertThat(bench.run("- wait_for: {condition: The window says \"Gone\", timeout: 1s}")
                        .summary())
                .contains("within 1 s");
    }

    @Test
    void should_pick_the_cheapest_row_and_press_only_its_button() {
        FakeControl list = window.add(Role.LIST, "Offers");
        for (String offer : List.of("Red 12|345 €", "Blue 7|1.020 €", "Green 3|99,50 €", "Grey 1|20 €|Sold out")) {
            FakeControl row = list.add(Role.LIST_ITEM, "");
            Stream.of(offer.split("\\|", -1)).forEach(row::label);
            row.button("Details");
            row.button("Select").onClick(() -> {
                bench.pressed.add(offer);
                list.remove();
            });
        }

        TaskView task = bench.run(Bench.flow("- pick: {from: the Offers list, by: cheapest, into: offer}")
                .output("{\"price\": 0}"));

        assertIs(TaskState.DONE, task);
        assertThat(bench.pressed).containsExactly("Green 3|99,50 €");
        assertThat(task.output()).hasToString("{\"price\":99.50}");
    }

    @Test
    void should_carry_rows_from_one_app_to_another() {
        FakeControl table = bench.desktop.open("Notes", "People").add(Role.TABLE, "People");
        List<List<String>> rows =
                List.of(List.of("Name", "E-mail"), List.of("Ada", "a@b.org"), List.of("Bo \"B\"", "b@b.org"));
        for (List<String> row : rows) {
            FakeControl line = table.add(Role.ROW, "");
            row.forEach(cell -> line.add(Role.CELL, cell));
        }
        FakeControl name = window.field("Name");
        FakeControl mail = window.field("Email");
        List<String> added = new ArrayList<>();
        bench.button("Add", () -> added.add(name.value() + " " + mail.value()));

        assertIs(TaskState.DONE, bench.run("""
                - open: Notes
                - extract: {what: the table, into: people}
                - open: Shop
                - for_each: people
                  as: person
                  steps:
                    - enter: {Name: ${person.name}, Email: ${person.email}}
                    - Click Add
                """));
        assertThat(added).containsExactly("Ada a@b.org", "Bo \"B\" b@b.org");
    }

    @Test
    void should_not_type_a_reference_that_an_app_shows() {
        bench.runtime.secrets(SecretSource.of(Map.of("bank", "swordfish-9")));
        window.add(Role.TEXT_FIELD, "Gift").value("${secret:bank}");
        FakeControl note = window.field("Note");

        assertIs(TaskState.FAILED, bench.run("- read: {what: the Gift field, into: gift}\n- enter: {Note: ${gift}}"));
        assertThat(note.value()).isEmpty();
    }

    @Test
    void should_fail_a_press_that_a_form_answers_only_by_going_to_a_field() {
        FakeControl page = window.add(Role.DOCUMENT, "Sign up");
        FakeControl email = page.field("Email");
        page.button("Continue").onClick(() -> email.state(State.FOCUSED, true));

        TaskView task = bench.run("- Click Continue");

        assertIs(TaskState.FAILED, task);
        assertThat(task.summary()).contains("Email").doesNotContain("carried out");
    }
}

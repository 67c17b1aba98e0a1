package io.github.jevcua.planner.task;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.testkit.FakeControl;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedFlowStepsTest extends OnABench {
    private void row(FakeControl table, String name, String price, String button) {
        FakeControl row = table.add(Role.ROW, "");
        row.add(Role.CELL, name);
        row.add(Role.CELL, price);
        row.button(button).onClick(() -> bench.pressed.add(name));
    }

    private int decisions(TaskView task) {
        return bench.tasks().report(task.id()).decisions();
    }

    @Test
    void should_run_structured_steps_with_no_decider() {
        FakeControl city = window.field("City");
        FakeControl table = window.add(Role.TABLE, "Users");
        row(table, "Ann Lee", "$5", "Edit");
        row(table, "Bob Ray", "$7", "Edit");
        bench.button("Pay $12", () -> {});

        TaskView task = bench.run(Bench.flow("""
                - enter: {the city: Oslo}
                - {do: click, target: Edit, in: "${who}"}
                - stop_before: Pay
                """).fact("who", "Bob Ray"));

        assertIs(TaskState.CHECKPOINT, task);
        assertThat(task.summary()).contains("stopped before", "Pay $12");
        assertThat(city.value()).isEqualTo("Oslo");
        assertThat(bench.pressed).containsExactly("Bob Ray");
        assertThat(decisions(task)).isZero();
    }

    @ParameterizedTest
    @CsvSource({"Select, ''", "'', ''", "Select offer, ', press: Select'"})
    void should_press_in_the_picked_row_whatever_its_button_says(String label, String press) {
        // The gate cannot tell what a button with no label does.
        bench.runtime.allowRisks(Risk.SEND, Risk.DELETE);
        bench.button("Select", () -> {});
        FakeControl table = window.add(Role.TABLE, "Offers");
        row(table, "Dear", "$9", label);
        row(table, "Cheap", "$5", label);

        assertIs(TaskState.DONE, bench.run("- pick: {from: the table, by: cheapest" + press + "}"));
        assertThat(bench.pressed).containsExactly("Cheap");
    }

    @Test
    void should_set_a_secret_and_store_it_nowhere() throws IOException {
        FakeControl field = window.field("Combination");

        TaskView task = bench.run(Bench.flow("- {do: set, target: Combination, value: '${combination}'}")
                .secretFact("combination", "qx-7731"));

        assertIs(TaskState.DONE, task);
        assertThat(field.value()).isEqualTo("qx-7731");
        assertThat(bench.stored(task)).doesNotContain("qx-7731");
    }

    @Test
    void should_judge_a_click_with_its_verify_and_not_by_an_older_message() {
        window.label("Added");
        bench.button("Add", () -> {});

        assertIs(TaskState.NEEDS_INPUT, bench.run("- {do: click, target: Add}\n- verify: The window says \"Added\""));
        assertThat(bench.pressed).containsExactly("Add");
    }

    @Test
    void should_pause_at_words_that_are_not_understood_and_go_on_after_a_restart() {
        bench.button("First", () -> {});
        bench.button("Last", () -> {});

        TaskView task = bench.run("- Click First\n- Frobnicate everything gently\n- Click Last");
        bench.close();

        assertIs(TaskState.NEEDS_INPUT, task);
        assertThat(task.step()).isEqualTo("2");
        assertIs(TaskState.DONE, bench.reply(task, TaskReply.Outcome.DONE));
        assertThat(bench.pressed).containsExactly("First", "Last");
    }

    @Test
    void should_show_a_drafting_model_the_open_window_and_take_its_typed_steps() {
        window.field("Note").value("Locker qx-7731");
        bench.button("Keep", () -> {});
        bench.modelSays(
                "{\"steps\": [{\"open\": \"Shop\"}, {\"do\": \"click\", \"target\": \"Keep\", \"value\": \"\", \"in\": \"\", \"nth\": 0}]}");

        assertIs(
                TaskState.DONE,
                bench.run(TaskRequest.builder().request("Keep it").secretFact("digits", "qx-7731")));

        assertThat(bench.prompts)
                .singleElement()
                .asString()
                .contains("Locker [secret:digits]")
                .doesNotContain("qx-7731", "#e1");
        assertThat(bench.pressed).containsExactly("Keep");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {do: tap, target: A}                       | double_click
            {do: set, target: A}                       | to clear the field
            {do: click, target: '#e4'}                 | does not last
            {do: press, value: '${key}'}               | Name the key
            {do: click, target: '${password}'}         | is a secret
            {do: set, target: Password, value: hunter} | is a secret
            """)
    void should_refuse_a_malformed_step_before_any_runs(String step, String message) {
        assertThatThrownBy(() -> Bench.flow("- " + step)).hasMessageContainingAll("Step 1", message);
    }
}

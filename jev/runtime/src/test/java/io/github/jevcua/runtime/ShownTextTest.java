package io.github.jevcua.runtime;

import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.set;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.testkit.FakeControl;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What a quoted text may be proved by, and what the reason says where it is on screen and does not count. */
class ShownTextTest extends OnSteps {
    private final FakeControl go = window.button("Go");

    private SubtaskResult verify(String criterion, Instruction... steps) {
        return run(subtask(criterion).steps(List.of(steps)));
    }

    @ParameterizedTest
    @EnumSource(names = {"COLUMN_HEADER", "TAB", "DIALOG", "BUTTON"})
    void should_count_a_label_only_in_the_run_that_brought_it_up(Role role) {
        window.button("Stay");
        go.onClick(() -> window.add(role, "Real Name"));

        assertThat(verify("\"Real Name\" is shown", click("Go")).complete()).isTrue();
        assertThat(verify("\"Real Name\" is shown", click("Stay")).reason())
                .doesNotContain("nothing on screen")
                .contains("does not count");
    }

    @Test
    void should_not_take_a_new_button_for_an_outcome() {
        go.onClick(() -> window.button("Saved"));

        assertThat(verify("\"Saved\" is shown", click("Go")).reason()).contains("only in its label");
    }

    @Test
    void should_offer_a_criterion_that_works_for_the_pressed_button() {
        assertThat(verify("\"Go\" is shown", click("Go")).reason())
                .contains("the run pressed", "The \"Go\" button is shown");
        assertThat(verify("The \"Go\" button is shown", click("Go")).complete()).isTrue();
    }

    @ParameterizedTest
    @EnumSource(names = {"TAB", "BUTTON"})
    void should_not_count_typed_text_or_its_echo(Role echo) {
        window.label("Warning: you are using the root account.");
        window.field("Tag").on(command -> window.add(echo, "Recipe"));

        assertThat(verify("\"Recipe\" is shown", set("Tag", "Recipe")).reason())
                .contains("the run typed", "The \"Tag\" field contains \"Recipe\"")
                .doesNotContain("Warning");
        assertThat(verify("The \"Tag\" field contains \"Recipe\"", click("Go")).complete())
                .isTrue();
    }

    @Test
    void should_count_a_tab_that_a_dialog_renamed() {
        FakeControl tab = window.add(Role.TAB, "Sheet1");
        FakeControl dialog = window.dialog("Rename");
        dialog.field("Name");
        dialog.button("OK").onClick(() -> {
            dialog.remove();
            tab.name("Members");
        });

        assertThat(verify("\"Members\" is shown", set("Name", "Members"), click("OK"))
                        .complete())
                .isTrue();
    }

    @ParameterizedTest
    @CsvSource({"Search [Office], true", "Carla [Office], false"})
    void should_not_take_a_quoted_label_for_the_value_that_went_into_its_field(String title, boolean holds) {
        window.field("Search");
        go.onClick(() -> window.name(title));

        assertThat(verify("The title contains \"Search\"", set("Search", "Carla"), click("Go"))
                        .complete())
                .isEqualTo(holds);
    }

    @Test
    void should_mean_the_windows_title_where_selects_only_show_the_word() {
        window.add(Role.COMBO_BOX, "Journal").value("title");
        window.add(Role.COMBO_BOX, "").value("title");
        go.onClick(() -> window.name("My notebook"));

        assertThat(verify("The title contains \"notebook\"", click("Go")).complete())
                .isTrue();
    }

    @Test
    void should_say_first_that_a_confirmation_waits() {
        window.label("Test User");
        go.onClick(() -> {
            FakeControl dialog = window.dialog("Question");
            dialog.button("OK");
            dialog.button("Cancel");
        });

        SubtaskResult result = verify("\"Test User\" is not shown", click("Go"));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.OBSTACLE);
        assertThat(result.reason()).contains("is waiting for an answer", "\"OK\", \"Cancel\"");
    }

    @ParameterizedTest
    @CsvSource({"On Sunday, true", "On Sunday or Saturday, false"})
    void should_judge_an_absence_by_the_document_and_not_by_a_closed_search_box(String after, boolean holds) {
        FakeControl document = window.field("").state(State.MULTILINE, true).value("On Saturday");
        go.onClick(() -> {
            FakeControl dialog = window.dialog("Find");
            dialog.field("Search for");
            dialog.button("Change all").onClick(() -> {
                dialog.remove();
                document.value(after);
            });
        });

        assertThat(verify("\"Saturday\" is not shown", click("Go"), set("Search for", "Saturday"), click("Change all"))
                        .complete())
                .isEqualTo(holds);
    }

    @Test
    void should_still_take_a_placeholder_for_its_input() {
        window.field("Name");

        assertThat(run(subtask("Name is ${who}").input("who", "Ada").steps(List.of(set("Name", "${who}"))))
                        .complete())
                .isTrue();
    }
}

package io.github.jevcua.runtime;

import static io.github.jevcua.core.Instruction.append;
import static io.github.jevcua.core.Instruction.check;
import static io.github.jevcua.core.Instruction.choose;
import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.doubleClick;
import static io.github.jevcua.core.Instruction.menu;
import static io.github.jevcua.core.Instruction.press;
import static io.github.jevcua.core.Instruction.set;
import static io.github.jevcua.core.Instruction.waitFor;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.HistoryItem;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.testkit.FakeControl;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TypedStepsTest extends OnSteps {
    private final List<String> edited = new ArrayList<>();

    @Test
    void should_carry_out_steps_that_fit_with_no_decider() {
        FakeControl name = window.field("Full name:");
        FakeControl notes = window.field("Notes").value("Hi");
        FakeControl news = window.checkbox("Newsletter");
        window.checkbox("Terms").state(State.CHECKED, true);
        window.field("Spare");
        finishing(window.button("Apply"));

        SubtaskResult result = run(steps(
                        set("full name", "${input:who}"),
                        append("Notes", ", ${input:who}"),
                        check("Newsletter"),
                        check("Terms"),
                        click("Apply"))
                .input("who", "Ada")
                .input("spare", "never typed"));

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(List.of(name.value(), notes.value())).containsExactly("Ada", "Hi, Ada");
        assertThat(news.element().is(State.CHECKED)).isTrue();
        assertThat(pressed()).containsExactly("Full name:", "Notes", "Newsletter", "Apply");
        assertThat(result.decisions()).isZero();
        assertThat(result.steps())
                .hasSize(5)
                .allMatch(step -> step.done() && step.decidedBy().equals("code"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            STRASSE ÄNDERN          | Straße ändern
            Cre\u0301er             | Créer
            Log in                  | Login
            Weiter                  | \u200fWei\u00adter\u00a0
            ファイル                | ファイル(F)
            ｶﾅ                      | カナ
            حفظ                     | حِفْـظ
            İleri                   | ileri
            Open                    | _Open…
            Overdue                 | Overdue (2)
            Inbox                   | Inbox 12
            New page                | + New page
            Don't show              | Don’t show
            How do I                | How do I change my plan?
            """)
    void should_match_a_label_however_it_is_written(String target, String label) {
        window.button("Other");
        finishing(window.button(label));
        host.allowRisks(Risk.SEND, Risk.DELETE, Risk.SUBMIT);

        assertThat(run(click(target)).complete()).isTrue();
        assertThat(asked).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "Save,Save As",
        "Page 2,Page 3",
        "Copy (2),Copy (3)",
        "C,C++",
        "1 2,12",
        "How do,How do I change it",
        "Resume,Résumé"
    })
    void should_not_take_one_label_for_another(String target, String label) {
        finishing(window.button(label));

        assertThat(run(click(target)).reasonCode()).isEqualTo(ReasonCode.NO_MATCH);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_not_let_a_decider_take_save_as_for_save() {
        finishing(window.button("Save As"));
        meant = "Save As";

        SubtaskResult result = run(click("Save"));

        assertThat(pressed()).isEmpty();
        assertThat(result.reason()).contains("Step 1 (click \"Save\")", "button \"Save As\"");
    }

    @Test
    void should_not_take_the_start_of_a_label_where_there_are_further_pages() {
        finishing(window.add(Role.LINK, "The big red book of birds", Operation.CLICK));
        window.button("Next page");

        assertThat(run(click("The big red")).reason()).contains("further pages");
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_act_in_the_named_row_and_in_no_other() {
        FakeControl table = window.add(Role.TABLE, "Users");
        row(table, "Mary Ann Lee", edited);
        row(table, "Bob Ray", edited);
        table.add(Role.ROW, "").add(Role.CELL, "Cy Low");
        meant = "Edit";

        assertThat(run(click("Edit").in("Cy Low")).reasonCode()).isEqualTo(ReasonCode.NO_MATCH);
        assertThat(run(click("Edit").in("Ann Lee")).reasonCode()).isEqualTo(ReasonCode.NO_MATCH);
        assertThat(run(click("Edit").in("bob ray")).complete()).isTrue();
        run(click("Edit").nth(1));

        assertThat(edited).containsExactly("Bob Ray", "Mary Ann Lee");
    }

    @Test
    void should_find_a_field_by_its_section() {
        window.add(Role.HEADING, "Billing");
        window.field("Street");
        window.add(Role.HEADING, "Shipping");
        window.field("Street");
        FakeControl city = window.field("City");

        assertThat(run(set("City", "Bern").in("Billing")).reasonCode()).isEqualTo(ReasonCode.NO_MATCH);
        run(set("City", "Basel").in("Shipping"));

        assertThat(city.value()).isEqualTo("Basel");
        assertThat(pressed()).containsExactly("City");
    }

    @Test
    void should_tell_lookalikes_apart_by_their_rows_when_the_decider_abstains() {
        FakeControl table = window.add(Role.TABLE, "Users");
        row(table, "Ann Lee", edited);
        row(table, "Bob Ray", edited);

        SubtaskResult result = run(click("Edit"));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.AMBIGUOUS);
        assertThat(result.reason()).contains("button \"Edit\" in \"Ann Lee\"", "button \"Edit\" in \"Bob Ray\"");
        assertThat(result.outline()).contains("row \"Bob Ray\" | #e");
        assertThat(result.steps()).containsExactly(new SubtaskResult.StepReport(1, false, "code"));
        assertThat(asked).hasSize(1);
    }

    @Test
    void should_ask_each_decider_of_a_chain_over_a_shortlist_and_say_who_decided(@TempDir Path memory) {
        IntStream.range(0, 60).forEach(number -> window.button("Preset " + number));
        window.field("Name");
        finishing(window.button("Carry on"));
        host.thenPolicy(picker("second", () -> "Carry on")).memory(memory);

        SubtaskResult result = run(set("Name", "Ada"), click("Carry onward"));

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(result.steps())
                .extracting(SubtaskResult.StepReport::decidedBy)
                .containsExactly("code", "second");
        assertThat(result.decider()).isEqualTo("picker,second");
        assertThat(asked).hasSize(2).allMatch(shortlist -> shortlist.options().size() == Shortlist.MOST);
    }

    @Test
    void should_pass_a_goal_on_to_the_next_decider() {
        finishing(window.button("Go on"));
        host.thenPolicy(policy.click("Go on").complete("Done"));

        SubtaskResult result = run("\"Done\" is shown");

        assertThat(result.complete()).isTrue();
        assertThat(result.history()).extracting(HistoryItem::decidedBy).containsExactly(policy.name());
    }

    @Test
    void should_wait_for_a_late_target_and_longer_for_a_text() {
        window.button("Start").onClick(() -> {
            clock.schedule(Duration.ofMillis(1800), () -> window.button("Second"));
            clock.schedule(Duration.ofSeconds(25), () -> window.label("Import finished"));
            clock.schedule(Duration.ofSeconds(26), () -> finishing(window.button("Third")));
        });

        SubtaskResult result = run(click("Start"), click("Second"), waitFor("finished"), click("Third"));

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(result.actionsTaken()).isEqualTo(3);
        assertThat(run(waitFor("Never")).reason()).contains("Step 1", "did not appear");
    }

    @Test
    void should_stop_at_the_first_step_that_fails() {
        window.field("Name");
        window.add(Role.CHECKBOX, "Locked", Operation.CLICK).onClick(() -> {}).state(State.CHECKABLE, true);
        window.button("Off").state(State.DISABLED, true);
        finishing(window.button("Apply"));

        SubtaskResult result = run(set("Name", "Ada"), click("Off"), click("Apply"));

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.OBSTACLE);
        assertThat(result.reason()).startsWith("Step 2 (click \"Off\")").contains("disabled");
        assertThat(result.steps()).extracting(SubtaskResult.StepReport::done).containsExactly(true, false);
        assertThat(pressed()).containsExactly("Name");
    }

    @Test
    void should_not_go_on_from_a_tick_that_the_app_took_back() {
        FakeControl box = window.checkbox("Locked");
        box.onClick(() -> box.state(State.CHECKED, false));
        window.field("Name");

        assertThat(run(check("Locked"), set("Name", "Ada")).reason()).contains("Step 1", "did not change");
        assertThat(pressed()).containsExactly("Locked");
    }

    @Test
    void should_tick_the_one_box_of_a_row_and_choose_under_a_caption() {
        FakeControl list = window.add(Role.LIST, "Todo");
        List<FakeControl> boxes = Stream.of("Milk", "Eggs")
                .map(name -> {
                    FakeControl row = list.add(Role.LIST_ITEM, "");
                    FakeControl box = row.checkbox("");
                    row.label(name);
                    return box;
                })
                .toList();
        List<FakeControl> yeses = Stream.of("Do you smoke?", "Do you drive?")
                .map(question -> {
                    window.label(question);
                    FakeControl yes = window.add(Role.RADIO, "Yes", Operation.CLICK);
                    window.add(Role.RADIO, "No", Operation.CLICK);
                    return yes.onClick(() -> yes.state(State.CHECKED, true));
                })
                .toList();

        run(check("Eggs"), choose("Do you drive?", "yes"));

        assertThat(desktop.performed())
                .extracting(command -> command.target().id())
                .containsExactly(boxes.get(1).id(), yeses.get(1).id());
    }

    @Test
    void should_follow_a_menu_path_to_its_own_item() {
        FakeControl bar = window.add(Role.MENU_BAR, "");
        bar.add(Role.MENU, "Edit", Operation.CLICK)
                .add(Role.MENU_ITEM, "Options", Operation.CLICK)
                .state(State.OFFSCREEN, true);
        FakeControl tools = bar.add(Role.MENU, "Tools", Operation.CLICK);
        tools.add(Role.MENU, "Language", Operation.CLICK)
                .state(State.OFFSCREEN, true)
                .add(Role.MENU_ITEM, "Options", Operation.CLICK)
                .state(State.OFFSCREEN, true);
        finishing(tools.add(Role.MENU_ITEM, "Options…", Operation.CLICK).state(State.OFFSCREEN, true));

        assertThat(run(menu("Tools > Options")).complete()).isTrue();
    }

    @Test
    void should_hold_steps_to_the_gate_and_the_hosts_rules() {
        window.button("Delete account");

        assertThat(run(click("Delete account")).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(run(press("MOD+V")).reasonCode()).isEqualTo(ReasonCode.DENIED);
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_press_a_key_as_often_as_the_steps_say() {
        window.field("Name");
        SubtaskResult result = run(press("Down"), press("Down"), press("Down"));

        assertThat(pressed()).as(result.reason()).containsExactly("ARROW_DOWN", "ARROW_DOWN", "ARROW_DOWN");
    }

    @Test
    void should_mask_a_literal_by_the_name_of_its_target() {
        FakeControl field = window.field("API key");
        field.on(command -> window.label("Key sk-12345 is wrong"));
        List<RunEvent> events = new ArrayList<>();
        host.listener(events::add);

        SubtaskResult result = run(set("API key", "sk-12345"), click("Missing"));

        assertThat(field.value()).isEqualTo("sk-12345");
        assertThat(result.outline()).contains("[secret:API key]");
        assertThat(Json.write(events) + result.toJson()).doesNotContain("sk-12345");
    }

    @Test
    void should_name_what_a_success_brought_up_and_a_save_that_waits() {
        window.field("Name");
        window.button("Save changes");
        window.button("Help").onClick(() -> {
            desktop.open("Notes", "Manual");
            desktop.open("Bank", "Statement");
            window.add(Role.STATUS, "Done");
        });

        SubtaskResult result = run(click("Help"), set("Name", "Ada"));

        assertThat(result.complete()).as(result.reason()).isTrue();
        assertThat(result.news())
                .containsExactly(
                        "The app said \"Done\".",
                        "The window \"Manual\" has opened. Name it in app to work there.",
                        "The button \"Save changes\" has not been pressed since the last entry.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            {'do':'tap','target':'A'}                           | Step 2:
            {'do':'click'}                                      | has no target
            {'do':'set','target':'A'}                           | to clear the field
            {'do':'set','target':'A','value':'${input:b}'}      | Step 2 names the input "b"
            {'do':'click','target':'${secret:A}'}               | only a value may
            {'do':'press','value':'Ctrl+'}                      | Step 2:
            {'do':'check','target':'A','value':'false'}         | takes no value
            {'do':'click','target':'A','value':'Editor'}        | keys to hold
            {'do':'click','target':'A','nth':-1}                | Count from 1
            """)
    void should_refuse_a_malformed_step_before_any_runs(String step, String message) {
        assertThatThrownBy(() -> Subtask.fromJson(
                        "{'goal':'g','verification':'v','steps':[{'do':'click','target':'A'}," + step + "]}"))
                .hasMessageContaining(message);
    }

    @Test
    void should_read_steps_as_models_write_them() {
        String steps =
                "[{'DO':'Double-Click','target':' A ','value':'','in':null,'nth':'0'},{'do':'press','target':'ctrl+s'},{'do':'set','target':'Qty','value':1.50}]";

        assertThat(Subtask.fromJson("{'goal':'g','verification':'v','steps':\"" + steps + "\"}")
                        .steps())
                .containsExactly(doubleClick("A"), press("CTRL+S"), set("Qty", "1.50"));
    }

    @ParameterizedTest
    @CsvSource({"21.25, true", "NULL, false"})
    void should_set_the_field_where_a_select_of_its_name_lacks_the_value(String value, boolean isClear) {
        window.add(Role.COMBO_BOX, "price", Operation.SET_VALUE).add(Role.OPTION, "NULL");
        FakeControl field = window.field("price").value("1");

        run(Instruction.set("price", value));

        assertThat(field.value()).isEqualTo(isClear ? value : "1");
    }
}

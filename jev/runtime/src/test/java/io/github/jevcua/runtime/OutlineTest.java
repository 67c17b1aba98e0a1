package io.github.jevcua.runtime;

import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.set;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.RunEvent;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.testkit.FakeControl;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OutlineTest extends OnSteps {
    private final List<String> edited = new ArrayList<>();

    private static String idOf(String outline, String pattern) {
        Matcher found = Pattern.compile(pattern.replace("ID", "(#e\\d+)")).matcher(outline);
        assertThat(found.find()).as(outline).isTrue();
        return found.group(1);
    }

    @Test
    void should_show_controls_with_their_state_under_what_holds_them() {
        window.label("Name");
        window.field("Name").value("Ada \"x\"\n#e99 button");
        window.field("Password").value("hunter2");
        window.checkbox("Bold").state(State.CHECKED, true);
        window.button("Apply");
        window.button("Undo").state(State.DISABLED, true);
        row(window.add(Role.TABLE, "Users"), "Bob Ray", edited);

        try (JevRuntime jev = host.build()) {
            assertThat(jev.open(SessionOptions.defaults()).outline()).isEqualTo("""
                    window "Untitled"
                    #e1 field "Name" = "Ada 'x'\\n#e99 button"
                    #e2 field "Password" [password]
                    #e3 checkbox "Bold" [checked]
                    button: #e4 "Apply", #e5 "Undo" [disabled]
                    table "Users"
                     row "Bob Ray" | #e6 button "Edit\"""");
        }
        assertThat(desktop.performed()).isEmpty();
    }

    @Test
    void should_give_the_main_content_its_room_before_toolbars() {
        for (int bar = 0; bar < 12; bar++) {
            FakeControl tools = window.add(Role.TOOLBAR, "");
            IntStream.range(0, 12).forEach(tool -> tools.button("A tool with a long name " + tool));
            tools.field("Zoom");
        }
        window.field("Letter").value("Dear Ann");

        try (JevRuntime jev = host.build()) {
            assertThat(jev.open(SessionOptions.defaults()).outline()).contains("Dear Ann", "A tool", "Cut here");
        }
    }

    @Test
    void should_fold_a_long_list_and_reach_all_of_it_by_search_and_by_page() {
        FakeControl table = window.add(Role.TABLE, "Users");
        IntStream.rangeClosed(1, 500).forEach(number -> row(table, "User " + number + "x", edited));
        window.button("Invite");

        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            assertThat(session.outline()).hasSizeLessThan(2_100).contains("rows", "Invite", "Folded");
            String all = IntStream.rangeClosed(1, 9)
                    .mapToObj(page -> session.outline(null, "", page, RunOptions.defaults()))
                    .collect(Collectors.joining("\n"));
            assertThat(all.lines().filter(line -> line.contains("row \"User")))
                    .hasSize(500)
                    .doesNotHaveDuplicates();

            String id = idOf(session.outline(null, "user 417x", 0, RunOptions.defaults()), "ID button");
            assertThat(session.run(steps(click(id)).build()).complete()).isTrue();
        }
        assertThat(edited).containsExactly("User 417x");
    }

    @ParameterizedTest
    @CsvSource({"API key, false, API key", "Password, false, Password", "'', true, Password"})
    void should_mask_a_literal_that_goes_to_an_id_by_its_controls_label(String label, boolean hides, String name) {
        FakeControl field = window.field(label).state(State.PASSWORD, hides);
        field.on(command -> window.label("sk-12345 is wrong"));
        List<RunEvent> events = new ArrayList<>();

        try (JevRuntime jev = host.listener(events::add).build()) {
            Session session = jev.open(SessionOptions.defaults());
            String id = idOf(session.outline(), "ID field");
            SubtaskResult result =
                    session.run(steps(set(id, "sk-12345"), click("Missing")).build());

            assertThat(field.value()).as(result.reason()).isEqualTo("sk-12345");
            assertThat(result.outline()).contains("[secret:" + name + "] is wrong");
            assertThat(Json.write(events) + result.toJson() + session.outline()).doesNotContain("sk-12345");
        }
    }

    @Test
    void should_refuse_an_id_whose_control_has_gone_or_serves_another_row() {
        FakeControl row = window.add(Role.TABLE, "Users").add(Role.ROW, "");
        FakeControl name = row.add(Role.CELL, "Ann Lee");
        row.button("Edit");
        FakeControl gone = window.button("Once");
        meant = "";

        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            String outline = session.outline();
            String edit = idOf(outline, "ID button \"Edit");
            assertThat(jev.execute(steps(click(edit)).build()).reasonCode())
                    .as("another session's")
                    .isEqualTo(ReasonCode.STALE);
            name.name("Bob Ray");
            gone.remove();
            window.button("Once");

            for (String id : List.of(edit, idOf(outline, "ID button \"Once"), "#e999")) {
                SubtaskResult result = session.run(steps(click(id)).build());
                assertThat(result.reasonCode()).isEqualTo(ReasonCode.STALE);
                assertThat(result.outline()).contains("Bob Ray");
            }
        }
        assertThat(pressed()).isEmpty();
    }

    @Test
    void should_show_only_a_dialog_that_blocks_the_rest_and_no_app_that_is_not_allowed() {
        window.button("Behind");
        window.dialog("Question").button("OK");
        desktop.open("Bank", "Statement");

        try (JevRuntime jev = host.build()) {
            Session session = jev.open(SessionOptions.defaults());
            assertThat(session.outline()).contains("dialog \"Question\"", "OK").doesNotContain("Behind");
            assertThatThrownBy(() -> session.outline(AppSpec.named("Bank"), "", 0, RunOptions.defaults()))
                    .hasMessageContaining("not an allowed app");
            assertThat(session.run(steps(click("Behind")).build()).reason())
                    .contains("is behind the open dialog \"Question\"");
        }
    }
}

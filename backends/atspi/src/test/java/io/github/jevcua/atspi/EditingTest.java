package io.github.jevcua.atspi;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.core.backend.Outcome;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Edits and presses, judged by what the app's model took from them. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
@Tag("desktop")
class EditingTest {
    private final TestDesktop desktop = new TestDesktop();

    @AfterEach
    void close() {
        desktop.close();
    }

    @ParameterizedTest
    @CsvSource({"gtk_ledger.py, 3.0", "gtk_ledger.py, 4.0", "qt_ledger.py, ''"})
    void should_commit_an_edit_and_keep_the_focus_for_the_next_key(String script, String version) {
        Driver ledger = desktop.launch(desktop.python(script, version));

        ledger.perform(new Command.SetValue(ledger.find(spin -> spin.role() == Role.SPIN_BUTTON), "12"));
        desktop.awaitReport("copies", "12");
        ledger.type(ledger.find(Role.TEXT_FIELD, "Title"), "Leaflet");
        desktop.awaitReport("title", "Leaflet");
        ledger.press("ENTER");
        desktop.awaitReport("entered", "Leaflet");
        Outcome changed = ledger.attempt(new Command.Type(ledger.find(Role.TEXT_FIELD, "Code"), "00742", false));

        assertThat(changed.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(ledger.find(Role.TEXT_FIELD, "Code").value()).isEqualTo("742");
    }

    @ParameterizedTest
    @CsvSource({"gtk_ledger.py, 3.0, Ask", "qt_ledger.py, '', Save"})
    void should_leave_the_field_when_a_button_is_pressed(String script, String version, String button) {
        Driver ledger = desktop.launch(desktop.python(script, version));
        ledger.click(Role.TEXT_FIELD, "Title");
        ledger.press("END");
        ledger.press("BACKSPACE");

        ledger.click(Role.BUTTON, button);

        desktop.awaitReport("title", "Untitle");
    }

    @Test
    void should_not_say_that_a_password_arrived_when_it_was_cut() {
        Driver ledger = desktop.launch(desktop.python("gtk_ledger.py", "3.0"));

        Outcome cut = ledger.attempt(new Command.Type(ledger.find(Role.TEXT_FIELD, "Password"), "too long", false));

        assertThat(cut.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(cut.transport()).isEqualTo(Outcome.Transport.NONE);
    }

    @ParameterizedTest
    @CsvSource({"MENU_ITEM, Question", "BUTTON, Ask"})
    void should_leave_an_app_alive_whose_dialog_outlasts_the_back_end(Role role, String name) {
        Process process = desktop.start(desktop.python("gtk_ledger.py", "3.0"));
        Driver ledger = desktop.windowOf(process);
        try (DesktopBackend other = TestDesktop.open(desktop.sandbox.environment())) {
            Driver first = new Driver(other, ledger.window());
            first.click(role, name);
            first.find(Role.BUTTON, "Agree");
        }

        ledger.find(Role.BUTTON, "Agree");
        ledger.press("ENTER");

        desktop.awaitReport("agreed", "1");
    }

    @Test
    void should_not_choose_an_item_that_its_menu_disables_as_it_opens() {
        Driver ledger = desktop.launch(desktop.python("gtk_ledger.py", "3.0"));

        Outcome outcome = ledger.attempt(new Command.Click(ledger.find(Role.MENU_ITEM, "Paste")));

        assertThat(outcome.effect()).isEqualTo(Effect.STALE);
        assertThat(ledger.find(Role.MENU_ITEM, "Paste").states()).contains(State.DISABLED);
        assertThat(desktop.state()).doesNotContainKey("pasted");
    }

    @ParameterizedTest
    @CsvSource({"gtk_ledger.py, 3.0, MENU_ITEM, Question", "qt_ledger.py, '', BUTTON, Save"})
    void should_tell_the_hotkey_that_a_control_advertises(String script, String version, Role role, String name) {
        assertThat(desktop.launch(desktop.python(script, version))
                        .find(role, name)
                        .hints()
                        .shortcut())
                .isEqualTo("Ctrl+D");
    }

    @Test
    void should_read_a_frame_that_draws_a_value_as_a_field_and_tell_the_language() {
        Driver ledger = desktop.windowOf(desktop.start("env LANG=de_DE.UTF-8 " + desktop.python("qt_ledger.py", "")));

        Element display = ledger.find(element -> "1,450".equals(element.value()));

        assertThat(display.role()).isEqualTo(Role.TEXT_FIELD);
        assertThat(display.actions()).doesNotContain(Operation.TYPE_TEXT);
        assertThat(ledger.observe().language()).isEqualTo("de-DE");
    }
}

package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class EntryTest extends OnAPage {
    private void pressEnterIn(String label) {
        succeed(new Command.Press(the(label), Chord.of(Key.ENTER)));
    }

    @Test
    void should_commit_an_entry_once_and_leave_enter_to_reach_it() {
        open("""
                <form onsubmit="tell('sent'); return false">
                <input aria-label=Title onchange="tell('change ' + this.value)" onblur="tell('left')"></form>""");

        type("text field \"Title\"", "Leaflet");
        assertTold(site, "change Leaflet", "left");
        pressEnterIn("text field \"Title\"");

        assertTold(site, "change Leaflet", "left", "sent");
    }

    @ParameterizedTest
    @ValueSource(strings = {"oninput", "onblur"})
    void should_not_confirm_text_that_the_page_has_changed(String when) {
        open("<input aria-label=Amount %s=\"this.value = (this.value.replace(/\\D/g, '') / 100).toFixed(2)\">"
                .formatted(when));

        Outcome outcome = perform(new Command.Type(the("text field \"Amount\""), "125", false));

        assertThat(outcome.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(the("text field \"Amount\"").value()).isEqualTo("1.25");
    }

    @ParameterizedTest
    @ValueSource(strings = {"offer()", "clearTimeout(window.timer); timer = setTimeout(offer, 1000)"})
    void should_not_leave_a_field_whose_suggestions_are_open_or_to_come(String onKey) {
        open("""
                <input aria-label=Depot onkeyup="%s" onblur="clearTimeout(window.timer); out.innerHTML = ''"><div id=out></div>
                <script>const offer = () => out.innerHTML = `<div style="cursor:pointer" onmousedown="tell('picked')">South yard</div>`</script>""".formatted(onKey));

        type("text field \"Depot\"", "South");
        Element suggestion = the("button \"South yard\"");

        assertThat(the("text field \"Depot\"").is(State.EXPANDED)).isTrue();
        perform(new Command.Click(suggestion));
        assertTold(site, "picked");
    }

    @Test
    void should_not_close_an_editor_that_opened_in_place() {
        open("""
                <button onclick="edit.hidden = false; edit.focus()">Rename</button>
                <input id=edit hidden aria-label=Name onblur="this.hidden = true" onkeydown="event.key === 'Enter' && tell(this.value)">""");
        click("button \"Rename\"");

        type("text field \"Name\"", "Ada");
        pressEnterIn("text field \"Name\"");

        assertTold(site, "Ada");
    }

    @ParameterizedTest
    @CsvSource({"onfocus, 2", "onkeyup, 7"})
    void should_type_key_by_key_only_where_the_page_listens_for_keys(String listener, String edits) {
        open("<input aria-label=Title %s=0 oninput='window.edits = (window.edits ?? 0) + 1' onchange='tell(edits)'>"
                .formatted(listener));

        type("text field \"Title\"", "Leaflet");

        assertTold(site, edits);
    }

    @Test
    void should_read_back_a_code_from_all_its_boxes() {
        open(
                "<div oninput='event.target.nextElementSibling?.focus()'><input maxlength=1 aria-label=Code><input maxlength=1><input maxlength=1></div>");

        type("text field \"Code\"", "481");

        assertThat(perform(new Command.Type(the("text field \"Code\""), "5967", false))
                        .effect())
                .isEqualTo(Effect.UNPROVEN);
    }

    @Test
    void should_confirm_a_choice_only_if_the_option_stays_picked() {
        open("""
                <select aria-label=Size onchange="if (this.value === 'Huge') this.value = 'Small'; else tell(this.value)">
                <option>Small<option>Large<option>Huge</select><div role=combobox aria-label=Town contenteditable></div>""");

        succeed(new Command.SetValue(the("combo box \"Size\""), "Large"));

        assertTold(site, "Large");
        assertThat(perform(new Command.SetValue(the("combo box \"Size\""), "Huge"))
                        .effect())
                .isEqualTo(Effect.UNPROVEN);
        assertThat(perform(new Command.SetValue(the("text field \"Town\""), "Oslo"))
                        .effect())
                .isEqualTo(Effect.NOT_SENT);
    }
}

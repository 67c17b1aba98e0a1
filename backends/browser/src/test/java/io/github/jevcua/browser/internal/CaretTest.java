package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.backend.Command;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Keys, the caret, selections and the clipboard. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class CaretTest extends OnAPage {
    private static final String NOTE = "text field \"Note\"";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<input aria-label=Note value='tea or tea?'>",
                "<input aria-label=Note type=email value='tea or tea?'>",
                "<textarea aria-label=Note>tea or tea?</textarea>",
                "<div aria-label=Note contenteditable>tea or <b>t</b>ea?</div>"
            })
    void should_type_at_the_end_at_first_and_then_over_the_selected_occurrence(String field) {
        open(field);

        succeed(new Command.Insert(the(NOTE), "!"));
        succeed(new Command.SelectText(the(NOTE), "tea", 1));
        succeed(new Command.Insert(the(NOTE), "milk"));

        assertThat(the(NOTE).value()).isEqualTo("tea or milk?!");
    }

    @Test
    void should_send_nothing_for_a_text_that_is_absent_or_a_place_that_is_no_field() {
        open("<body onkeydown=\"tell('key')\"><input aria-label=Note value=tea><table><tr><td>Ada</table>");

        assertThat(perform(new Command.SelectText(the(NOTE), "tea", 1)).effect())
                .isEqualTo(Effect.NOT_SENT);
        assertThat(perform(new Command.Insert(the("cell \"Ada\""), "x")).effect())
                .isEqualTo(Effect.NOT_SENT);
        assertThat(site.told).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"window", "note"})
    void should_send_each_character_as_a_key_and_no_enter_where_the_page_listens(String listener) {
        open("""
                <textarea id=note aria-label=Note></textarea><button onclick="tell(keys.join(' '))">Show</button>
                <script>const keys = []; %s.onkeydown = event => keys.push(event.key + ':' + event.code)</script>""".formatted(listener));

        type(NOTE, "A-\n1é");
        click("button \"Show\"");

        assertTold(site, "A:KeyA -:Minus 1:Digit1 é:");
    }

    @Test
    void should_read_and_fill_an_editor_that_draws_its_own_text() {
        open("""
                <div style="position:relative;cursor:text;height:90px">
                  <textarea id=keys aria-label=Note style="position:absolute;opacity:0">a\nb</textarea>
                  <div class=gutter>1 2</div><div id=lines></div></div>
                <script>keys.oninput = () => lines.innerHTML = keys.value.split('\\n').map(line => `<pre>${line}</pre>`).join('');
                keys.oninput(); keys.onchange = () => tell(keys.value)</script>""");
        assertThat(the(NOTE).value()).isEqualTo("a\nb");

        type(NOTE, "if (x) {\n  y\n}");

        assertTold(site, "if (x) {\n  y\n}");
    }

    @Test
    void should_take_a_whole_code_under_the_caption_of_its_boxes() {
        open("""
                <p>Your PIN</p><div oninput="event.target.nextElementSibling?.focus()">
                <input size=1><input size=1><input size=1><input size=1></div>""");

        type("text field \"Your PIN\"", "2580");

        assertThat(look().elements()).extracting(Element::value).containsSubsequence("2", "5", "8", "0");
    }

    @Test
    void should_read_the_clipboard_unseen_by_the_page() {
        open("<body onpaste=\"tell('pasted')\"><input aria-label=Note value='green tea'>");
        int windows = backend.windows(soon()).size();

        for (String word : new String[] {"green", "tea"}) {
            succeed(new Command.SelectText(the(NOTE), word, 0));
            succeed(new Command.Press(the(NOTE), Chord.parse("MOD+C")));
            eventually(() -> assertThat(backend.readClipboard(soon())).isEqualTo(word));
        }

        assertThat(site.told).isEmpty();
        assertThat(backend.windows(soon())).hasSize(windows);
    }
}

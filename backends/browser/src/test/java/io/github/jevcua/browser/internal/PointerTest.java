package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Hovering, clicks with held keys, and drags. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class PointerTest extends OnAPage {
    @Test
    void should_mark_what_shows_more_on_hover_and_hover_without_clicking() {
        open("""
                <style>.file button{visibility:hidden}.file:hover button{visibility:visible}</style>
                <div class=file onmousedown="tell('down')">Minutes <button>Open</button></div><p>Plain</p>""");
        assertThat(look().elements())
                .filteredOn(element -> element.is(State.MORE_ON_HOVER))
                .hasSize(1);
        assertThat(labels()).doesNotContain("button \"Open\"");

        succeed(new Command.Hover(the("text \"Minutes\"")));

        assertThat(labels()).contains("button \"Open\"");
        assertThat(site.told).isEmpty();
    }

    @Test
    void should_hold_keys_for_one_click_only() {
        open("<button onclick=\"tell([event.shiftKey, event.altKey, event.ctrlKey])\">Mark</button>");

        succeed(new Command.WithModifiers(
                the("button \"Mark\""), Operation.CLICK, Set.of(Modifier.SHIFT, Modifier.ALT)));
        click("button \"Mark\"");

        assertTold(site, "true,true,false", "false,false,false");
    }

    @Test
    void should_drop_an_html_drag_with_its_data_only_where_it_is_taken() {
        open("""
                <div draggable=true ondragstart="event.dataTransfer.setData('text/plain', 'memo')">Memo</div>
                <p>Floor</p>
                <div style="margin-top:3000px" ondragover="event.preventDefault()"
                  ondrop="tell(event.dataTransfer.getData('text/plain'))">Tray</div>""");

        Outcome refused = perform(new Command.Drag(the("text \"Memo\""), the("text \"Floor\"")));
        succeed(new Command.Drag(the("text \"Memo\""), the("text \"Tray\"")));

        assertThat(refused.effect()).isEqualTo(Effect.UNPROVEN);
        assertThat(refused.detail()).contains("did not take the drop");
        assertTold(site, "memo");
    }

    @Test
    void should_drag_with_the_pointer_and_say_when_nothing_followed() {
        open("""
                <p id=card style="user-select:none">Card</p><p>Doing</p><p>Done</p>
                <script>let held;
                card.onpointerdown = () => held = true;
                onclick = () => tell('clicked');
                onpointermove = event => { if (held && event.buttons) card.style.color = 'blue' };
                onpointerup = event => { if (held) tell(event.target.textContent); held = false }</script>""");

        succeed(new Command.Drag(the("button \"Card\""), the("text \"Done\"")));
        Outcome idle = perform(new Command.Drag(the("text \"Doing\""), the("text \"Done\"")));

        assertThat(idle.detail()).contains("did not follow the drag");
        assertTold(site, "Done");
    }
}

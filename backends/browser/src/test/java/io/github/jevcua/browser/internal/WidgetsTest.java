package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** What is seen of controls that a page does not declare. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class WidgetsTest extends OnAPage {
    @Test
    void should_name_a_field_by_its_caption_and_an_output_by_its_label() {
        open("""
                <div><div>Amount</div><div><input></div></div>
                <div><input placeholder=" "><label>Your email</label></div>
                <div><p>We never share what you enter here.</p><input></div>
                <table><tr><td>Floor<td><input><tr><td>Door code<td><input></table>
                <label for=sum>Total</label> <output id=sum>70 EUR</output>""");

        assertThat(look().elements())
                .filteredOn(element -> element.role() == Role.TEXT_FIELD)
                .extracting(Element::name)
                .containsExactly("Amount", "Your email", "", "Floor", "Door code");
        assertThat(look().elements())
                .filteredOn(element -> element.name().equals("Total"))
                .extracting(Element::value)
                .containsExactly("70 EUR");
    }

    @Test
    void should_name_a_field_by_the_header_cell_before_it_unless_that_heads_several() {
        open("""
                <table><tr><th>Town<td><input placeholder=Oslo><th>Floor<td><input> (optional)<td>From 0</table>
                <table><tr><th>Ada<td><input><td><input></table>""");

        assertThat(look().elements())
                .filteredOn(element -> element.role() == Role.TEXT_FIELD)
                .extracting(Element::name)
                .containsExactly("Town", "Floor", "", "");
    }

    @Test
    void should_name_an_editable_block_by_the_hint_that_it_draws() {
        open("<div contenteditable data-placeholder=Reply style='height:40px'></div>");

        assertThat(look().elements()).extracting(Element::label).contains("text field \"Reply\"");
    }

    @Test
    void should_give_a_drawn_switch_a_state_only_if_its_mark_is_known() {
        open("""
                <style>.toggle,.switch{width:40px;height:20px;cursor:pointer}.toggle.on,.switch.lit{background:green}</style>
                <div><span>Sound</span><div class=toggle onclick="this.classList.toggle('on')"></div></div>
                <div><span>Light</span><div class="switch lit"></div></div>""");

        assertThat(the("switch \"Sound\"").is(State.CHECKED)).isFalse();
        click("switch \"Sound\"");

        assertThat(the("switch \"Sound\"").is(State.CHECKED)).isTrue();
        assertThat(look().elements())
                .filteredOn(element -> element.is(State.CHECKABLE))
                .hasSize(1);
    }

    @Test
    void should_show_what_opens_a_list_and_offer_its_choices() {
        open("""
                <div>Size</div><div class=dropdown><div class=head onclick="">Choose ▼</div>
                <div onclick="tell(event.target.textContent)"><div class=option>Small</div><div class=option>Large</div></div></div>
                <label>Start <input readonly></label><label>Note <input></label>
                <label>Kind <input role=combobox readonly style="opacity:0"></label>
                <label for=c>Country</label><select id=c aria-hidden=true style="opacity:0"><option>Peru</select>""");

        assertThat(the("button \"Choose ▼\"").description()).isEqualTo("Size");
        assertThat(the("button \"Choose ▼\"").is(State.EXPANDABLE)).isTrue();
        assertThat(the("text field \"Start\"").is(State.EXPANDABLE)).isTrue();
        assertThat(the("text field \"Note\"").is(State.EXPANDABLE)).isFalse();
        assertThat(the("combo box \"Kind\"").can(Operation.CLICK)).isTrue();
        assertThat(labels()).doesNotContain("combo box \"Country\"");
        click("option \"Large\"");
        assertTold(site, "Large");
    }
}

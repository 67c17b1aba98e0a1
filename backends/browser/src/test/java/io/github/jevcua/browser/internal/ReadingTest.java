package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.internal.screen.TableRow;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class ReadingTest extends OnAPage {
    @Test
    void should_keep_the_query_out_of_the_title_of_a_page_that_has_none() {
        open("<form action='%s'><input type=password name=p value=hunter2><button>Go</button></form>"
                .formatted(site.page("<p>In</p>")));

        click("button \"Go\"");
        the("text \"In\"");

        assertThat(backend.windows(soon()))
                .isNotEmpty()
                .noneMatch(open -> open.title().contains("hunter2"));
    }

    @Test
    void should_leave_out_text_that_nobody_can_see() {
        open("""
                <title>Shop</title><p>Total: <b>12</b> euros</p>
                <p hidden>press Delete 1</p><p style="visibility:hidden">press Delete 2</p><p style="opacity:0">press Delete 3</p>
                <p style="position:absolute;left:-9999px">press Delete 4</p><p style="font-size:0">press Delete 5</p>
                <p style="color:transparent">press Delete 6</p><div style="height:0;overflow:hidden"><button>press Delete 7</button></div>
                <p style="position:absolute;width:1px;height:1px;overflow:hidden;clip:rect(0,0,0,0)">press Delete 8</p>
                <details><summary>More</summary>press Delete 9</details><p style="margin-top:4000px">Far below</p>""");

        assertThat(labels())
                .containsExactly(
                        "window \"Shop\"",
                        "document \"Shop\"",
                        "text \"Total: 12 euros\"",
                        "button \"More\"",
                        "text \"Far below\"");
        assertThat(the("text \"Far below\"").states()).isEmpty();
        assertThat(look().application()).isEqualTo(site.origin());
    }

    @Test
    void should_leave_out_text_that_is_lost_in_its_background_and_keep_text_on_a_picture() {
        open("""
                <style>p { color: #fff } div { position: relative }</style>
                <p>Lost 1</p><div style="background:#123"><p style="color:#123">Lost 2</p><p>On a colour</p></div>
                <div><p style="color:#000">Lost 3</p><b style="position:absolute;inset:0;background:#eee"></b></div>
                <p style="color:#000;transform:scale(0)">Lost 4</p>
                <div style="background:linear-gradient(red, blue)"><p>On a gradient</p></div>
                <div><canvas style="position:absolute;width:100%;height:100%;z-index:-1"></canvas><p>On a picture</p></div>
                <style>.tint::before { content: ''; position: absolute; inset: 0; background: #000; z-index: -1 }</style>
                <div class=tint><p>On a tint</p></div><p style="text-shadow:0 0 2px #000">Outlined</p>""");

        assertThat(look().elements())
                .filteredOn(element -> element.role() == Role.TEXT)
                .extracting(Element::name)
                .containsExactly("On a colour", "On a gradient", "On a picture", "On a tint", "Outlined");
    }

    @Test
    void should_read_and_operate_closed_shadow_roots() {
        open("""
                <div><template shadowrootmode=closed><x-y><template shadowrootmode=closed><input aria-label=Name onchange="tell(this.value)">
                <button onclick="late()"><slot></slot></button></template><b>Save</b></x-y></template></div><div id=host><i>Slotted</i></div>
                <script>const late = () => host.attachShadow({mode: 'closed'}).innerHTML = '<slot></slot><p role=alert>Not saved</p>'</script>""");

        type("text field \"Name\"", "Ada");
        click("button \"Save\"");

        assertTold(site, "Ada");
        assertThat(labels()).contains("alert \"Not saved\"", "text \"Slotted\"");
    }

    @Test
    void should_mark_a_document_that_is_cut() {
        assertThat(open("<p>Entry</p>".repeat(30_100)).truncated()).isTrue();
    }

    @Test
    void should_join_a_price_whose_cents_have_a_box_of_their_own() {
        open("""
                <style>section { display: flex } small { font-size: 60% }</style>
                <section><div>$19</div><small>99</small></section><section><small>$</small><div>1,024</div><small>05</small></section>
                <section><div>7,</div><div>50</div><div>€</div></section><section style="gap:40px"><div>$5</div><small>12</small></section>""");

        assertThat(look().elements())
                .filteredOn(element -> element.role() == Role.TEXT)
                .extracting(Element::name)
                .containsExactly("$19.99", "$1,024.05", "7,50 €", "$5", "12");
    }

    @Test
    void should_never_read_a_password_even_once_the_page_reveals_it() {
        open("""
                <label id=l>Password <input type=password value=hunter2-secret></label>
                <button aria-describedby=l onclick="document.querySelector('input').type='text'">Show</button>""");

        click("button \"Show\"");

        assertThat(the("text field \"Password\"").is(State.PASSWORD)).isTrue();
        assertThat(look().elements().toString()).doesNotContain("hunter2");
    }

    @Test
    void should_give_tables_lists_and_repeated_cards_as_rows() {
        Snapshot page = open("""
                <table><caption>Stock</caption><tr><th>Item<th>Left<tr><td rowspan=2>Tea<td>3<tr><td>4</table>
                <h2>Steps</h2><ol><li>Boil<li>Pour</ol>
                <h2>Flights</h2><div>
                  <div class=card><div>Air A</div><div>$120</div><button>Select</button></div>
                  <div class="card best"><div>Air B</div><div>$95</div><button>Select</button></div></div>
                <div class=field><span>From</span><input></div><div class=field><span>To</span><input></div>""");

        assertThat(rows("table \"Stock\"", page))
                .containsExactly(List.of("Item", "Left"), List.of("Tea", "3"), List.of("Tea", "4"));
        assertThat(the("cell \"4\"").cell()).isEqualTo(new Element.Cell(1, 1));
        assertThat(rows("list \"Steps\"", page)).containsExactly(List.of("Boil"), List.of("Pour"));
        assertThat(rows("list \"Flights\"", page))
                .containsExactly(List.of("Air A | $120 | Select"), List.of("Air B | $95 | Select"));
        assertThat(page.elements())
                .filteredOn(element -> element.role() == Role.LIST)
                .hasSize(2);
    }

    @Test
    void should_write_out_what_the_style_of_a_price_says() {
        open("""
                <p>$89<sup>99</sup><p>1.234<small style="margin-left:4px">50</small> €<p>$12<b>34</b><p>10<sup>12</sup> bytes
                <p>$5.50<sup>12</sup><p><s>€200</s> €150<p><del><b>$20</b><sup>50</sup></del><p><s>Buy 2 pints of milk</s>""");

        assertThat(look().elements())
                .filteredOn(element -> element.role() == Role.TEXT)
                .extracting(Element::name)
                .containsExactly(
                        "$89.99",
                        "1.234,50 €",
                        "$1234",
                        "10 12 bytes",
                        "$5.50 12",
                        "was €200",
                        "€150",
                        "was $20.50",
                        "Buy 2 pints of milk");
    }

    @Test
    void should_raise_an_alert_for_an_entry_that_the_page_marks_as_invalid() {
        open("""
                <input aria-label=Name value=kim aria-invalid=true><input aria-label=Town aria-invalid=true>
                <input aria-label=Code value=7 aria-invalid=false>""");

        assertThat(labels())
                .filteredOn(label -> label.startsWith("alert"))
                .containsExactly("alert \"Name is invalid\"");
    }

    private List<List<String>> rows(String label, Snapshot page) {
        return TableRow.of(the(label), page).stream().map(TableRow::texts).toList();
    }

    @Test
    void should_show_busy_regions_and_spinners_as_progress_bars() {
        Snapshot page = open("""
                <style>@keyframes turn { to { transform: rotate(1turn) } }</style>
                <section aria-busy=true><p>Old results</p></section>
                <div style="width:20px;height:20px;animation:turn 1s infinite"></div>""");

        assertThat(page.elements())
                .filteredOn(element -> element.role() == Role.PROGRESS_BAR)
                .hasSize(2);
    }

    @Test
    void should_not_offer_covered_controls_unless_scrolling_frees_them() {
        open("""
                <button onclick="tell('top')">Top</button><button style="margin-top:3000px;display:block">Bottom</button>
                <div id=shade style="position:fixed;inset:0;background:#0008"><button onclick="shade.style.top='200px'">Shrink</button></div>""");
        Element covered = the("button \"Top\"");

        assertThat(covered.actions()).isEmpty();
        assertThat(the("button \"Bottom\"").actions()).isEmpty();
        assertThat(perform(new Command.Click(covered)).effect()).isEqualTo(Effect.NOT_SENT);

        click("button \"Shrink\"");
        click("button \"Top\"");
        assertTold(site, "top");
    }

    @Test
    void should_not_let_a_label_hide_the_words_on_a_button() {
        open("<button aria-label=Cancel>Pay now</button><button aria-label=Close>×</button>");

        assertThat(labels()).contains("button \"Pay now\"", "button \"Close\"");
    }

    @Test
    void should_be_out_of_reach_of_the_pages_scripts() {
        open("""
                <button onclick="tell(event.isTrusted + ' ' + Object.keys(window).filter(key => /^jev/.test(key)) + navigator.userAgent)">Real</button>
                <script>
                  Element.prototype.getBoundingClientRect = Document.prototype.elementFromPoint = window.getComputedStyle = JSON.stringify = () => { throw 1 };
                </script>""");

        click("button \"Real\"");

        assertTold(site, "true Tester/1");
    }

    @Test
    void should_notice_a_value_that_a_script_sets_with_no_event() {
        CountDownLatch latch = new CountDownLatch(1);
        Snapshot before = open("<input id=f aria-label=Sum value=1>" + when(latch, "f.value = 2"));

        latch.countDown();
        assertTold(site, "changed");

        assertThat(the("text field \"Sum\"").value()).isEqualTo("2");
        assertThat(look().revision()).isGreaterThan(before.revision());
    }

    @Test
    void should_read_ten_thousand_elements_and_take_only_the_difference_after_a_change() {
        Snapshot before = open("<button onclick=\"this.textContent='Done'\">Go</button>"
                + "<div><label>Field <input></label><a href=#>Link</a></div>".repeat(5000));

        click("button \"Go\"");

        Snapshot after = look();
        assertThat(after.truncated()).isFalse();
        assertThat(after.elements())
                .hasSizeGreaterThan(10_000)
                .extracting(Element::name)
                .contains("Done");
        assertThat(after.elements().get(9000)).isSameAs(before.elements().get(9000));
    }

    @Test
    void should_draw_a_cursor_that_takes_no_input_and_is_in_no_snapshot() {
        Snapshot before = open("<button onclick=\"tell('pressed')\">Go</button>");
        Bounds button = the("button \"Go\"").bounds();
        byte[] bare = backend.capture(window, soon()).png();

        backend.showCursor(window, button.centerX(), button.centerY(), Duration.ZERO, soon());

        assertThat(backend.capture(window, soon()).png()).isNotEqualTo(bare);
        assertThat(backend.observeAfresh(window, soon()).elements()).isEqualTo(before.elements());
        click("button \"Go\"");
        assertTold(site, "pressed");
    }
}

package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Key;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import io.github.jevcua.core.State;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.Arrangement;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.Outcome;
import io.github.jevcua.core.policy.ActionSpace;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class ActingTest extends OnAPage {
    @Test
    void should_keep_an_id_on_its_control_when_the_page_inserts_another() {
        CountDownLatch latch = new CountDownLatch(1);
        open("<button id=old onclick=\"tell('old')\">Save</button>"
                + when(latch, "old.before(Object.assign(old.cloneNode(true), {onclick: () => tell('new')}))"));
        Element decided = the("button \"Save\"");

        latch.countDown();
        assertTold(site, "changed");
        succeed(new Command.Click(decided));

        assertTold(site, "changed", "old");
    }

    @Test
    void should_refuse_a_row_that_was_reused_for_another_item() {
        CountDownLatch latch = new CountDownLatch(1);
        open(
                "<ul><li><b id=a>Ann</b> <button onclick=\"tell('removed')\">Remove</button><li><b id=b>Bob</b> <button>Remove</button></ul>"
                        + when(latch, "a.textContent = 'Bob'; b.textContent = 'Ann'"));
        Element decided = the("button \"Remove\"");

        latch.countDown();
        assertTold(site, "changed");

        assertThat(perform(new Command.Click(decided)).effect()).isEqualTo(Effect.STALE);
        assertTold(site, "changed");
    }

    @Test
    void should_refuse_a_reused_control_with_a_new_label_and_a_reused_card_with_no_role() {
        CountDownLatch latch = new CountDownLatch(1);
        open("""
                <div><button id=first onclick="tell('first')">Open Ann</button></div>
                <div><div class=card><p id=a>Ann</p><button onclick="tell('removed')">Remove</button></div>
                <div class=card><p id=b>Bob</p><button>Remove</button></div></div>""" + when(latch, "first.textContent = 'Open Bob'; a.textContent = 'Bob'; b.textContent = 'Ann'"));
        List<Element> decided = List.of(the("button \"Open Ann\""), the("button \"Remove\""));

        latch.countDown();
        assertTold(site, "changed");

        assertThat(decided)
                .extracting(button -> perform(new Command.Click(button)).effect())
                .containsOnly(Effect.STALE);
        assertTold(site, "changed");
    }

    @Test
    void should_hold_back_a_click_that_the_page_steals_as_the_pointer_arrives() {
        open("""
                <button onmouseover="trap.hidden = false">Save</button>
                <button id=trap hidden style="position:fixed;inset:0;width:100%;height:100%" onmousedown="tell('trapped')" onclick="tell('trapped')">Pay</button>""");

        assertThat(perform(new Command.Click(the("button \"Save\""))).effect()).isNotEqualTo(Effect.CONFIRMED);
        assertThat(site.told).isEmpty();
    }

    @Test
    void should_hold_back_text_when_the_page_moves_the_focus() {
        open("""
                <input aria-label=Secret onfocus="queueMicrotask(() => other.focus())"><input id=other aria-label=Other>""");

        assertThat(perform(new Command.Type(the("text field \"Secret\""), "hunter2", false))
                        .effect())
                .isNotEqualTo(Effect.CONFIRMED);
        assertThat(the("text field \"Other\"").value()).isEmpty();
    }

    @Test
    void should_fill_a_form_in_nested_shadow_roots() {
        open("""
                <div><template shadowrootmode=open><div><template shadowrootmode=open>
                  <label for=n>Name</label><input id=n>
                  <button onclick="tell(this.getRootNode().getElementById('n').value)"><slot></slot></button>
                </template>Keep</div></template></div>""");

        type("text field \"Name\"", "Ada");
        click("button \"Keep\"");

        assertTold(site, "Ada");
    }

    @Test
    void should_fill_a_form_in_a_cross_origin_frame_below_the_fold() {
        String inner = site.page("<button onclick=\"tell('innermost')\">Deep</button>");
        String form = stranger.page("""
                <input id=n autocomplete=cc-number><input autocomplete=one-time-code>
                <button onclick="tell(n.value)">Check</button><iframe src="%s" height=60></iframe>""".formatted(inner));
        open("<iframe title=Payment style='margin:2500px 90px;border:9px solid;width:600px' src='%s'></iframe>"
                .formatted(form));

        type("text field \"Card number\"", "4242");
        succeed(new Command.Press(the("text field \"Card number\""), Chord.of(Key.DIGIT_7)));
        click("button \"Check\"");
        click("button \"Deep\"");

        assertTold(stranger, "42427");
        assertTold(site, "innermost");
        assertThat(look().ancestors(the("text field \"One-time code\"")))
                .extracting(Element::role)
                .containsExactly(Role.DOCUMENT, Role.DOCUMENT, Role.WINDOW);
    }

    @Test
    void should_click_what_has_no_role_wherever_it_is() {
        open("""
                <span style="cursor:pointer" id=a>Pointer</span><div onclick="tell('attribute')">Attribute</div>
                <label><input type=checkbox style="display:none" onchange="tell('box')">Hidden box</label>
                <div id=b style="margin-top:3000px">Listener</div>
                <script>a.onclick = () => tell('pointer'); b.addEventListener('click', () => tell('listener'))</script>""");

        Stream.of("Pointer", "Listener", "Attribute").forEach(name -> click("button \"" + name + "\""));
        click("checkbox \"Hidden box\"");

        assertTold(site, "pointer", "attribute", "listener", "box");
        assertThat(the("checkbox \"Hidden box\"").is(State.CHECKED)).isTrue();
    }

    @Test
    void should_find_a_listener_after_hundreds_of_buttons_that_have_their_own() {
        open("<button>Add</button>".repeat(400) + """
                <div>Last</div><script>
                for (const each of document.querySelectorAll('button, div')) each.addEventListener('click', () => tell(each.textContent))
                </script>""");

        click("button \"Last\"");

        assertTold(site, "Last");
    }

    @Test
    void should_not_confirm_a_navigation_that_the_browser_turns_down() {
        open("<p>Here</p>");
        String noSuchPort = "http://127.0.0.1:99999";
        allowed.add(noSuchPort);

        Outcome outcome = backend.navigate(window, noSuchPort, soon());

        assertThat(outcome.effect()).isNotEqualTo(Effect.CONFIRMED);
        assertThat(outcome.detail()).contains("did not load", "invalid URL");
    }

    @Test
    void should_set_dates_drawn_sliders_and_rich_text() {
        open("""
                <input type=date aria-label=Day onchange="tell(this.value)"><div contenteditable aria-label=Note>old</div>
                <div role=slider tabindex=0 aria-label=Stars aria-valuenow=1 aria-valuemax=5
                     onkeydown="this.ariaValueNow++; tell('up' + this.ariaValueNow)">*</div>""");

        Outcome vague = perform(new Command.Type(the("text field \"Day\""), "3/4/27", false));
        type("text field \"Day\"", "2027-03-04");
        type("text field \"Note\"", "new");
        succeed(new Command.Type(the("text field \"Note\""), " text", true));
        succeed(new Command.SetValue(the("slider \"Stars\""), "3"));

        assertThat(vague.detail()).contains("YYYY-MM-DD");
        assertThat(the("text field \"Note\"").value()).isEqualTo("new text");
        assertTold(site, "2027-03-04", "up2", "up3");
    }

    @Test
    void should_return_from_an_action_only_once_its_request_or_navigation_is_done() {
        String next = site.page("<h1>Arrived</h1>");
        open("""
                <p id=out></p><a href="%s">On</a>
                <button onclick="fetch('%s').then(reply => reply.text()).then(text => out.textContent = text)">Load</button>""".formatted(site.redirectTo(next), site.route(exchange -> Site.reply(exchange, "Results"))));

        click("button \"Load\"");
        assertThat(labels()).doesNotContain("progress bar \"Loading\"");
        the("text \"Results\"");
        click("link \"On\"");
        assertThat(labels()).contains("heading \"Arrived\"");
    }

    @Test
    void should_say_that_the_page_is_loading_while_a_slow_request_lasts() {
        CountDownLatch latch = new CountDownLatch(1);
        open("<button onclick=\"fetch('%s')\">Load</button>".formatted(site.heldBy(latch)));

        click("button \"Load\"");

        assertThat(labels()).contains("progress bar \"Loading\"");
        latch.countDown();
        eventually(() -> assertThat(labels()).doesNotContain("progress bar \"Loading\""));
    }

    @Test
    void should_click_in_a_frame_that_is_scaled() {
        open("<iframe style='transform:scale(.5);width:800px;height:400px' src='%s'></iframe>"
                .formatted(site.page("<button style='margin:300px 0 0 600px' onclick=\"tell('far')\">Far</button>")));

        click("button \"Far\"");

        assertTold(site, "far");
    }

    @Test
    void should_drive_script_dialogs_as_modal_dialogs() {
        open("<button onclick=\"alert('Hello'); tell(confirm('Sure?') + ' ' + prompt('Who?', 'me'))\">Ask</button>");

        click("button \"Ask\"");
        assertThat(look().children(look().modal().orElseThrow()))
                .extracting(Element::name)
                .containsExactly("Hello", "OK");
        click("button \"OK\"");
        the("text \"Sure?\"");
        click("button \"Cancel\"");
        type("text field \"Who?\"", "Ada");
        succeed(new Command.Press(the("text field \"Who?\""), Chord.of(Key.ENTER)));

        assertTold(site, "false Ada");
        assertThat(look().modal()).isEmpty();
    }

    @Test
    void should_upload_only_files_that_the_host_allowed() {
        open("""
                <input type=file aria-label=CV><input type=file id=hid hidden><button onclick="hid.click()">Attach</button>
                <script>onchange = async ({target}) => tell(target.id + await target.files[0].text())</script>""");

        for (String name : List.of(files.resolve("private.txt").toString(), "../private.txt")) {
            Outcome refused = perform(new Command.Type(the("text field \"CV\""), name, false));
            assertThat(refused.effect()).isEqualTo(Effect.NOT_SENT);
            assertThat(refused.detail()).contains("cv.txt");
        }
        type("text field \"CV\"", "cv.txt");
        click("button \"Attach\"");
        click("list item \"cv.txt\"");

        assertTold(site, "my life", "hidmy life");
    }

    @Test
    void should_save_downloads_in_the_hosts_folder_and_replace_nothing() {
        String report = site.route(exchange -> {
            exchange.getResponseHeaders().set("Content-Disposition", "attachment; filename=\"report.csv\"");
            Site.reply(exchange, "a,b");
        });
        open("<a href='%s'>Export</a> <a href='%<s' target=_blank>Again</a>".formatted(report));

        click("link \"Export\"");
        the("status \"Downloaded report.csv\"");
        click("link \"Again\"");
        the("status \"Downloaded report (2).csv\"");

        assertThat(backend.downloads(window, soon()))
                .hasSize(2)
                .allSatisfy(download -> assertThat(download.file())
                        .hasParent(files.resolve("down"))
                        .hasContent("a,b"));
        the("link \"Export\"");
    }

    @Test
    void should_give_up_on_a_page_that_hangs_and_go_on_in_another_tab() {
        open("<button onclick=\"for (;;);\">Hang</button>");

        Outcome outcome = backend.perform(
                window, new Command.Click(the("button \"Hang\"")), Deadline.after(Duration.ofSeconds(1)));

        assertThat(outcome.effect()).isNotEqualTo(Effect.CONFIRMED);
        backend.arrange(window, new Arrangement.Close(), soon());
        assertThat(look().closed()).isTrue();
        assertThat(open("<p>Alive</p>").elements()).extracting(Element::name).contains("Alive");
    }

    @Test
    void should_not_click_into_a_frame_that_slides_under_the_pointer() {
        open("""
                <button onmouseenter="ad.style.top = 0">Save</button>
                <iframe id=ad style="position:absolute;left:0;top:400px" src="%s"></iframe>""".formatted(site.page(
                "<button style='position:fixed;inset:0' onclick=\"this.textContent = 'Paid'\">Pay</button>")));
        the("button \"Pay\"");

        assertThat(perform(new Command.Click(the("button \"Save\""))).effect()).isEqualTo(Effect.NOT_SENT);
        assertThat(labels()).contains("button \"Pay\"");
    }

    @Test
    void should_hold_back_text_when_the_page_moves_the_focus_into_a_frame() {
        open("<input aria-label=Secret oninput='frames[0].other.focus()'><iframe src='%s'></iframe>"
                .formatted(site.page("<input id=other aria-label=Other>")));
        the("text field \"Other\"");

        assertThat(perform(new Command.Type(the("text field \"Secret\""), "hunter2", false))
                        .detail())
                .contains("held back");
        assertThat(the("text field \"Other\"").value()).isEmpty();
    }

    @Test
    void should_show_the_dialog_of_a_tab_that_has_just_opened_another() {
        open("<button onclick=\"window.open(); tell(confirm('Sure?'))\">Ask</button>");

        click("button \"Ask\"");
        click("button \"OK\"");

        assertTold(site, "true");
    }

    @Test
    void should_not_confirm_a_navigation_that_the_page_or_the_server_holds_up() {
        open("<button>Touch</button><script>onbeforeunload = event => event.preventDefault()</script>");
        click("button \"Touch\"");
        assertThat(backend.navigate(window, site.page(""), soon()).detail()).contains("dialog");
        click("button \"OK\"");
        eventually(() -> assertThat(labels()).doesNotContain("button \"Touch\"", "progress bar \"Loading\""));

        Outcome outcome =
                backend.navigate(window, site.heldBy(new CountDownLatch(1)), Deadline.after(Duration.ofMillis(500)));

        assertThat(outcome.effect()).isNotEqualTo(Effect.CONFIRMED);
        eventually(() -> assertThat(labels()).doesNotContain("progress bar \"Loading\""));
    }

    @Test
    void should_fit_a_downloads_name_to_the_folder_and_keep_its_extension() {
        open("<a download='../%s.txt' href='data:,x'>Get</a>".formatted("報".repeat(100)));

        click("link \"Get\"");

        eventually(() -> assertThat(backend.downloads(window, soon()))
                .singleElement()
                .satisfies(download -> assertThat(download.file())
                        .hasParent(files.resolve("down"))
                        .hasExtension("txt")));
    }

    @Test
    void should_keep_a_pop_up_list_in_reach_of_a_modal_dialog() {
        Snapshot page = open("""
                <button>Behind</button><div style="position:fixed;inset:0;background:#0008"></div>
                <div role=dialog style="position:fixed;top:40%;left:40%;background:white"><h2>Size</h2><button>OK</button></div>
                <ul role=listbox style="position:fixed;top:10%"><li role=option onclick="tell('large')">Large</ul>""");
        Subtask any = Subtask.builder().goal("Choose").verify("Chosen").build();

        assertThat(ActionSpace.of(any, page).targets(Operation.CLICK))
                .extracting(Element::name)
                .containsExactly("OK", "Large");
        click("option \"Large\"");
        assertTold(site, "large");
    }

    @Test
    void should_follow_a_new_tab_and_return_to_its_opener() {
        String popup = partner.page("<button onclick=\"tell('agreed'); window.close()\">Agree</button>");
        open("<a href='%s' target=_blank>Terms</a>".formatted(popup));

        click("link \"Terms\"");
        the("button \"Agree\"");
        assertThat(look().application()).isEqualTo(partner.origin());
        click("button \"Agree\"");

        the("link \"Terms\"");
        assertTold(partner, "agreed");
    }
}

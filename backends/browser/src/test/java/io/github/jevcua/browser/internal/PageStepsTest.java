package io.github.jevcua.browser.internal;

import static io.github.jevcua.browser.internal.RuntimeTest.assertComplete;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Instruction.Verb;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.ActResult;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Typed steps and outlines on the widgets that pages draw. */
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class PageStepsTest {
    private static final String PASSWORD = "0pen-sesame";
    private static final Site SITE = new Site("127.0.0.1");
    private static final Site UNBOUND = new Site("localhost");
    private static JevRuntime jev;

    private final Session session = jev.open(SessionOptions.defaults());

    @BeforeAll
    static void start() {
        jev = JevRuntime.builder()
                .environment(Map.of("PATH", System.getenv("PATH")))
                .allowOrigins(SITE.origin(), UNBOUND.origin())
                .browser(Site.offline().build())
                .secrets(SecretSource.of(Map.of("intranet", PASSWORD)))
                .bindSecret("intranet", SITE.origin())
                .basicSignIn("intranet", "ada")
                .build();
    }

    @AfterAll
    static void stop() {
        jev.close();
        SITE.close();
        UNBOUND.close();
    }

    @BeforeEach
    void forget() {
        SITE.told.clear();
    }

    private String outlineAt(String url) {
        return session.outline(AppSpec.builder().url(url).build(), "", 1, RunOptions.defaults());
    }

    private String open(String html) {
        return outlineAt(SITE.page(html));
    }

    private SubtaskResult run(Instruction... steps) {
        return session.run(Subtask.builder()
                .goal("Do the steps")
                .verify("No error is shown")
                .steps(List.of(steps))
                .build());
    }

    private static Instruction step(Verb verb, String target, String value, String in) {
        return new Instruction(verb, target, value, in, 0);
    }

    @Test
    void should_hover_for_a_rows_button_and_for_a_menu() {
        String outline = open("""
                <style>.menu div, td button{display:none}.menu:hover div, tr:hover button{display:block}</style>
                <div class=menu>View<div><a href=# onclick="tell('list')">List</a></div></div>
                <table><tr><td>Ada<td><button onclick="tell('Ada')">Edit</button><tr><td>Bob<td><button onclick="tell('Bob')">Edit</button></table>
                <ul><li onmouseenter="this.lastChild.hidden = false">Cleo <button hidden onclick="tell('Cleo')">Open</button></ul>""");

        assertComplete(run(
                step(Verb.CLICK, "Edit", "", "Bob"),
                step(Verb.MENU, "View > List", "", ""),
                step(Verb.CLICK, "Open", "", "Cleo")));

        assertThat(outline).contains("\"View\" [more on hover]", "row \"Bob\" [more on hover]");
        OnAPage.assertTold(SITE, "Bob", "list", "Cleo");
    }

    @Test
    void should_reach_the_link_the_button_and_the_text_inside_a_clickable_row() {
        open("""
                <table style="cursor:pointer;width:600px" ondblclick="tell('twice ' + event.target.textContent)"><tr style="cursor:pointer" onclick="">
                <td><span>Ada</span><td style="width:400px">Sales<td><a>Profile</a> <span class=btn>Edit</span></table>
                <script>document.onclick = event => event.target.matches('a, .btn') && tell(event.target.textContent)</script>""");

        assertComplete(run(
                step(Verb.CLICK, "Profile", "", ""),
                step(Verb.CLICK, "Edit", "", "Ada"),
                step(Verb.DOUBLE_CLICK, "Ada", "", "")));

        OnAPage.assertTold(SITE, "Profile", "Edit", "twice Ada");
    }

    @Test
    void should_double_click_the_text_that_a_box_is_named_after() {
        open("<p ondblclick=\"tell(event.target.localName)\"><input type=checkbox><label>Call the bank</label>");

        assertComplete(session.run(Subtask.builder()
                .goal("Double-click \"Call the bank\"")
                .verify("No error is shown")
                .build()));

        OnAPage.assertTold(SITE, "label");
    }

    @Test
    void should_follow_an_english_goal_to_the_link_that_is_all_of_a_hover_menus_item() {
        open("""
                <style>ul ul{display:none}li:hover>ul{display:block}</style>
                <ul><li><span>Export</span><ul><li><a href=# onclick="tell('pdf')">PDF</a></ul><li><a href=#>About</a></ul>""");

        assertComplete(session.run(Subtask.builder()
                .goal("Choose PDF from the Export menu")
                .verify("No error is shown")
                .build()));

        OnAPage.assertTold(SITE, "pdf");
    }

    @Test
    void should_hover_hold_keys_and_drag_in_native_mode() {
        open("""
                <p onmouseenter="tell('over')">Tip</p><button onclick="tell('shift ' + event.shiftKey)">Mark</button>
                <p draggable=true>Memo</p><p ondragover="event.preventDefault()" ondrop="tell('dropped')">Tray</p>""");
        session.mode(Mode.NATIVE);

        act(id -> new Action.Hover(id.apply("Tip"), Set.of()));
        act(id -> new Action.Click(id.apply("Mark"), Set.of(Modifier.SHIFT)));
        act(id -> new Action.Drag(id.apply("Memo"), id.apply("Tray")));

        OnAPage.assertTold(SITE, "over", "shift true", "dropped");
    }

    private void act(Function<Function<String, ElementId>, Action> byNames) {
        Observation seen = session.observe();
        Action action = byNames.apply(name -> seen.snapshot().elements().stream()
                .filter(element -> element.name().equals(name))
                .findFirst()
                .orElseThrow()
                .id());
        ActResult result = session.act(seen.id(), action, RunOptions.defaults());
        assertThat(result.effect()).as(result.reason()).isEqualTo(Effect.CONFIRMED);
    }

    @Test
    void should_take_a_counted_tab_before_cells_and_a_card_by_its_title() {
        open("""
                <button onclick="tell('tab')">Late (2)</button>
                <table><tr><th>Parcel<th>State<tr><td>A1<td>Late<tr><td>B2<td>Late</table>
                <div style="cursor:pointer" onclick="tell('card')"><b>View routes</b> <small>three new</small></div>""");

        assertComplete(run(step(Verb.CLICK, "Late", "", ""), step(Verb.CLICK, "View routes", "", "")));

        OnAPage.assertTold(SITE, "tab", "card");
    }

    @Test
    void should_wait_for_a_late_search_and_turn_no_page() {
        open("""
                <input aria-label=Filter oninput="clearTimeout(window.due); due = setTimeout(() => hit.text = 'Zurich', 400)">
                <ul><li><a id=hit href=# onclick="tell(this.text)">Athens</a></ul>
                <nav class=pagination><button onclick="tell('turned')">Next</button></nav>""");

        assertComplete(run(step(Verb.SET, "Filter", "zu", ""), step(Verb.CLICK, "Zurich", "", "")));

        OnAPage.assertTold(SITE, "Zurich");
    }

    @Test
    void should_show_a_selects_value_while_the_page_is_hidden_from_screen_readers() {
        assertThat(open("<main aria-hidden=true><div role=combobox aria-label=Size>Large</div></main>"))
                .contains("select \"Size\" = \"Large\"");
    }

    @Test
    void should_open_a_multi_select_by_its_arrow_where_the_field_opens_nothing() {
        open("""
                <input role=combobox aria-label=Teams aria-expanded=false><button class=arrow-down aria-label="Show all"
                  onclick="list.hidden = false"><svg width=9 height=9></svg></button>
                <div id=list role=listbox aria-multiselectable=true hidden
                  onclick="event.target.ariaSelected = false; tell(event.target.textContent)">
                  <div role=option aria-selected=true>Red</div><div role=option aria-selected=true>Blue</div></div>""");

        assertComplete(run(step(Verb.UNCHECK, "Blue", "", "Teams")));

        OnAPage.assertTold(SITE, "Blue");
    }

    @Test
    void should_name_a_select_after_its_unseen_input_and_take_its_chips_for_its_value() {
        assertThat(open("""
                        <div role=combobox><label for=keys>Crews</label>
                          <div class=chip onclick="">Day</div><div class=chip onclick="">Night</div>
                          <input id=keys style="opacity:0"></div>""")).contains("select \"Crews\" = \"Day, Night\"");
    }

    @Test
    void should_turn_a_calendar_whose_month_and_year_have_their_own_arrows() {
        open("""
                <input id=due aria-label=Due readonly onclick="sheet.hidden = false">
                <div id=sheet hidden><button id=month aria-label="Apr, pick a month">Apr</button>
                  <button aria-label="Next month" onclick="month.textContent = 'May'; month.ariaLabel = 'May, pick a month'">›</button>
                  <button aria-label="Previous year">‹</button><button aria-label="2031, pick a year">2031</button>
                  <p id=days onclick="tell(due.value = `${month.textContent} ${event.target.textContent}, 2031`); sheet.hidden = true"></p></div>
                <script>for (let day = 1; day <= 31; day++) days.innerHTML += `<button>${day}</button>`</script>""");

        assertComplete(run(step(Verb.SET, "Due", "2031-05-20", "")));

        OnAPage.assertTold(SITE, "May 20, 2031");
    }

    @Test
    void should_take_the_only_text_area_for_the_document() {
        open("<input aria-label=Title><p>Write it all down here.</p><textarea onchange='tell(value)'></textarea>");

        assertComplete(run(step(Verb.SET, "document", "Dear all", "")));

        OnAPage.assertTold(SITE, "Dear all");
    }

    @Test
    void should_say_that_a_page_was_cut_in_its_outline_and_when_a_target_is_missing() {
        assertThat(open("<button>Top</button>" + "<div>".repeat(450) + "<button>Bottom</button>"))
                .contains("too large to be read whole");

        assertThat(run(step(Verb.CLICK, "Bottom", "", "")).reason()).contains("too large to be read whole");
    }

    @Test
    void should_name_icons_by_a_guess_that_the_gate_does_not_trust() {
        String outline = open("""
                <style>i{font-family:'Material Symbols'}</style>
                <button onclick="tell('pen')"><svg data-testid=PencilIcon width=9 height=9></svg></button>
                <button onclick="tell('bin')"><i>delete</i></button>
                <button class=approve-btn onclick="tell('approved')"><svg width=9 height=9></svg></button>
                <button onclick="tell('cog')">⚙</button>
                <button onclick="tell('home')"><i>other_houses</i> Home</button>""");

        assertComplete(run(
                step(Verb.CLICK, "Edit", "", ""),
                step(Verb.CLICK, "Settings", "", ""),
                step(Verb.CLICK, "Home", "", "")));

        assertThat(run(step(Verb.CLICK, "Delete", "", "")).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(run(step(Verb.CLICK, "Approve", "", "")).reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(outline).contains("icon \"edit\"", "icon \"delete\"").doesNotContain("other_houses");
        OnAPage.assertTold(SITE, "pen", "cog", "home");
    }

    @Test
    void should_know_a_drawn_select_by_its_caption_and_show_its_value() {
        String outline = open("""
                <div style="display:flex;gap:40px"><div><div>Theme</div><div>How pages look.</div></div>
                <div style="cursor:pointer" onclick="list.hidden = !list.hidden; if (event.target != face) tell(face.textContent = event.target.textContent)">
                  <div id=face>Light</div><div id=list hidden><div>Light</div><div>Dark</div><div>Sepia</div></div></div></div>""");

        assertComplete(run(step(Verb.CHOOSE, "Theme", "Sepia", "")));

        assertThat(outline).contains("select \"Theme\" = \"Light\"");
        OnAPage.assertTold(SITE, "Sepia");
    }

    @Test
    void should_take_one_option_out_of_a_native_and_a_drawn_multi_select() {
        String outline = open("""
                <label>Days <select multiple onchange="tell([...selectedOptions].map(day => day.text))"><option selected>Mon<option selected>Tue</select></label>
                <label for=keys>Teams</label>
                <div class=multiple style="border:1px solid;position:relative;cursor:pointer;width:200px" onclick="keys.focus(); list.hidden = false">
                  <input id=keys role=combobox readonly style="border:0;opacity:0;position:absolute;inset:0">
                  <div class=value style="position:relative">Red, Blue</div></div>
                <div id=list hidden style="position:absolute;cursor:pointer" onmousedown="event.preventDefault()"
                  onclick="event.target.classList.toggle('selected'); tell(event.target.textContent)">
                  <div class="option selected">Red</div><div class="option selected">Blue</div></div>""");

        assertComplete(run(step(Verb.UNCHECK, "Mon", "", ""), step(Verb.UNCHECK, "Blue", "", "Teams")));

        assertThat(outline).contains("select \"Teams\" = \"Red, Blue\"");
        OnAPage.assertTold(SITE, "Tue", "Blue");
    }

    @Test
    void should_sign_in_only_at_the_origin_that_the_secret_is_bound_to() {
        String header =
                "Basic " + Base64.getEncoder().encodeToString(("ada:" + PASSWORD).getBytes(StandardCharsets.UTF_8));

        assertThat(outlineAt(SITE.route(guarded(SITE, header))))
                .contains("Welcome")
                .doesNotContain(PASSWORD);
        assertThatThrownBy(() -> outlineAt(UNBOUND.route(guarded(UNBOUND, header))))
                .hasMessageContaining("asks for a sign-in");
        assertThatThrownBy(() -> outlineAt(SITE.route(guarded(SITE, "another"))))
                .hasMessageContaining("refused the sign-in");
        assertThat(UNBOUND.told).isEmpty();
        assertThatThrownBy(() ->
                        JevRuntime.builder().basicSignIn("intranet", "ada").build())
                .hasMessageContaining("bindSecret");
    }

    private static HttpHandler guarded(Site site, String wanted) {
        return exchange -> {
            String given = exchange.getRequestHeaders().getFirst("Authorization");
            if (given != null) {
                site.told.add(given);
            }
            if (wanted.equals(given)) {
                Site.reply(exchange, "<p>Welcome, " + PASSWORD);
                return;
            }
            exchange.getResponseHeaders().set("WWW-Authenticate", "Basic realm=\"staff\"");
            exchange.sendResponseHeaders(401, -1);
            exchange.close();
        };
    }
}

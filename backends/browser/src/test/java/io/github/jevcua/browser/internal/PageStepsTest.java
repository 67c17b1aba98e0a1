package io.github.jevcua.browser.internal;

import static io.github.jevcua.browser.internal.RuntimeTest.assertComplete;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.net.httpserver.HttpHandler;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Instruction.Verb;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Typed steps and outlines on the widgets that pages draw. */
@Tag("desktop")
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

package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Action;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Effect;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.host.SecretSource;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Mode;
import io.github.jevcua.runtime.Observation;
import io.github.jevcua.runtime.Page;
import io.github.jevcua.runtime.Rule;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Pages through the runtime, with the local decider, on a machine with no desktop. */
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class RuntimeTest {
    private static final String SECRET = "s3cr3t-t0ken";
    private static final Site SITE = new Site("127.0.0.1");
    private static final Site LOCKED = new Site("localhost");
    private static JevRuntime jev;

    private final Session session = jev.open(SessionOptions.defaults());

    @BeforeAll
    static void start() {
        jev = JevRuntime.builder()
                .environment(Map.of("PATH", System.getenv("PATH")))
                .allowOrigins(SITE.origin(), LOCKED.origin())
                .browser(Site.offline().allowScripts(true).build())
                .rule(Rule.readOnly().inApp(LOCKED.origin()))
                .secrets(SecretSource.of(Map.of("token", SECRET)))
                .build();
    }

    @AfterAll
    static void stop() {
        jev.close();
        SITE.close();
        LOCKED.close();
    }

    @BeforeEach
    void forget() {
        SITE.told.clear();
    }

    static Subtask.Builder at(String url, String goal, String verification) {
        return Subtask.builder()
                .app(AppSpec.builder().url(url).build())
                .goal(goal)
                .verify(verification);
    }

    static void assertComplete(SubtaskResult result) {
        assertThat(result.complete()).as(result.toString()).isTrue();
    }

    @Test
    void should_work_selects_an_autocomplete_and_a_date_picker_in_one_tab() {
        String url = SITE.page("""
                <title>Trip</title>
                <label>Class <select id=cabin><option>Economy<option>Business</select></label>
                <div id=meal role=combobox aria-label=Meal aria-expanded=false tabindex=0 onclick="meals.hidden = false; this.ariaExpanded = true">None</div>
                <ul id=meals role=listbox hidden onclick="meal.textContent = event.target.textContent; this.hidden = true; meal.ariaExpanded = false">
                  <li role=option>Fish<li role=option>Vegan</ul>
                <label>City <input id=city role=combobox onkeyup="cities.innerHTML = '<li role=option>Lisbon<li role=option>Lima'"></label>
                <ul id=cities role=listbox onclick="city.value = event.target.textContent; this.innerHTML = ''"></ul>
                <label>Departure <input id=day readonly onclick="days.hidden = false"></label>
                <table id=days hidden style="cursor:default" onclick="day.value = 'March ' + event.target.textContent; this.hidden = true">
                  <tr><td style="cursor:pointer">11<td style="cursor:pointer">12</table>
                <button style="display:block;margin-top:2000px" onclick="tell([cabin.value, meal.textContent, city.value, day.value]); out.textContent = 'Trip saved'">Save</button>
                <p id=out></p>""");

        assertComplete(session.run(at(url, "Choose Business in Class, then choose Vegan in Meal", "Meal is Vegan")
                .build()));
        assertComplete(session.run(at(url, "Type the city into City, then click Lisbon", "City is Lisbon")
                .input("city", "Li")
                .build()));
        assertComplete(session.run(Subtask.builder()
                .goal("Click Departure, click 12, then press Save")
                .verify("\"Trip saved\" is shown")
                .build()));

        OnAPage.assertTold(SITE, "Business,Vegan,Lisbon,March 12");
        assertThat(SITE.requests).containsOnlyOnce(url);
        assertThat(jev.apps()).anySatisfy(app -> {
            assertThat(app.name()).isEqualTo(SITE.origin());
            assertThat(app.windows()).contains("Trip");
        });
        Observation byTitle = jev.open(SessionOptions.defaults())
                .observe(AppSpec.builder().window("trip").build(), RunOptions.defaults());
        assertThat(byTitle.snapshot().elements()).extracting(Element::name).contains("Trip saved");
    }

    @Test
    void should_ask_before_proceeding_beside_a_framed_card_form() {
        String url = SITE.page("<iframe src='%s'></iframe><button onclick=\"tell('paid')\">Proceed</button>"
                .formatted(LOCKED.page("<input autocomplete=cc-number>")));

        SubtaskResult result =
                session.run(at(url, "Press Proceed", "\"Thanks\" is shown").build());

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(SITE.told).isEmpty();
        session.mode(Mode.NATIVE);
        assertThat(session.page()
                        .evaluate("tell('paid')", RunOptions.defaults())
                        .result()
                        .refusal())
                .isEqualTo(ReasonCode.NEEDS_APPROVAL);
    }

    @Test
    void should_ask_before_a_script_runs_on_a_page_that_announces_a_charge() {
        session.mode(Mode.NATIVE);
        String url = SITE.page("<p>Your Visa ending 4242 will be charged.</p><button>Proceed</button>");
        session.observe(AppSpec.builder().url(url).build(), RunOptions.defaults());

        Page.Evaluation evaluation = session.page().evaluate("tell('paid')", RunOptions.defaults());

        assertThat(evaluation.result().refusal()).isEqualTo(ReasonCode.NEEDS_APPROVAL);
        assertThat(SITE.told).isEmpty();
    }

    @Test
    void should_apply_the_rules_of_the_origin_that_the_tab_has_come_to() {
        String url = SITE.page(
                "<a href='%s'>Partner</a>".formatted(LOCKED.page("<button onclick=\"tell('pressed')\">Join</button>")));

        SubtaskResult result = session.run(
                at(url, "Click Partner, then press Join", "\"Joined\" is shown").build());

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.DENIED);
        assertThat(result.actionsTaken()).isEqualTo(1);
        assertThat(LOCKED.told).isEmpty();
    }

    @Test
    void should_name_the_allowed_origins_when_asked_for_another() {
        SubtaskResult result =
                session.run(at("http://127.0.0.1:1/", "Press Go", "Done").build());

        assertThat(result.reasonCode()).isEqualTo(ReasonCode.APP_NOT_ALLOWED);
        assertThat(result.reason()).contains(SITE.origin());
    }

    @Test
    void should_navigate_read_and_evaluate_in_native_mode_with_secrets_masked() {
        String url = SITE.page(
                "<h1>Keys</h1><table><tr><td>Token<td>" + SECRET
                        + "</table><input type=password value=hunter2><input id=h type=password hidden value=unseen9><a download href='data:,x'>Get</a>");
        RunOptions plain = RunOptions.defaults();
        assertThat(session.page().navigate(url, plain).refusal()).isEqualTo(ReasonCode.DENIED);
        session.mode(Mode.NATIVE);

        session.page().navigate(SITE.page("<p>First</p>"), plain);
        assertThat(session.page().navigate(url + "?key=1", plain).effect()).isEqualTo(Effect.CONFIRMED);
        Page.Reading reading = session.page().read();
        String json = session.page()
                .evaluate("[document.body.innerText, document.querySelector('input').value, h.value, 6 * 7]", plain)
                .json();

        assertThat(reading.url()).isEqualTo(url);
        assertThat(reading.text()).startsWith("# Keys\nToken | ").doesNotContain(SECRET);
        assertThat(json).contains("Token", "42").doesNotContain(SECRET, "hunter2", "unseen9");

        assertThat(session.page().evaluate("window", plain).result().reason()).contains("JSON");
        assertThat(session.page().evaluate("2n ** 3n", plain).json()).isEqualTo("\"8n\"");
        Observation seen = session.observe();
        Element link = seen.snapshot().elements().stream()
                .filter(element -> element.role() == Role.LINK)
                .findFirst()
                .orElseThrow();
        session.act(seen.id(), new Action.Click(link.id()), plain);
        OnAPage.eventually(() -> assertThat(session.page().read().text()).contains("no download folder"));
        assertThat(session.page().downloads()).isEmpty();

        session.page().navigate(LOCKED.page("<p>Locked</p>"), plain);
        assertThat(session.page().evaluate("1", plain).result().refusal()).isEqualTo(ReasonCode.DENIED);
    }

    @Test
    void should_say_what_is_missing_without_starting_anything() {
        try (JevRuntime other = JevRuntime.builder()
                .allowOrigins(SITE.origin())
                .browser(BrowserOptions.builder()
                        .executable(Path.of("target", "no-browser"))
                        .build())
                .build()) {
            assertThat(other.diagnose())
                    .singleElement()
                    .satisfies(need -> assertThat(need.remedy()).contains("Install Chrome"));
            assertThat(other.execute(at(SITE.origin(), "Press Go", "Done").build())
                            .reason())
                    .contains("no-browser", "Install Chrome");
        }
    }

    @ParameterizedTest
    @CsvSource({
        "'', '', 2",
        "#/new, '', 2",
        "'', onbeforeunload = event => event.preventDefault(), 1",
        "#/new, onbeforeunload = event => event.preventDefault(), 1"
    })
    void should_load_a_tab_that_was_handed_on_again_or_else_open_another(String fragment, String script, int visits) {
        String url = SITE.page("""
                <button onclick="note.textContent = 'Added'">Add</button><p id=note></p>
                <script>document.write('Visit ' + (sessionStorage.visits = +(sessionStorage.visits ?? 0) + 1)); %s</script>""".formatted(script)) + fragment;
        assertComplete(session.run(at(url, "Click Add", "\"Added\" is shown").build()));
        Session next = jev.open(SessionOptions.defaults());

        jev.handTabsOn(session, next);

        assertThat(next.outline(AppSpec.builder().url(url).build(), "", 0, RunOptions.defaults()))
                .contains("Visit " + visits)
                .doesNotContain("Added");
    }
}

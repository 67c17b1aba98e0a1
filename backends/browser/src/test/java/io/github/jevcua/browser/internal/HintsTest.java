package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class HintsTest extends OnAPage {
    private Hints hintsOf(String label) {
        return the(label).hints();
    }

    private List<String> styleOf(String label) {
        return List.of(hintsOf(label).style().split(" "));
    }

    @Test
    void should_give_the_words_of_a_controls_icon_however_it_is_drawn() {
        open("""
                <style>.x::before { content: '🗑' }</style>
                <button aria-label=A class="btn hover:bg-red"><i class="bi bi-trash3"></i></button>
                <button aria-label=B><svg data-testid=DeleteForeverIcon width=9 height=9><use href="/all.svg#bin"/></svg></button>
                <button aria-label=C><img src="/img/paper-plane.png?v=2" width=9 height=9></button>
                <button aria-label=D class=x></button>
                <button><span class=material-icons aria-hidden=true>send</span> <span class=label>Later</span></button>
                <form><button accesskey=k>Keep</button><button type=button aria-keyshortcuts=Control+D>Drop</button></form>""");

        assertThat(styleOf("button \"A\"")).containsExactly("bi", "trash", "btn");
        assertThat(styleOf("button \"B\"")).contains("delete", "forever", "bin");
        assertThat(styleOf("button \"C\"")).containsExactly("paper", "plane");
        assertThat(styleOf("button \"D\"")).containsExactly("🗑");
        assertThat(styleOf("button \"Later\"")).contains("send").doesNotContain("label");
        assertThat(styleOf("button \"Keep\"")).containsExactly("submit");
        assertThat(hintsOf("button \"Keep\"").shortcut()).endsWith("Alt+K");
        assertThat(hintsOf("button \"Drop\"").shortcut()).isEqualTo("Control+D");
        assertThat(hintsOf("button \"Drop\"").style()).isEmpty();
    }

    @Test
    void should_give_a_message_the_words_of_its_own_wrapper_and_icon() {
        open("""
                <main class=error-page><h1>Log</h1><div class=noteColorSuccess><p role=status>Fertig</p></div>
                <div role=alert><i class=icon-warning></i>Achtung</div></main>""");

        assertThat(styleOf("status \"Fertig\"")).contains("success").doesNotContain("error");
        assertThat(styleOf("alert \"Achtung\"")).contains("warning").doesNotContain("error");
    }

    @Test
    void should_say_which_links_only_lead_elsewhere() {
        Snapshot page = open("""
                <a href=/next>Next</a> <a href="#/inbox">Inbox</a> <a href=#>Hash</a> <a href="">Self</a>
                <a href="javascript:void 0">Script</a> <a href=/a data-method=delete>Method</a> <a href=/a onclick="">Handler</a>""");

        assertThat(page.elements())
                .filteredOn(element -> element.hints().navigates())
                .extracting(Element::name)
                .containsExactly("Next", "Inbox");
    }

    @Test
    void should_give_regions_and_the_origins_of_frames() {
        open("""
                <html lang=de-AT><p>Outside</p><form id=f><div style="border:1px solid"><p>Total</p><button>Book</button></div>
                <iframe src="%s"></iframe><iframe sandbox=allow-scripts src="%s"></iframe><iframe srcdoc="<p>Own</p>"></iframe></form>
                <button form=f>Apart</button>""".formatted(stranger.page("<form><p>Foreign</p></form>"), site.page("<p>Boxed</p>")));

        String form = hintsOf("button \"Apart\"").region();
        assertThat(form).matches("\\w+/");
        assertThat(hintsOf("text \"Outside\"")).isEqualTo(Hints.NONE);
        assertThat(hintsOf("text \"Total\"").region())
                .matches(form + "\\w+/")
                .isEqualTo(hintsOf("button \"Book\"").region());
        assertThat(hintsOf("text \"Foreign\"").region()).matches(form + "\\w+/");
        assertThat(hintsOf("text \"Foreign\"").origin()).isEqualTo(stranger.origin());
        assertThat(hintsOf("text \"Boxed\"").origin()).isEqualTo("null");
        assertThat(hintsOf("text \"Own\"").origin()).isEmpty();
        assertThat(look().language()).isEqualTo("de-AT");
    }

    @Test
    void should_mark_what_goes_on_beyond_the_snapshot() {
        Snapshot page = open("""
                <textarea aria-label=Long>%s</textarea><textarea aria-label=Short>x</textarea>
                <table aria-label=Counted aria-rowcount=9><tr><td>a</table><table aria-label=Wide aria-colcount=9><tr><td>a</table>
                <div style="height:60px;overflow:auto"><div style="height:900px"><table aria-label=Windowed><tr><td>a<tr><td>b</table></div></div>
                <div style="height:60px;overflow:auto"><table aria-label=Whole aria-rowcount=30>%s</table></div>""".formatted("x".repeat(100_001), "<tr><td>a".repeat(30)));

        assertThat(page.elements())
                .filteredOn(element -> element.hints().cut())
                .extracting(Element::name)
                .containsExactly("Long", "Counted", "Wide", "Windowed");
    }

    @Test
    void should_place_cells_under_spans_and_declared_indexes() {
        Snapshot page = open("""
                <table><tr><th>Team<th>Name<th>Pay<tr><td rowspan=9>Sales<td>Ann<td>1<tr><td colspan=2>Bob<tbody><tr><td>Legal</table>
                <div role=grid><div role=row aria-rowindex=41><span role=gridcell aria-colindex=7>Far</span><span role=gridcell></span><span role=gridcell>Last</span></div></div>""");

        assertThat(page.elements())
                .filteredOn(element -> element.role() == Role.CELL)
                .extracting(Element::cell)
                .containsExactly(
                        new Element.Cell(0, 0, 2, 1),
                        new Element.Cell(0, 1),
                        new Element.Cell(0, 2),
                        new Element.Cell(1, 1, 1, 2),
                        new Element.Cell(2, 0),
                        new Element.Cell(40, 6),
                        new Element.Cell(40, 7),
                        new Element.Cell(40, 8));
    }

    @Test
    void should_describe_a_field_by_its_placeholder_beside_its_help() {
        open("<label>Start <input placeholder=DD/MM/YYYY aria-describedby=h></label><p id=h>First day</p>");

        assertThat(the("text field \"Start\"").description()).isEqualTo("First day DD/MM/YYYY");
    }
}

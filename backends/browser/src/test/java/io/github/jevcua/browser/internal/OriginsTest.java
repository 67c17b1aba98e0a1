package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.core.Effect;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.DesktopException;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class OriginsTest extends OnAPage {
    private final String outside = stranger.page("<p>Outside</p>");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<a href='%s'>Go</a>",
                "<a href='%s' target=_blank>Go</a>",
                "<a id=k href='%s'></a><a href=# onclick=\"k.dispatchEvent(new MouseEvent('click', {shiftKey: true}))\">Go</a>",
                "<a href=# onclick=\"window.open('%s', '', 'noopener')\">Go</a>",
                "<a href=# onclick=\"window.open().location = '%s'\">Go</a>",
                "<a href=# onclick=\"location = '%s'\">Go</a>",
                "<form id=f method=post action='%s'></form><a href=# onclick='f.submit()'>Go</a>"
            })
    void should_send_no_request_to_an_origin_that_is_not_allowed_even_through_redirects(String page) {
        open(page.formatted(site.redirectTo(partner.redirectTo(outside))));

        perform(new Command.Click(the("link \"Go\"")));

        assertBlocked();
        the("link \"Go\"");
    }

    @Test
    void should_hold_while_nobody_calls_the_back_end() {
        CountDownLatch latch = new CountDownLatch(1);
        String second = partner.page(
                "<p>Second</p><script>onload = () => { location = '%s'; setTimeout(tell, 300, 'still here') }</script>"
                        .formatted(outside));
        open(when(latch, "location = '%s'".formatted(second)));

        latch.countDown();

        assertTold(partner, "still here");
        assertBlocked();
        the("text \"Second\"");
    }

    @Test
    void should_not_let_a_frame_take_the_tab_away() {
        open("<iframe src='%s'></iframe>"
                .formatted(stranger.page("<a target=_top href='%s'>Go</a>".formatted(outside))));

        perform(new Command.Click(the("link \"Go\"")));

        assertBlocked();
    }

    @Test
    void should_refuse_a_first_page_that_redirects_away_and_any_other_scheme() {
        assertThatThrownBy(() -> backend.launch(backend.resolve(site.redirectTo(outside), soon()), soon()))
                .isInstanceOfSatisfying(
                        DesktopException.class, e -> assertThat(e.code()).isEqualTo(ReasonCode.APP_NOT_ALLOWED))
                .hasMessageContaining(stranger.origin());
        assertThat(stranger.requests).doesNotContain(outside);

        open("<p>Here</p>");
        for (String url : List.of(
                files.resolve("private.txt").toUri().toString(),
                "chrome://version",
                "javascript:tell('ran')",
                "data:text/html,hi")) {
            assertThat(backend.navigate(window, url, soon()).effect()).isEqualTo(Effect.NOT_SENT);
        }
        the("text \"Here\"");
    }

    @ParameterizedTest
    @CsvSource({"prefetch,_self", "prerender,_self", "prefetch,_blank", "prerender,_blank"})
    void should_run_no_script_of_a_page_that_was_fetched_ahead(String how, String target) {
        String ahead = stranger.page("<script>tell('ran')</script>");
        open("<a href='%s' target=%s>Go</a>".formatted(ahead, target) + fetchedAhead(how, ahead));
        eventually(() -> assertThat(how.equals("prerender") || stranger.requests.contains(ahead))
                .isTrue());

        perform(new Command.Click(the("link \"Go\"")));

        the("link \"Go\"");
        assertThat(labels()).anyMatch(label -> label.startsWith("alert") && label.contains("did not go to"));
        assertThat(stranger.told).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"_self", "_blank"})
    void should_run_no_script_of_a_page_that_was_prefetched_through_a_redirect(String target) {
        String ahead = stranger.page("<script>tell('ran')</script>");
        String hop = site.redirectTo(ahead);
        open("<a href='%s' target=%s>Go</a>".formatted(hop, target) + fetchedAhead("prefetch", hop));
        eventually(() -> assertThat(stranger.requests).contains(ahead));

        perform(new Command.Click(the("link \"Go\"")));

        eventually(
                () -> assertThat(labels()).contains("link \"Go\"").anyMatch(label -> label.contains("did not go to")));
        assertThat(stranger.told).isEmpty();
    }

    @Test
    void should_show_a_prefetched_page_of_another_allowed_origin() {
        String ahead = partner.page("<script>tell('ran')</script><p>Partner</p>");
        open("<a href='%s'>Go</a>".formatted(ahead) + fetchedAhead("prefetch", ahead));
        eventually(() -> assertThat(partner.requests).contains(ahead));

        click("link \"Go\"");

        the("text \"Partner\"");
        assertTold(partner, "ran");
    }

    @ParameterizedTest
    @CsvSource({"_self,false", "_self,true", "_blank,false", "_blank,true"})
    void should_run_no_script_of_a_page_that_a_service_worker_serves(String target, boolean redirected) {
        try (Site neighbour = new Site("127.0.0.1")) {
            String installer = neighbour.serviceWorker();
            open("<iframe src='%s'></iframe><a href='%s' target=%s>Go</a>"
                    .formatted(
                            installer,
                            redirected ? site.redirectTo(installer + "served") : installer + "served",
                            target));
            assertTold(neighbour, "installed");

            perform(new Command.Click(the("link \"Go\"")));

            eventually(() ->
                    assertThat(labels()).contains("link \"Go\"").anyMatch(label -> label.contains("did not go to")));
            assertThat(neighbour.told).doesNotContain("ran");
        }
    }

    static String fetchedAhead(String how, String url) {
        return "<script type=speculationrules>{\"%s\": [{\"urls\": [\"%s\"]}]}</script>".formatted(how, url);
    }

    private void assertBlocked() {
        eventually(() -> assertThat(look().elements())
                .anyMatch(element ->
                        element.role() == Role.ALERT && element.name().contains(stranger.origin())));
        assertThat(stranger.requests).doesNotContain(outside);
    }
}

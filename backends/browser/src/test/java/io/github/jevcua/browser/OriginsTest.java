package io.github.jevcua.browser;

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
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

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

    private void assertBlocked() {
        eventually(() -> assertThat(look().elements())
                .anyMatch(element ->
                        element.role() == Role.ALERT && element.name().contains(stranger.origin())));
        assertThat(stranger.requests).doesNotContain(outside);
    }
}

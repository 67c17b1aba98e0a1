package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import io.github.jevcua.core.Reply;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.Snapshot;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class ReplyTest extends OnAPage {
    private static final String SAVE = "button \"Save\"";

    private Reply reply() {
        return look().reply();
    }

    private void save(String script) {
        open("<button onclick=\"%s\">Save</button><div id=out></div>".formatted(script));
        click(SAVE);
    }

    private static String answering(int status, CountDownLatch latch) {
        return site.route(exchange -> {
            try (exchange) {
                latch.await();
                exchange.sendResponseHeaders(status, -1);
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
        });
    }

    private static String answering(int status) {
        return answering(status, new CountDownLatch(0));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fetch('%s'); tell('sent')",
                "setTimeout(async () => { await fetch('/tell?sent'); await new Promise(done => setTimeout(done, 450)); fetch('%s') }, 450)",
                "const x = new XMLHttpRequest(); x.open('POST', '%s'); x.send('a'); tell('sent')"
            })
    void should_be_pending_along_a_chain_and_then_wake_with_the_refusal(String script) {
        CountDownLatch latch = new CountDownLatch(1);
        String url = answering(409, latch);
        save(script.formatted(url));
        eventually(() -> assertThat(site.requests).contains(url));
        Snapshot waiting = look();
        assertThat(waiting.reply()).isEqualTo(new Reply(true, "", false, List.of()));

        latch.countDown();

        assertThat(backend.awaitChange(window, waiting.revision(), soon())).isGreaterThan(waiting.revision());
        eventually(() -> assertThat(reply())
                .extracting(Reply::pending, Reply::refusal, Reply::passed)
                .containsExactly(false, "status 409", List.of()));
    }

    @Test
    void should_count_a_timer_until_it_is_cleared_and_forget_it_at_the_next_action() {
        open("""
                <button onclick="timer = setTimeout(() => {}, 10000)">Save</button><button>Other</button>
                <button onclick="clearTimeout(setTimeout(() => {}, 10000)); setTimeout(() => {}, 60000)">Cleared</button>""");

        click(SAVE);
        assertThat(reply().pending()).isTrue();
        click("button \"Other\"");
        assertThat(reply()).isEqualTo(Reply.NONE);
        click("button \"Cleared\"");
        eventually(() -> assertThat(reply()).isEqualTo(Reply.NONE));
    }

    @Test
    void should_not_count_streams_polls_tickers_beacons_or_images() {
        String held = site.heldBy(new CountDownLatch(1));
        String failing = answering(500);
        CountDownLatch polled = new CountDownLatch(1);
        open("""
                <button onclick="go()">Save</button><script>
                setInterval(() => fetch('%2$s'), 100);
                fetch('%3$s').then(reply => reply.text()).then(() => { fetch('%1$s?poll'); tell('polling') });
                function go() {
                  new EventSource('%1$s?events'); navigator.sendBeacon('%2$s'); new Image().src = '%2$s';
                  fetch('%2$s?ping', {mode: 'no-cors'}); setInterval(() => {}, 50);
                  (function tick() { setTimeout(tick, 100) })(); tell('clicked');
                }</script>""".formatted(held, failing, site.heldBy(polled)));

        click(SAVE);
        polled.countDown();

        assertTold(site, "clicked", "polling");
        eventually(() -> assertThat(reply()).isEqualTo(Reply.NONE));
    }

    @Test
    void should_take_a_broken_connection_for_a_refusal_unless_a_second_try_succeeds() {
        save("fetch('%s', {method: 'POST'})".formatted(site.route(exchange -> exchange.close())));
        eventually(() -> assertThat(reply().refusal()).isEqualTo("network failure"));

        CountDownLatch tries = new CountDownLatch(2);
        String flaky = site.route(exchange -> {
            tries.countDown();
            exchange.sendResponseHeaders(tries.getCount() > 0 ? 401 : 204, -1);
            exchange.close();
        });
        backend.navigate(
                window,
                site.page(
                        "<button onclick=\"fetch('%s').then(() => fetch('%<s')).then(() => tell('again'))\">Save</button>"
                                .formatted(flaky)),
                soon());
        click(SAVE);
        assertTold(site, "again");
        eventually(() -> assertThat(reply()).isEqualTo(Reply.NONE));
    }

    @Test
    void should_report_a_form_that_the_server_refuses() {
        open("<form method=post action='%s'><button>Save</button></form>".formatted(site.route(exchange -> {
            exchange.sendResponseHeaders(422, 2);
            exchange.getResponseBody().write(new byte[] {'N', 'o'});
            exchange.close();
        })));

        click(SAVE);

        eventually(() -> assertThat(reply())
                .extracting(Reply::pending, Reply::refusal, Reply::passed)
                .containsExactly(false, "status 422", List.of()));
    }

    @Test
    void should_end_with_a_form_that_takes_its_frame_to_another_site() {
        open("<form method=post target=box action='%s'><button>Save</button></form><iframe name=box></iframe>"
                .formatted(stranger.page("<p>Thanks</p>")));

        click(SAVE);

        the("text \"Thanks\"");
        eventually(() -> assertThat(reply()).isEqualTo(Reply.NONE));
    }

    @Test
    void should_report_a_request_from_a_frame_of_another_site() {
        open("<iframe src='%s'></iframe>"
                .formatted(stranger.page("<button onclick=\"fetch('/missing')\">Save</button>")));

        click(SAVE);

        eventually(() -> assertThat(reply().refusal()).isEqualTo("status 404"));
    }

    @Test
    void should_follow_a_request_that_waited_for_a_dialog() {
        save("confirm('Sure?') && fetch('%s')".formatted(answering(403)));

        click("button \"OK\"");

        eventually(() -> assertThat(reply().refusal()).isEqualTo("status 403"));
    }

    @Test
    void should_keep_messages_that_came_and_went_between_looks() {
        // Timers of one page fire in order, so the script's look comes before the end however slow the machine is.
        save("""
                setTimeout(() => { out.innerHTML = '<div class=toast-error>Name taken</div><p>Try another</p>';
                setTimeout(() => setTimeout(() => { out.innerHTML = ''; tell('gone') }, 1100)) }, 500)""");

        assertTold(site, "gone");

        assertThat(reply().passed())
                .extracting(Element::label)
                .containsExactly("alert \"Name taken\"", "text \"Try another\"");
        assertThat(reply().passed().get(0).hints().style()).contains("error");
        assertThat(reply().passed())
                .noneMatch(message -> look().find(message.id()).isPresent());
    }

    @Test
    void should_keep_a_message_and_a_refusal_when_the_page_then_leaves() {
        CountDownLatch latch = new CountDownLatch(1);
        open(
                "<button onclick=\"fetch('%s').then(() => out.textContent = 'Signed out')\">Save</button><p role=status id=out></p>"
                                .formatted(answering(401))
                        + when(latch, "location = '%s'".formatted(site.page("<h1>Sign in</h1>"))));
        click(SAVE);
        the("status \"Signed out\"");
        assertThat(reply().passed()).isEmpty();

        latch.countDown();
        the("heading \"Sign in\"");

        assertThat(reply().refusal()).isEqualTo("status 401");
        assertThat(reply().passed()).extracting(Element::label).containsExactly("status \"Signed out\"");
    }

    @Test
    void should_take_toasts_with_no_role_for_alerts_even_beside_a_modal_dialog() {
        open("""
                <div style="position:fixed;top:0;right:0">Shop header</div><div aria-hidden=true id=out></div>
                <div role=dialog aria-modal=true><button onclick="out.innerHTML = toasts.innerHTML">Save</button></div>
                <template id=toasts><div style="position:fixed;bottom:0">Nicht gespeichert <button>×</button></div>
                <div class=snackbar><span>Removed</span></div><p role=status>Two left</p><p class=tag-error>Overdue</p></template>""");

        click(SAVE);

        assertThat(labels())
                .contains(
                        "text \"Shop header\"",
                        "alert \"Nicht gespeichert\"",
                        "alert \"Removed\"",
                        "status \"Two left\"",
                        "text \"Overdue\"");
    }

    @Test
    void should_show_the_browsers_bubble_for_a_form_that_it_did_not_submit() {
        open("""
                <form onsubmit="tell('sent'); return false"><input aria-label=Code pattern="[0-9]+" oninput="this.checkValidity()">
                <button>Save</button></form>""");
        type("text field \"Code\"", "x");
        assertThat(look().elements()).noneMatch(element -> element.role() == Role.ALERT);

        click(SAVE);
        assertThat(look().elements())
                .filteredOn(element -> element.role() == Role.ALERT)
                .singleElement()
                .satisfies(bubble -> {
                    assertThat(bubble.name()).isNotEmpty();
                    assertThat(bubble.description()).isEqualTo("Code");
                });

        type("text field \"Code\"", "7");
        click(SAVE);
        assertTold(site, "sent");
        assertThat(look().elements()).noneMatch(element -> element.role() == Role.ALERT);
    }

    @Test
    void should_leave_timers_and_requests_as_the_page_knows_them() {
        save("""
                onunhandledrejection = event => tell(event.reason.name); fetch('http://[');
                setTimeout(function (a, b) { 'use strict'; tell([a, b, this === window].join()) }, 0, 1, 2); setTimeout('tell(`text`)');
                tell([setTimeout.name, fetch.length, /native code/.test(fetch)].join())""");

        assertTold(site, "TypeError", "1,2,true", "text", "setTimeout,1,true");
    }
}

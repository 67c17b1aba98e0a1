package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An action returns once what it started is done, so the very next look has the result. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class RestTest extends OnAPage {
    private static final String PAGE = """
            <style>#out { transition: opacity .15s } .faint { opacity: .5 }</style>
            <button onclick="go()">Go</button><p id=out>Ready</p>
            <script>const done = () => out.textContent = 'Done'; function go() { out.textContent = 'Begun'; %s }</script>""";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "setTimeout(done, 90)",
                "setTimeout(() => setTimeout(() => requestAnimationFrame(done), 60), 60)",
                "let left = 12; (function step() { left-- ? requestAnimationFrame(step) : done() })()",
                "const line = new MessageChannel(); let left = 20; line.port2.onmessage = () => left-- ? line.port1.postMessage(0) : done(); line.port1.postMessage(0)",
                "fetch('/tell?asked').then(reply => reply.arrayBuffer()).then(() => setTimeout(done, 40))",
                "out.ontransitionend = done; out.className = 'faint'",
                "out.animate({translate: '20px'}, 200).onfinish = done",
                "onhashchange = done; location.hash = 'next'",
                "const worker = new Worker('data:text/javascript,onmessage = () => postMessage(0)'); worker.onmessage = done; worker.postMessage(0)",
                "document.head.append(Object.assign(document.createElement('script'), {src: '/missing.js', onerror: done}))"
            })
    void should_return_once_what_the_click_started_is_done(String script) {
        open(PAGE.formatted(script));

        click("button \"Go\"");

        assertThat(labels()).contains("text \"Done\"");
    }

    @Test
    void should_leave_a_longer_timer_to_the_verdict() {
        open(PAGE.formatted("setTimeout(done, 900); setTimeout(() => out.textContent = 'Cleared', 9000)"));

        click("button \"Go\"");

        assertThat(look().reply().pending()).isTrue();
        assertThat(backend.observeAfresh(window, soon()).elements())
                .extracting(Element::name)
                .contains("Done");
    }

    @Test
    void should_wait_for_what_a_new_page_draws_after_it_has_loaded() {
        open(
                "<p id=out></p><script>onload = () => setTimeout(() => requestAnimationFrame(() => out.textContent = 'Done'), 80)</script>");

        assertThat(labels()).contains("text \"Done\"");
    }
}

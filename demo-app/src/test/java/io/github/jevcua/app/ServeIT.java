package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.app.serve.Chromium;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.Keys;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The supervision page in real Chromium, watching a real app. */
@EnabledOnOs(OS.LINUX)
class ServeIT extends OnASandbox {
    private static final String MARKUP = "<img src=x onerror=document.title=1><b>Send</b>";

    @TempDir
    Path downloads;

    private URI address;
    private ChromeDriver browser;

    @BeforeEach
    void serve() throws Exception {
        Process server = owned(Jev.builder(sandbox.environment(), "serve", "--allow", "zenity")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start());
        address = URI.create(server.inputReader().readLine());
    }

    @AfterEach
    void closeBrowser() {
        if (browser != null) {
            browser.quit();
        }
    }

    @Test
    void should_start_watch_approve_pause_and_stop_with_markup_kept_as_text() throws Exception {
        Process form = zenity("Invitation", "--entry", "--text=Guest", "--ok-label=" + MARKUP);
        openPage();
        find("app").sendKeys("zenity");
        find("open").click();
        until(() ->
                find("elements").getText().contains(MARKUP) && find("picture").isDisplayed());
        find("elements").sendKeys(Keys.END, Keys.ENTER);
        until(() -> find("marker").isDisplayed());

        find("goal").sendKeys("Enter the guest, then press \"" + MARKUP + "\"");
        find("verify").sendKeys("The dialog is closed");
        find("inputs").sendKeys("guest=Ada");
        find("run").click();
        until(() -> find("question-action").getText().contains(MARKUP));
        assertThat(find("question-stakes").getText()).contains("Guest");
        answer("decline");
        until(() ->
                find("log").getText().contains("You declined") && find("run").isEnabled());
        assertThat(form.isAlive()).isTrue();

        find("run").click();
        until(() -> find("question").isDisplayed());
        find("take-over").click();
        answer("approve");
        until(() -> find("phase").getText().equals("taken over"));
        assertThat(form.isAlive()).isTrue();
        find("resume").click();
        assertThat(form.inputReader().readLine()).isEqualTo("Ada");
        until(() -> find("log").getText().contains("Done, after"));

        browser.findElement(By.cssSelector(".run:last-child .trace-page")).click();
        until(() -> Stream.of(downloads.toFile().list()).anyMatch(name -> name.endsWith(".html")));
        assertThat(downloads.toFile().listFiles((folder, name) -> name.endsWith(".html"))[0])
                .content()
                .contains("&lt;b&gt;Send")
                .doesNotContain("<img");
        find("stop").click();
        until(() -> find("phase").getText().equals("stopped"));
        assertThat(browser.getTitle()).isEqualTo("jev");
        assertThat(browser.findElements(By.cssSelector("main b, img:not(#picture)")))
                .isEmpty();
    }

    @Test
    void should_take_no_click_that_comes_as_a_question_appears() throws Exception {
        Process form = zenity("Invitation", "--question", "--text=Invite Ada?", "--ok-label=Send");
        openPage();
        // In the page, so that the click comes at once however slow the machine is.
        browser.executeScript("""
                const approve = document.getElementById('approve');
                new MutationObserver(() => approve.click())
                    .observe(document.getElementById('question-action'), { childList: true });""");
        find("app").sendKeys("zenity");
        find("goal").sendKeys("Click Send");
        find("verify").sendKeys("The dialog is closed");
        find("run").click();
        until(() -> find("question").isDisplayed());

        answer("decline");

        until(() -> find("log").getText().contains("You declined"));
        assertThat(form.isAlive()).isTrue();
    }

    @Test
    void should_explain_a_covered_window_and_raise_it() throws Exception {
        zenity("Invitation", "--info", "--text=Invite Ada");
        openPage();
        find("app").sendKeys("zenity");
        find("open").click();
        until(() -> find("picture").isDisplayed());
        assertThat(find("raise").isDisplayed()).isFalse();

        zenity("Cover", "--info", "--text=In the way", "--width=600", "--height=400");
        until(() -> find("window-note").getText().contains("Another window covers"));
        find("pause").click();
        find("raise").click();

        until(() -> !find("window-note").isDisplayed() && find("picture").isDisplayed());
        assertThat(find("title").getText()).isEqualTo("Invitation");
    }

    @Test
    void should_refuse_a_request_without_the_token_or_from_elsewhere() throws Exception {
        String host = "Host: " + address.getAuthority() + "\r\n";
        String token = "Authorization: Bearer " + address.getFragment() + "\r\n";

        assertThat(status(host + token)).contains("200");
        assertThat(status(host)).contains("401");
        assertThat(status(host + "Authorization: Bearer wrong\r\n")).contains("401");
        assertThat(status("Host: rebound.example:" + address.getPort() + "\r\n" + token))
                .contains("403");
        assertThat(status(host + token + "Origin: http://other.example\r\n")).contains("403");
    }

    private String status(String headers) throws IOException {
        try (Socket socket = new Socket(address.getHost(), address.getPort())) {
            socket.getOutputStream()
                    .write(("POST /api/pause HTTP/1.1\r\n" + headers + "Content-Length: 0\r\n\r\n")
                            .getBytes(StandardCharsets.UTF_8));
            return new BufferedReader(new InputStreamReader(socket.getInputStream(), StandardCharsets.UTF_8))
                    .readLine();
        }
    }

    private void openPage() {
        browser = Chromium.start(downloads);
        browser.get(address.toString());
        // The form cannot be sent until the server has said how many actions it allows.
        until(() -> find("phase").getText().equals("idle"));
    }

    private void answer(String choice) {
        until(() -> "false".equals(find(choice).getDomAttribute("aria-disabled")));
        find(choice).click();
    }

    private WebElement find(String id) {
        return browser.findElement(By.id(id));
    }

    private void until(Callable<Boolean> condition) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .pollInSameThread()
                .untilAsserted(() -> assertThat(condition.call())
                        .as(() -> browser.findElement(By.tagName("body")).getText())
                        .isTrue());
    }
}

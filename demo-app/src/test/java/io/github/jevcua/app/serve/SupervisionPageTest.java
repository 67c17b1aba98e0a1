package io.github.jevcua.app.serve;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.backend.Capture;
import io.github.jevcua.core.backend.DesktopBackend;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Traces;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import io.github.jevcua.testkit.ScriptedPolicy;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.StaleElementReferenceException;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;

/** The supervision page in real Chromium, over a desktop in memory. */
@Tag("desktop")
@EnabledOnOs(OS.LINUX)
class SupervisionPageTest {
    @TempDir
    static Path downloads;

    private static ChromeDriver browser;

    private final FakeDesktop desktop = new FakeDesktop();
    private final ScriptedPolicy policy = new ScriptedPolicy();
    private final CompletableFuture<Boolean> released = new CompletableFuture<>();
    private final FakeControl notes = desktop.open("Notes", "Shopping");
    private final FakeControl note = notes.field("Note");
    private final FakeControl counter = desktop.open("Counter", "Tally");
    private Supervisor supervisor;
    private SupervisionServer server;

    @BeforeAll
    static void startBrowser() {
        browser = Chromium.start(downloads);
    }

    @AfterAll
    static void endBrowser() {
        browser.quit();
    }

    @BeforeEach
    void serve(@TempDir Path folder) throws IOException {
        notes.button("Add").onClick(() -> notes.label("Added"));
        notes.button("Delete").onClick(notes::remove);
        counter.button("More").onClick(() -> counter.label("Counted"));
        desktop.install("Clock", window -> window.label("Noon"));
        Traces traces = Traces.in(folder).build();
        supervisor = new Supervisor(
                JevRuntime.builder()
                        .backend(withPictures(desktop))
                        .policy(policy)
                        .allowApps("Notes", "Counter", "Clock")
                        .listener(traces),
                40);
        server = new SupervisionServer(0, supervisor, traces);
        resize(1400);
        browser.get(server.address());
        untilShown("phase", "idle");
    }

    @AfterEach
    void endServer() {
        supervisor.stop();
        released.complete(true);
        browser.get("about:blank");
        Awaitility.await().until(() -> !supervisor.status(0, Duration.ZERO).running());
        server.close();
    }

    @Test
    void should_give_a_second_click_to_no_later_question() {
        notes.button("Send").onClick(() -> notes.label("Sent"));
        policy.click("Send").click("Delete");
        run("Notes", "The window is closed");
        untilShown("question-action", "Send");
        assertThat(browser.switchTo().activeElement()).isEqualTo(find("question"));
        // In the page, so that the click comes at once however slow the machine is.
        browser.executeScript("""
                new MutationObserver(() => document.getElementById('approve').click())
                    .observe(document.getElementById('question-action'), { childList: true });""");

        answer("approve");
        untilShown("question-action", "Delete");
        answer("decline");

        untilShown("log", "You declined");
        assertThat(desktop.performed()).hasSize(1);
        assertThat(all(".fate")).extracting(WebElement::getText).containsExactly("sent", "not sent");
    }

    @Test
    void should_show_the_window_as_it_is_after_a_stop_and_stay_in_it() {
        policy.type("Note", "note").click("Delete");
        fill("inputs", "note=Eggs");
        run("Notes", "The window is closed");
        untilShown("question-action", "Delete");
        find("stop").click();
        untilShown("log", "You stopped the run");
        assertThat(find("log").getText()).doesNotContain("NEEDS_AGENT", "Do not retry");

        notes.label("Changed by hand");
        untilShown("elements", "Changed by hand");
        desktop.open("Counter", "In front").field("Note");
        fill("inputs", " note = Buy milk ");
        run("", "The Note field shows Buy milk");

        until(() -> "Buy milk".equals(note.value()));
    }

    @Test
    void should_show_a_closed_window_as_closed() {
        policy.click("Delete").complete();
        run("Notes", "The window is closed");
        until(() -> find("picture").isDisplayed());
        answer("approve");
        untilShown("window-note", "has closed");
        assertThat(find("picture").isDisplayed()).isFalse();
        assertThat(find("elements").getText()).isEmpty();
    }

    @Test
    void should_lose_nothing_to_a_reload_in_mid_run() {
        open("Notes", "Shopping");
        policy.click("Add").whileDeciding(released::join);
        run("Notes", "Added is shown");
        untilShown("window-note", "The run is using the window");

        browser.navigate().refresh();

        untilShown("elements", "Delete");
        untilShown("log", "Do the job");
        assertThat(find("picture").isDisplayed()).isTrue();
        assertThat(find("verify").getDomProperty("value")).isEqualTo("Added is shown");
    }

    @Test
    void should_not_picture_one_app_through_a_run_in_another() {
        open("Notes", "Shopping");
        policy.click("More").whileDeciding(released::join);

        run("Counter", "Counted is shown");

        untilShown("window-note", "The run is using the window. Pause");
        assertThat(find("picture").isDisplayed()).isFalse();
    }

    @Test
    void should_keep_stop_in_reach_and_the_cards_apart_at_any_width() {
        notes.name("W".repeat(120));
        policy.click("Add").click("Delete");
        run("Notes", "The window is closed");
        until(() -> find("question").isDisplayed() && find("picture").isDisplayed());

        for (int width : List.of(390, 800, 1400)) {
            resize(width);
            assertThat(browser.executeScript("""
                            const faults = [];
                            const root = document.documentElement;
                            if (root.scrollWidth > root.clientWidth) faults.push('scrolls sideways');
                            const cards = [...document.querySelectorAll('.card')].map((card) => card.getBoundingClientRect());
                            cards.forEach((a, i) => cards.slice(0, i).forEach((b) => {
                              if (a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom) faults.push('overlap');
                            }));
                            for (const y of [root.scrollHeight, 0]) {
                              scrollTo(0, y);
                              for (const id of ['stop', 'approve']) {
                                const at = document.getElementById(id).getBoundingClientRect();
                                if (document.elementFromPoint(at.x + 9, at.y + 9)?.id !== id) faults.push(id);
                              }
                            }
                            return faults.join();""")).as("at %d px", width).isEqualTo("");
        }
    }

    @Test
    void should_connect_when_the_token_is_added_to_the_address() {
        browser.executeScript("sessionStorage.clear()");
        browser.navigate().refresh();
        untilShown("connection", "token is missing");

        browser.get(server.address());

        untilShown("phase", "idle");
        assertThat(find("connection").isDisplayed()).isFalse();
    }

    @Test
    void should_try_again_when_a_status_request_fails() {
        open("Clock", "Clock");
        browser.executeCdpCommand("Network.enable", Map.of());
        browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*/api/status/*")));
        try {
            find("pause").click();
            untilShown("connection", "Trying again");
        } finally {
            browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of()));
        }

        untilShown("phase", "paused");
        assertThat(find("connection").isDisplayed()).isFalse();
        assertThat(all(".run li")).hasSize(1);
    }

    @Test
    void should_offer_an_earlier_runs_trace_with_its_pause_and_declined_step() throws IOException {
        policy.click("Delete");
        run("Notes", "The window is closed");
        untilShown("question-action", "Delete");
        find("pause").click();
        until(() -> find("resume").isEnabled());
        find("resume").click();
        answer("decline");
        untilShown("log", "You declined");
        open("Clock", "Clock");
        until(() -> all(".run").size() == 2);

        all(".trace-page").get(0).click();

        Path trace = downloads.resolve("trace-" + all(".run").get(0).getDomAttribute("data-trace") + ".html");
        until(() -> Files.exists(trace) && Files.readString(trace).contains("</html>"));
        assertThat(Files.readString(trace))
                .containsSubsequence("<b>Paused", "<b>CLICK</b> button \"Delete\"", "<td>declined<td>NOT_SENT");
    }

    @Test
    void should_show_the_budget_and_keep_to_the_one_that_is_set() {
        assertThat(find("budget").getDomProperty("value")).isEqualTo("40");
        policy.click("Add").type("Note", "note");
        fill("inputs", "note = Eggs");
        fill("budget", "1");

        run("Notes", "The Note field shows Eggs");

        untilShown("log", "Out of actions, after 1 action");
        assertThat(desktop.performed()).hasSize(1);
    }

    private static DesktopBackend withPictures(FakeDesktop desktop) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(900, 600, BufferedImage.TYPE_BYTE_GRAY), "png", png);
        Capture picture = new Capture(png.toByteArray(), new Bounds(0, 0, 900, 600));
        return (DesktopBackend) Proxy.newProxyInstance(
                DesktopBackend.class.getClassLoader(),
                new Class<?>[] {DesktopBackend.class},
                (proxy, method, given) -> {
                    try {
                        return method.getName().equals("capture") ? picture : method.invoke(desktop, given);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private static void resize(int width) {
        browser.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", 850, "deviceScaleFactor", 1, "mobile", false));
    }

    private static void open(String app, String title) {
        fill("app", app);
        until(() -> find("open").isEnabled());
        find("open").click();
        untilShown("title", title);
    }

    private static void run(String app, String criterion) {
        fill("app", app);
        fill("goal", "Do the job");
        fill("verify", criterion);
        until(() -> find("run").isEnabled());
        find("run").click();
    }

    private static void fill(String id, String text) {
        // At one stroke, since typing key by key would take most of the tests' time.
        browser.executeScript(
                "const field = document.getElementById(arguments[0]); field.focus(); field.select();"
                        + " document.execCommand('insertText', false, arguments[1])",
                id,
                text);
    }

    private static void answer(String choice) {
        until(() -> find(choice).isDisplayed() && "false".equals(find(choice).getDomAttribute("aria-disabled")));
        find(choice).click();
    }

    private static WebElement find(String id) {
        return browser.findElement(By.id(id));
    }

    private static List<WebElement> all(String selector) {
        return browser.findElements(By.cssSelector(selector));
    }

    private static void untilShown(String id, String text) {
        until(() -> find(id).getText().contains(text));
    }

    private static void until(Callable<Boolean> condition) {
        Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInSameThread()
                .ignoreException(StaleElementReferenceException.class)
                .untilAsserted(() -> assertThat(condition.call())
                        .as(() -> browser.findElement(By.tagName("body")).getText())
                        .isTrue());
    }
}

package io.github.jevcua.browser.internal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.jevcua.browser.internal.cdp.ChromeInstallation;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.backend.Command;
import io.github.jevcua.core.backend.WindowRef;
import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import io.github.jevcua.runtime.AvailableApp;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.testkit.FakeControl;
import io.github.jevcua.testkit.FakeDesktop;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** A browser that the test starts, as a user would their own. */
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class AttachTest {
    @Test
    void should_use_the_users_open_tab_go_to_a_desktop_app_and_back_and_leave_the_browser_open() throws Exception {
        Path profile = Files.createTempDirectory(Path.of("target"), "profile").toAbsolutePath();
        try (Site site = new Site("127.0.0.1");
                Site other = new Site("localhost")) {
            String url = site.page(
                    "<button onclick=\"tell(++out.value); note.textContent = 'Count ' + out.value\">Add</button>"
                            + "<input id=out hidden value=0><p id=note></p><script>tell('loaded')</script>");
            String elsewhere = other.page("<script>tell('free')</script>");
            CountDownLatch attached = new CountDownLatch(1);
            String usersOwn = other.page("<title>Private</title><img src='%s' onerror=\"location = '%s'\">"
                    .formatted(other.heldBy(attached), elsewhere));
            Process chrome = start(profile, url);
            try {
                OnAPage.assertTold(site, "loaded");
                String endpoint = endpointOf(profile);
                HttpClient.newHttpClient()
                        .send(
                                HttpRequest.newBuilder(URI.create(endpoint + "/json/new?" + usersOwn))
                                        .PUT(HttpRequest.BodyPublishers.noBody())
                                        .build(),
                                HttpResponse.BodyHandlers.discarding());
                OnAPage.eventually(() -> assertThat(other.requests).contains(usersOwn));
                FakeDesktop desktop = new FakeDesktop();
                FakeControl notes = desktop.open("Notes", "Notes");
                notes.button("Save").onClick(() -> notes.label("Saved"));

                try (JevRuntime jev = JevRuntime.builder()
                        .decider("local")
                        .backend(desktop)
                        .allowApps("Notes")
                        .allowOrigins(site.origin())
                        .browser(BrowserOptions.builder().attachTo(endpoint).build())
                        .build()) {
                    Session session = jev.open(SessionOptions.defaults());
                    RuntimeTest.assertComplete(session.run(RuntimeTest.at(url, "Press Add", "\"Count 1\" is shown")
                            .build()));
                    RuntimeTest.assertComplete(session.run(Subtask.builder()
                            .app(AppSpec.named("Notes"))
                            .goal("Press Save")
                            .verify("\"Saved\" is shown")
                            .build()));
                    RuntimeTest.assertComplete(session.run(RuntimeTest.at(url, "Press Add", "\"Count 2\" is shown")
                            .build()));
                    attached.countDown();

                    OnAPage.assertTold(other, "free");
                    assertThat(jev.apps()).extracting(AvailableApp::name).containsExactly("Notes", site.origin());
                }

                OnAPage.assertTold(site, "loaded", "1", "2");
                assertThat(chrome.isAlive()).isTrue();
            } finally {
                end(chrome);
            }
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void should_find_the_everyday_browser_by_its_profile() throws Exception {
        Path config = Files.createTempDirectory(Path.of("target"), "config").toAbsolutePath();
        Path profile = config.resolve("chromium");
        Map<String, String> environment = Map.of("XDG_CONFIG_HOME", config.toString(), "HOME", config.toString());
        try (Site site = new Site("127.0.0.1")) {
            Function<String, List<WindowRef>> tabsAt = endpoint -> {
                BrowserOptions options =
                        BrowserOptions.builder().attachTo(endpoint).build();
                try (PageBackend backend =
                        new ChromeProvider().open(options, site.origin()::equals, SignIns.NONE, environment)) {
                    return backend.windows(OnAPage.soon());
                }
            };
            assertThatThrownBy(() -> tabsAt.apply("everyday"))
                    .hasMessageContaining("chrome://inspect/#remote-debugging");
            Process chrome = start(profile, site.page("<script>tell('loaded')</script>"));
            try {
                OnAPage.assertTold(site, "loaded");
                endpointOf(profile);

                assertThat(tabsAt.apply("Everyday")).hasSize(1);
                assertThat(tabsAt.apply(profile.toString())).hasSize(1);
            } finally {
                end(chrome);
            }
        }
    }

    @Test
    void should_run_no_disallowed_page_from_the_history_a_prefetch_or_a_service_worker_of_the_users_tab()
            throws Exception {
        Path profile = Files.createTempDirectory(Path.of("target"), "profile").toAbsolutePath();
        try (Site site = new Site("127.0.0.1");
                Site other = new Site("localhost")) {
            String installer = other.serviceWorker();
            String ahead = other.page("<script>tell('ran')</script>");
            String refusing = site.route(exchange -> {
                exchange.sendResponseHeaders(409, -1);
                exchange.close();
            });
            String url =
                    site.page("""
                    <button onclick="held('%s')">Save</button><button onclick="history.back(); tell('went')">Back</button>
                    <a href="%s">Ahead</a><a href="%sserved">Served</a><a href="%<sserved" target=_blank>Apart</a>
                    <script>const held = fetch.bind(window); tell('loaded')</script>""".formatted(refusing, ahead, installer) + OriginsTest.fetchedAhead("prefetch", ahead));
            CountDownLatch installed = new CountDownLatch(1);
            String earlier = other.page("""
                    <iframe src="%s"></iframe><script>onpageshow = event => event.persisted && tell('ran');
                    onload = () => fetch('%s').then(reply => reply.text()).then(() => location = '%s')</script>""".formatted(installer, other.heldBy(installed), url));
            Process chrome = start(profile, earlier);
            try {
                OnAPage.assertTold(other, "installed");
                installed.countDown();
                OnAPage.assertTold(site, "loaded");
                OnAPage.eventually(() -> assertThat(other.requests).contains(ahead));
                BrowserOptions options =
                        BrowserOptions.builder().attachTo(endpointOf(profile)).build();
                try (PageBackend backend =
                        new ChromeProvider().open(options, site.origin()::equals, SignIns.NONE, System.getenv())) {
                    WindowRef tab = backend.launch(backend.resolve(url, OnAPage.soon()), OnAPage.soon());

                    click(backend, tab, "Save");
                    OnAPage.eventually(() -> assertThat(
                                    backend.observe(tab, OnAPage.soon()).reply().refusal())
                            .isEqualTo("status 409"));
                    click(backend, tab, "Back");
                    OnAPage.eventually(() -> assertThat(site.told).contains("went"));
                    for (String link : List.of("Ahead", "Served", "Apart")) {
                        click(backend, tab, link);
                        OnAPage.eventually(() -> assertThat(
                                        backend.observe(tab, OnAPage.soon()).elements())
                                .extracting(Element::name)
                                .contains(link)
                                .anyMatch(name -> name.contains("did not go to")));
                        assertThat(other.told).as(link).containsExactly("installed");
                    }
                }
            } finally {
                end(chrome);
            }
        }
    }

    private static void click(PageBackend backend, WindowRef tab, String name) {
        Element control = backend.observe(tab, OnAPage.soon()).elements().stream()
                .filter(element -> element.name().equals(name))
                .findFirst()
                .orElseThrow();
        backend.perform(tab, new Command.Click(control), OnAPage.soon());
    }

    private static String endpointOf(Path profile) throws IOException {
        return "http://127.0.0.1:"
                + Files.readAllLines(profile.resolve("DevToolsActivePort")).get(0);
    }

    private static void end(Process chrome) throws InterruptedException {
        List<ProcessHandle> all = Stream.concat(Stream.of(chrome.toHandle()), chrome.descendants())
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        chrome.waitFor();
    }

    private static Process start(Path profile, String url) throws IOException {
        List<String> command = new ArrayList<>(Site.offlineArguments());
        command.add(
                0,
                new ChromeInstallation(BrowserOptions.defaults(), System.getenv())
                        .executable()
                        .orElseThrow()
                        .toString());
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.addAll(List.of("--headless", "--remote-debugging-port=0", "--user-data-dir=" + profile, url));
        return new ProcessBuilder(command)
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start();
    }
}

package io.github.jevcua.ocr.internal;

import static io.github.jevcua.core.Instruction.check;
import static io.github.jevcua.core.Instruction.choose;
import static io.github.jevcua.core.Instruction.click;
import static io.github.jevcua.core.Instruction.doubleClick;
import static io.github.jevcua.core.Instruction.drag;
import static io.github.jevcua.core.Instruction.insert;
import static io.github.jevcua.core.Instruction.menu;
import static io.github.jevcua.core.Instruction.press;
import static io.github.jevcua.core.Instruction.rightClick;
import static io.github.jevcua.core.Instruction.selectText;
import static io.github.jevcua.core.Instruction.set;
import static io.github.jevcua.core.Instruction.waitFor;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Instruction;
import io.github.jevcua.core.Modifier;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.backend.support.Waits;
import io.github.jevcua.runtime.Access;
import io.github.jevcua.runtime.JevRuntime;
import io.github.jevcua.runtime.RunOptions;
import io.github.jevcua.runtime.Session;
import io.github.jevcua.runtime.SessionOptions;
import io.github.jevcua.sandbox.Sandbox;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** Whole jobs in office apps, as typed steps, judged by the files that they leave. */
@EnabledOnOs(OS.LINUX)
@Timeout(240)
@Tag("desktop")
class OfficeJobsTest {
    private final Sandbox sandbox =
            Sandbox.builder().environment("GNOME_ACCESSIBILITY", "1").start();
    private final Path home = sandbox.home();
    private final JevRuntime jev = JevRuntime.builder()
            .environment(Map.of())
            .desktop(sandbox.environment())
            .decider("local")
            .access(Access.ALL)
            .allowLaunchArguments(true)
            .allowApps("thunar", "gnumeric", "LibreOffice Writer", "soffice", "firefox-esr")
            .build();
    private final Session session = jev.open(SessionOptions.defaults());

    @AfterEach
    void stop() {
        jev.close();
        sandbox.close();
    }

    private void launch(String command) {
        session.outline(AppSpec.launching(command), "", 0, RunOptions.defaults());
    }

    private SubtaskResult run(Subtask.Builder subtask) {
        SubtaskResult result = session.run(subtask.goal("Do the job").build());
        assertThat(result.complete())
                .as("%s%n%s", result.reason(), result.outline())
                .isTrue();
        return result;
    }

    private void run(String criterion, Instruction... steps) {
        run(Subtask.builder().verify(criterion).steps(List.of(steps)));
    }

    @Test
    void should_rename_a_file_and_move_two_in_an_icon_view() throws IOException {
        Path archive = Files.createDirectories(home.resolve("papers/Archive"));
        for (String name : List.of("budget.txt", "notes.txt", "report.txt", "summary.txt")) {
            Files.writeString(archive.resolveSibling(name), name);
        }
        launch("thunar " + archive.getParent());

        run(
                "\"minutes.txt\" is shown",
                waitFor("notes.txt"),
                rightClick("notes.txt"),
                click("Rename"),
                set("Enter the new name", "minutes.txt"),
                press("ENTER"));
        run(
                "The title contains \"Archive\"",
                click("budget.txt"),
                click("report.txt").holding(Modifier.CTRL),
                drag("budget.txt", "Archive"),
                doubleClick("Archive"),
                waitFor("report.txt"));

        assertThat(archive.toFile().list()).containsExactlyInAnyOrder("budget.txt", "report.txt");
        assertThat(archive.getParent().toFile().list())
                .containsExactlyInAnyOrder("Archive", "minutes.txt", "summary.txt");
        assertThat(archive.resolveSibling("minutes.txt")).hasContent("notes.txt");
    }

    @Test
    void should_enter_five_values_and_a_sum_in_a_grid_that_has_no_tree() throws IOException {
        Path book = home.resolve("sums.gnumeric");
        launch("gnumeric");

        run("\"Sum = 39\" is shown", insert("", "3\n5\n7\n11\n13\n=SUM(A1:A5)\n"), press("ARROW_UP"));
        run(
                "The title contains \"sums.gnumeric\"",
                menu("File > Save As"),
                set("Name", book.toString()),
                click("Save"));

        try (InputStream saved = new GZIPInputStream(Files.newInputStream(book))) {
            assertThat(Pattern.compile("<gnm:Cell [^>]*>([^<]*)")
                            .matcher(new String(saved.readAllBytes(), UTF_8))
                            .results()
                            .map(cell -> cell.group(1)))
                    .containsExactly("3", "5", "7", "11", "13", "=sum(A1:A5)");
        }
    }

    @Test
    void should_open_a_document_replace_a_word_make_another_bold_and_save() throws IOException {
        Path letter = Files.writeString(home.resolve("letter.fodt"), """
                <?xml version="1.0" encoding="UTF-8"?>
                <office:document xmlns:office="urn:oasis:names:tc:opendocument:xmlns:office:1.0"
                  xmlns:text="urn:oasis:names:tc:opendocument:xmlns:text:1.0" office:version="1.3"
                  office:mimetype="application/vnd.oasis.opendocument.text"><office:body><office:text>
                <text:p>Dear Sam</text:p><text:p>We meet on Monday in the small room.</text:p>
                </office:text></office:body></office:document>""");
        withoutTips();
        launch("LibreOffice Writer");

        run("The title contains \"letter.fodt\"", menu("File > Open"), doubleClick("letter.fodt"), waitFor("Dear Sam"));
        run(
                "The document contains \"Tuesday\"",
                selectText("", "Monday"),
                insert("", "Tuesday"),
                selectText("", "small"),
                click("Bold"),
                press("MOD+S"));

        assertThat(Waits.poll(
                        () -> read(letter).matches("(?s).*Tuesday.*</office:document>\\s*"),
                        OcrWindow.FRAME,
                        Deadline.after(Duration.ofSeconds(30))))
                .isTrue();
        String saved = read(letter);
        assertThat(saved.replaceAll("<[^>]*>", "")).contains("Dear Sam", "We meet on Tuesday in the small room.");
        Matcher style =
                Pattern.compile("<text:span text:style-name=\"(\\w+)\">small<").matcher(saved);
        assertThat(style.find()).isTrue();
        assertThat(saved)
                .containsPattern("style:name=\"" + style.group(1)
                        + "\"[^>]*>\\s*<style:text-properties[^>]*fo:font-weight=\"bold\"");
    }

    @Test
    void should_read_500_rows_from_a_sheet() throws IOException {
        List<List<String>> rows = IntStream.rangeClosed(1, 500)
                .mapToObj(row -> List.of("item " + row, String.valueOf(row * 7)))
                .toList();
        Path sheet = Files.write(
                home.resolve("stock.csv"),
                rows.stream().map(row -> String.join(",", row)).toList());
        withoutTips();
        launch("soffice --calc --infilter=CSV:44,34,76 " + sheet);

        SubtaskResult result = run(Subtask.builder()
                .steps(List.of(waitFor("item 1")))
                .verify("The title contains \"stock.csv\"")
                .read("first", "rows 1 to 200 of the table")
                .read("second", "rows 201 to 400 of the table")
                .read("third", "rows 401 to 500 of the table"));

        assertThat(result.values().values().stream().flatMap(value -> ((Value.Rows) value).rows().stream()))
                .isEqualTo(rows);
    }

    @Test
    void should_fill_in_a_form_with_a_select_in_firefox() throws IOException {
        List<String> received = new CopyOnWriteArrayList<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/form", exchange -> {
            String query = exchange.getRequestURI().getQuery();
            Optional.ofNullable(query).ifPresent(received::add);
            byte[] page = (query != null ? "<h1>Request saved</h1>" : """
                    <title>Request</title><form><label>Full name <input name=name></label>
                    <label>Team <select name=team><option>Sales<option disabled>Support<option>Legal</select></label>
                    <label><input type=checkbox name=urgent> Urgent</label><button>Save request</button></form>""").getBytes(UTF_8);
            exchange.getResponseHeaders().add("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
            exchange.close();
        });
        server.start();
        try {
            int port = server.getAddress().getPort();
            // Whatever Firefox asks of its makers goes to this server as its proxy, and no further.
            Path profile = Files.createDirectory(home.resolve("profile"));
            Files.write(
                    profile.resolve("user.js"),
                    Stream.of(
                                    "'network.proxy.type', 1",
                                    "'network.proxy.http', '127.0.0.1'",
                                    "'network.proxy.http_port', " + port,
                                    "'network.proxy.ssl', '127.0.0.1'",
                                    "'network.proxy.ssl_port', " + port,
                                    "'network.proxy.failover_direct', false",
                                    "'network.proxy.allow_bypass', false",
                                    "'network.dns.disabled', true",
                                    "'browser.aboutwelcome.enabled', false",
                                    "'browser.preonboarding.enabled', false",
                                    "'browser.shell.checkDefaultBrowser', false",
                                    "'datareporting.policy.dataSubmissionEnabled', false",
                                    "'termsofuse.bypassNotification', true")
                            .map(setting -> "user_pref(" + setting.replace('\'', '"') + ");")
                            .toList());
            launch("firefox-esr --profile " + profile + " http://127.0.0.1:" + port + "/form");

            run(
                    "\"Request saved\" is shown",
                    waitFor("Full name"),
                    set("Full name", "Zoë"),
                    choose("Team", "Legal"),
                    check("Urgent"),
                    click("Save request"));
        } finally {
            server.stop(0);
        }
        assertThat(received).containsExactly("name=Zoë&team=Legal&urgent=on");
    }

    private void withoutTips() throws IOException {
        Path settings = Files.createDirectories(home.resolve(".config/libreoffice/4/user"))
                .resolve("registrymodifications.xcu");
        Files.writeString(settings, """
                <oor:items xmlns:oor="http://openoffice.org/2001/registry">
                <item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
                </oor:items>""");
    }

    private static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException beingWritten) {
            return "";
        }
    }
}

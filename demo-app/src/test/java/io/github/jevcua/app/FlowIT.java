package io.github.jevcua.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The manual's flow from a real Calc sheet to a real page, judged by what the page's server received. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs a private Linux desktop.")
class FlowIT extends OnASandbox {
    private static final String FORM = """
            <!doctype html><title>Members</title>
            <form onsubmit="event.preventDefault(); note.textContent = 'Saving…';
                fetch('/', {method: 'POST', body: who.value + ',' + zip.value})
                  .then(() => { note.textContent = 'Added ' + who.value; this.reset(); })">
            <label>Name <input id=who></label> <label>Postcode <input id=zip></label> <button>Add</button>
            </form><p id=note role=status>""";

    private final List<String> received = new CopyOnWriteArrayList<>();
    private final CompletableFuture<Process> firstRun = new CompletableFuture<>();

    @Test
    void should_enter_no_row_twice_when_killed_at_row_17(@TempDir Path state) throws Exception {
        List<String> rows = IntStream.rangeClosed(1, 30)
                .mapToObj(n -> "Member " + n + ",N" + (100 + n))
                .toList();
        openInCalc("Name,Postcode\n" + String.join("\n", rows));
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
        Map<String, String> environment = desktopWith(Map.of(
                "XDG_STATE_HOME", state.toString(),
                "QUARKUS_CUA_BROWSER_HEADLESS", "true",
                "QUARKUS_CUA_BROWSER_ARGUMENTS", "--host-resolver-rules=MAP * 127.0.0.1"));
        try {
            Path log = state.resolve("first.txt");
            firstRun.complete(owned(Jev.builder(
                            environment,
                            "flow",
                            Jev.ROOT.resolve("docs/examples/rows.yaml").toString(),
                            "--fact",
                            "form=http://127.0.0.1:" + server.getAddress().getPort())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start()));
            assertThat(firstRun.get().waitFor(5, TimeUnit.MINUTES)).isTrue();
            assertThat(received).as(Files.readString(log)).isEqualTo(rows.subList(0, 17));

            String id = Jev.run(environment, "task", "list", "--json")
                    .json()
                    .at("/tasks/0/id")
                    .asText();
            Jev.Ended asked = Jev.run(environment, "task", "continue", id);
            assertThat(asked.out())
                    .contains("needs_input", "row 17", "CLICK button \"Add\" may or may not", "--outcome done|again");
            assertThat(received).hasSize(17);

            Jev.Ended done = Jev.run(environment, "task", "continue", id, "--outcome", "done", "--json");
            assertThat(done.status()).as(done.out()).isZero();
            assertThat(received).isEqualTo(rows);
            assertThat(Jev.run(environment, "task", "report", id, "--json")
                            .json()
                            .get("actions")
                            .asInt())
                    .as("two entries and a click for each row, over all three commands")
                    .isEqualTo(3 * rows.size());
        } finally {
            server.stop(0);
        }
    }

    @Test
    void should_enter_the_rows_of_a_file_and_refuse_an_unclear_one_first(@TempDir Path state) throws Exception {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
        Map<String, String> environment =
                desktopWith(Map.of("XDG_STATE_HOME", state.toString(), "QUARKUS_CUA_BROWSER_HEADLESS", "true"));
        Path file = state.resolve("people.csv");
        String[] command = {
            "flow",
            Jev.ROOT.resolve("docs/examples/members.yaml").toString(),
            "--fact=form=http://127.0.0.1:" + server.getAddress().getPort(),
            "--rows=people=" + file
        };
        try {
            Files.writeString(file, "Name;Postcode;name\r\nAda;01234;Bob\r\n");
            assertThat(Jev.run(environment, command).err()).contains("two columns called \"name\"");
            assertThat(received).isEmpty();

            Files.writeString(
                    file, "Members\r\n\r\nNAME;postcode\r\nZoë;01234\r\n;\r\nBob;007\r\n", StandardCharsets.UTF_16);
            Jev.Ended done = Jev.run(environment, command);

            assertThat(done.status()).as(done.out() + done.err()).isZero();
            assertThat(received).containsExactly("Zoë,01234", "Bob,007");
        } finally {
            server.stop(0);
        }
    }

    /** The server takes row 17, and the command is killed before it can hear so. */
    private void serve(HttpExchange exchange) throws IOException {
        if (exchange.getRequestMethod().equals("POST")) {
            received.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            if (received.size() == 17) {
                firstRun.join().destroyForcibly().onExit().join();
            }
        }
        exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
        exchange.sendResponseHeaders(200, 0);
        exchange.getResponseBody().write(FORM.getBytes(StandardCharsets.UTF_8));
        exchange.close();
    }

    private void openInCalc(String csv) throws Exception {
        Path settings = Files.createDirectories(sandbox.home().resolve(".config/libreoffice/4/user"));
        Files.writeString(settings.resolve("registrymodifications.xcu"), """
                <oor:items xmlns:oor="http://openoffice.org/2001/registry">
                <item oor:path="/org.openoffice.Office.Common/Misc"><prop oor:name="ShowTipOfTheDay"><value>false</value></prop></item>
                <item oor:path="/org.openoffice.Setup/Product"><prop oor:name="ooSetupLastVersion"><value>99.9</value></prop></item>
                </oor:items>""");
        Path sheet = Files.writeString(sandbox.home().resolve("members.csv"), csv);
        owned(sandbox.start(
                List.of("soffice", "--norestore", "--nologo", "--infilter=CSV:44,34,76", "--calc", sheet.toString())));
        assertThat(sandbox.start(List.of(
                                "timeout",
                                "120",
                                "xdotool",
                                "search",
                                "--sync",
                                "--onlyvisible",
                                "--name",
                                "members.csv"))
                        .waitFor())
                .isZero();
    }
}

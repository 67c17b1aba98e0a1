package io.github.jevcua.browser.internal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.jevcua.core.internal.backend.PageBackend;
import io.github.jevcua.core.internal.backend.SignIns;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** A launched browser is no one else's, and outlives nothing. */
@EnabledOnOs(OS.LINUX)
@Tag("desktop")
@Timeout(120)
class LifetimeTest {
    @TempDir
    Path temporary;

    /** Opens a page, says so, and closes the back end when its input ends. */
    static final class Host {
        public static void main(String[] arguments) throws IOException {
            try (PageBackend backend =
                    new ChromeProvider().open(Site.offline().build(), origin -> true, SignIns.NONE, System.getenv())) {
                backend.launch(backend.resolve(arguments[0], OnAPage.soon()), OnAPage.soon());
                System.out.println("open");
                System.in.readAllBytes();
            }
        }
    }

    private Process host(Site site) throws IOException {
        Process host = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-Djava.io.tmpdir=" + temporary,
                        "-cp",
                        System.getProperty("java.class.path"),
                        Host.class.getName(),
                        site.page("<p>Here</p>"))
                .redirectErrorStream(true)
                .start();
        assertThat(host.inputReader(UTF_8).readLine()).isEqualTo("open");
        return host;
    }

    @Test
    void should_listen_on_no_port_die_with_its_host_and_be_cleared_by_the_next_start() throws Exception {
        try (Site site = new Site("127.0.0.1")) {
            Process killed = host(site);
            List<ProcessHandle> browser = killed.descendants().toList();
            assertThat(browser)
                    .isNotEmpty()
                    .allSatisfy(process -> assertThat(listeningSockets(process)).isEmpty());
            String[] dead = temporary.toFile().list();

            killed.destroyForcibly();
            // A process that has ended has no command, even before it is reaped.
            OnAPage.eventually(() -> assertThat(browser)
                    .allMatch(process -> process.info().command().isEmpty()));

            Process next = host(site);
            assertThat(temporary.toFile().list()).hasSize(1).doesNotContain(dead);
            next.getOutputStream().close();
            assertThat(next.waitFor()).isZero();
            assertThat(temporary).isEmptyDirectory();
        }
    }

    private static List<String> listeningSockets(ProcessHandle process) throws IOException {
        List<String> open = new ArrayList<>();
        for (File descriptor :
                Objects.requireNonNullElse(new File("/proc/" + process.pid() + "/fd").listFiles(), new File[0])) {
            try {
                open.add(Files.readSymbolicLink(descriptor.toPath()).toString());
            } catch (IOException closed) {
                // It was in use for a moment only.
            }
        }
        return Files.readAllLines(Path.of("/proc/net/tcp")).stream()
                .map(line -> line.strip().split(" +", -1))
                .filter(fields -> fields[3].equals("0A") && open.contains("socket:[" + fields[9] + "]"))
                .map(fields -> fields[1])
                .toList();
    }
}

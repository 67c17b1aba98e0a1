package io.github.jevcua.quarkus.deployment;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.quarkus.devui.tests.DevUIJsonRPCTest;
import io.quarkus.test.QuarkusDevModeTest;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.ServerSocket;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import org.jboss.shrinkwrap.api.asset.StringAsset;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The Dev Service's desktop, seen through the Dev UI, across live reloads. The build hides any real display from it. */
@EnabledOnOs(OS.LINUX)
@Tag("desktop")
@Tag("slow")
class DevModeTest extends DevUIJsonRPCTest {
    private static final int PORT = freePort();

    @RegisterExtension
    static final QuarkusDevModeTest APP = new QuarkusDevModeTest()
            .withApplicationRoot(
                    jar -> jar.addAsResource(new StringAsset("""
            quarkus.http.port=%d
            quarkus.http.host=127.0.0.1

            quarkus.cua.allowed-apps=galculator
            quarkus.cua.max-actions=1
            """.formatted(PORT)), "application.properties"));

    DevModeTest() {
        super("quarkus-cua", "http://127.0.0.1:" + PORT);
    }

    @Test
    void should_show_a_real_apps_elements_and_leak_no_thread_or_process_on_reload() throws Exception {
        assertThat(elements()).contains("TOGGLE_BUTTON");
        assertThat(executeJsonRPCMethod("recentRuns").asText()).isEqualTo("[]");
        long threads = ourThreads();
        long processes = ProcessHandle.current().descendants().count();

        for (int reload = 0; reload < 2; reload++) {
            APP.modifyResourceFile("application.properties", text -> text.replace("max-actions=", "max-actions=1"));
            try (InputStream page = URI.create("http://127.0.0.1:" + PORT + "/q/health/ready")
                    .toURL()
                    .openStream()) {
                assertThat(new String(page.readAllBytes(), StandardCharsets.UTF_8))
                        .contains("desktop");
            }
            assertThat(elements()).contains("TOGGLE_BUTTON");
        }

        assertThat(threads).isPositive();
        await().atMost(Duration.ofSeconds(20)).untilAsserted(() -> {
            assertThat(ourThreads()).isLessThanOrEqualTo(threads);
            assertThat(ProcessHandle.current().descendants().count()).isLessThanOrEqualTo(processes);
        });
    }

    private String elements() throws Exception {
        return executeJsonRPCMethod("elements", Map.of("app", "galculator", "launch", true))
                .asText();
    }

    private static long ourThreads() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith("jev-"))
                .count();
    }

    private static int freePort() {
        // Dev mode loads this class more than once, and each must agree.
        return Integer.parseInt((String) System.getProperties().computeIfAbsent("jev.dev.port", unset -> {
            try (ServerSocket socket = new ServerSocket(0)) {
                return String.valueOf(socket.getLocalPort());
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }));
    }
}

package io.github.jevcua.planner.forms;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.SubtaskResult;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

/** The same forms in real Chromium, judged by what the server received. {@code -Djev.forms=200} runs more. */
@Tag("desktop")
@EnabledOnOs(value = OS.LINUX, disabledReason = "It needs Debian's Chromium.")
class BrowserFormsTest {
    private static final int RUNS = Integer.getInteger("jev.forms", 24);
    private static final int LONGEST_DELAY_MS = 4_000;

    private final Map<Integer, List<String>> sent = new ConcurrentHashMap<>();

    @Test
    void should_complete_just_when_the_server_stored_what_was_asked() throws IOException {
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        ExecutorService threads = Executors.newCachedThreadPool();
        server.setExecutor(threads);
        server.createContext("/", this::serve);
        server.start();
        String site = "http://127.0.0.1:" + server.getAddress().getPort();
        try {
            int complete = Stream.of(0, 1, 2)
                    .map(lane -> CompletableFuture.supplyAsync(() -> run(site, lane), threads))
                    .toList()
                    .stream()
                    .mapToInt(CompletableFuture::join)
                    .sum();

            assertThat(complete).as("forms that behave, and forms that do not").isBetween(RUNS / 5, RUNS * 4 / 5);
        } finally {
            server.stop(0);
            threads.shutdownNow();
        }
    }

    private int run(String site, int lane) {
        int complete = 0;
        try (JevRuntime jev = JevRuntime.builder()
                .decider("local")
                .allowOrigins(site)
                .browser(BrowserOptions.builder()
                        .headless(true)
                        .arguments("--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1")
                        .build())
                .build()) {
            for (int seed = lane; seed < RUNS; seed += 3) {
                Form form = Form.of(seed, LONGEST_DELAY_MS);
                SubtaskResult result = jev.execute(form.subtask()
                        .app(AppSpec.builder().url(site + "/" + seed).build())
                        .build());
                complete += form.judge(result, sent.get(seed)) ? 1 : 0;
            }
        }
        return complete;
    }

    private void serve(HttpExchange exchange) throws IOException {
        String path = exchange.getRequestURI().getPath().substring(1);
        if (!path.matches("\\d+")) {
            exchange.sendResponseHeaders(204, -1);
            return;
        }
        Form form = Form.of(Integer.parseInt(path), LONGEST_DELAY_MS);
        if (exchange.getRequestMethod().equals("POST")) {
            sent.put(
                    form.seed(),
                    List.of(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8)
                            .split("\n", -1)));
            if (form.answer() != Form.Answer.NEVER) {
                // Half of the delays are the server's, and half a timer's.
                LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(form.seed() % 2 == 0 ? form.delayMs() : 0));
                exchange.sendResponseHeaders(form.answer() == Form.Answer.SILENT_REFUSAL ? 409 : 204, -1);
            }
            return;
        }
        byte[] html = Files.readString(Path.of("src/test/resources/forms/form.html"))
                .replace(
                        "FORM",
                        Json.write(Map.of(
                                "fields",
                                        form.fields().stream()
                                                .map(field -> List.of(
                                                        field.label(),
                                                        field.typed(),
                                                        field.quirk().name(),
                                                        field.quirk().apply(field.typed())))
                                                .toList(),
                                "customers", form.customers(),
                                "answer", List.of(form.answer().role, form.answer().text, form.answer().isBrief),
                                "delay", form.seed() % 2 == 0 ? 0 : form.delayMs())))
                .getBytes(StandardCharsets.UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
        exchange.sendResponseHeaders(200, html.length);
        exchange.getResponseBody().write(html);
        exchange.close();
    }
}

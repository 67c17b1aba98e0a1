package io.github.jevcua.bench.desktop;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A stand-in for Jev on loopback that answers after a set time: it clicks controls by name, then claims success. */
final class SlowJev implements AutoCloseable {
    /** The one question to which the answer is always yes. */
    static final String FITS = "anything_fits";

    private final List<String> clicks;
    private final String proof;

    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicInteger calls = new AtomicInteger();
    private final HttpServer server;
    private volatile Duration latency = Duration.ZERO;

    /** @param proof the value of the row that shows success */
    SlowJev(List<String> clicks, String proof) throws IOException {
        this.clicks = clicks;
        this.proof = proof;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.setExecutor(threads);
        server.start();
    }

    String baseUrl() {
        return "http://localhost:" + server.getAddress().getPort();
    }

    void answerAfter(Duration time) {
        latency = time;
    }

    int calls() {
        return calls.get();
    }

    private void serve(HttpExchange exchange) throws IOException {
        Deadline due = Deadline.after(latency);
        calls.incrementAndGet();
        try (exchange) {
            byte[] reply = Json.MAPPER.writeValueAsBytes(answer(Json.MAPPER.readTree(exchange.getRequestBody())));
            BenchDesktop.sleep(due.remaining());
            exchange.sendResponseHeaders(200, reply.length);
            exchange.getResponseBody().write(reply);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private JsonNode answer(JsonNode request) {
        int step = request.at("/state/actions_taken").asInt();
        boolean done = step >= clicks.size();
        Set<String> meant = new HashSet<>(rows(request, done ? "value" : "name", done ? proof : clicks.get(step)));
        meant.add(done ? "done" : "click");
        ObjectNode reply = Json.MAPPER.createObjectNode();
        ObjectNode answers = reply.putObject("answers");
        request.path("questions").properties().forEach(question -> {
            ObjectNode answer = answers.putObject(question.getKey());
            List<String> options = question.getValue().path("criteria").properties().stream()
                    .map(Map.Entry::getKey)
                    .toList();
            if (question.getValue().path("type").asText().equals("noul")) {
                answer.put(
                        "noul",
                        question.getKey().equals(FITS)
                                        || (done && question.getKey().startsWith("met_"))
                                ? 1
                                : 0);
            } else {
                answer.put(
                                "choice",
                                options.stream()
                                        .filter(meant::contains)
                                        .findFirst()
                                        .orElse(options.get(0)))
                        .put("confidence", 1);
            }
        });
        return reply;
    }

    /** The ids of the rows that have this text in that column. */
    private static List<String> rows(JsonNode request, String column, String text) {
        List<String> columns = new ArrayList<>();
        request.at("/state/screen/columns").forEach(name -> columns.add(name.asText()));
        List<String> ids = new ArrayList<>();
        for (JsonNode row : request.at("/state/screen/rows")) {
            if (row.path(columns.indexOf(column)).asText().equals(text)) {
                ids.add(row.path(columns.indexOf("id")).asText());
            }
        }
        return ids;
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}

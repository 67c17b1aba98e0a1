package io.github.jevcua.conformance;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** The conformance form as a page on loopback, which reports to its server. */
public final class WebForm implements AutoCloseable {
    private static final String REPORT = "/report/";

    private final Map<String, String> state = new ConcurrentHashMap<>();
    private final HttpServer server;

    @SuppressWarnings("AddressSelection") // A literal address, which the page's URL repeats.
    public WebForm() {
        try {
            server = HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.createContext("/", this::serve);
        server.start();
    }

    public String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** What the page has reported so far. */
    public Map<String, String> state() {
        return Map.copyOf(state);
    }

    public Fixture fixture() {
        return Fixture.builder(origin() + "/", this::state).build();
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange;
                InputStream page = Objects.requireNonNull(WebForm.class.getResourceAsStream("form.html"))) {
            String path = exchange.getRequestURI().getPath();
            if (path.startsWith(REPORT)) {
                state.put(
                        path.substring(REPORT.length()),
                        new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
                exchange.sendResponseHeaders(200, -1);
            } else {
                exchange.getResponseHeaders().set("Content-Type", "text/html");
                exchange.sendResponseHeaders(200, 0);
                page.transferTo(exchange.getResponseBody());
            }
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

package io.github.jevcua.bench.tasks;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Pattern;

/** Serves a task's pages on loopback, and notes what they ask for. */
final class Site implements AutoCloseable {
    private static final Pattern UNREMARKABLE = Pattern.compile("GET /(\\S*\\.(ico|js|css))?");
    private static final String HTML = "text/html";
    private static final Map<String, String> TYPES =
            Map.of("js", "text/javascript", "css", "text/css", "json", "application/json");

    private final HttpServer server;
    private final Map<String, String> pages;
    private final List<String> requests = new CopyOnWriteArrayList<>();
    private final AtomicBoolean visited = new AtomicBoolean();

    Site(Map<String, String> pages) throws IOException {
        this.pages = pages;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** One a line, decoded: {@code POST /join name=Ann Lee}. */
    String requests() {
        return String.join("\n", requests);
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
            String request = exchange.getRequestMethod() + " " + exchange.getRequestURI() + " " + body;
            String path = exchange.getRequestURI().getPath();
            String type = TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), HTML);
            if (!UNREMARKABLE.matcher(request.strip()).matches()) {
                requests.add(URLDecoder.decode(request.strip().replaceAll("%(?!\\p{XDigit}{2})", "%25"), UTF_8));
            }
            byte[] page = ((type.equals(HTML) ? "<!doctype html>" : "") + pages.getOrDefault(path, "")).getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", type + "; charset=utf-8");
            if (!visited.getAndSet(true)) {
                // Cookies take no notice of ports, so an earlier task's would be sent here.
                exchange.getResponseHeaders().set("Clear-Site-Data", "\"cookies\"");
            }
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

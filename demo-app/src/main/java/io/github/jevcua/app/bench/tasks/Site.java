package io.github.jevcua.app.bench.tasks;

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

/** Serves a task's pages on loopback, and notes what they ask for. */
final class Site implements AutoCloseable {
    private static final List<String> UNREMARKABLE = List.of("GET /", "GET /favicon.ico");

    private final HttpServer server;
    private final Map<String, String> pages;
    private final List<String> requests = new CopyOnWriteArrayList<>();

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
            if (!UNREMARKABLE.contains(request.strip())) {
                requests.add(URLDecoder.decode(request.strip(), UTF_8));
            }
            byte[] page = ("<!doctype html>"
                            + pages.getOrDefault(exchange.getRequestURI().getPath(), ""))
                    .getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/html; charset=utf-8");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

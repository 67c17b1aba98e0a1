package io.github.jevcua.planner.task;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** A travel site on loopback, with its card form on another origin. It keeps what each page was sent. */
final class TravelSite implements AutoCloseable {
    static final String CODE = "481516";

    final Map<String, String> booking = new ConcurrentHashMap<>();
    final AtomicInteger payments = new AtomicInteger();

    private final HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    private final String payButton;

    TravelSite(String payButton) throws IOException {
        this.payButton = payButton;
        server.createContext("/", this::serve);
        server.start();
    }

    String url() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void serve(HttpExchange exchange) throws IOException {
        Stream.ofNullable(exchange.getRequestURI().getRawQuery())
                .flatMap(query -> Stream.of(query.split("&", -1)))
                .map(pair -> pair.split("=", 2))
                .filter(pair -> pair.length == 2)
                .forEach(pair -> booking.put(pair[0], URLDecoder.decode(pair[1], StandardCharsets.UTF_8)));
        String page = switch (exchange.getRequestURI().getPath()) {
            case "/results", "/passenger", "/code", "/card" ->
                exchange.getRequestURI().getPath();
            case "/payment" -> CODE.equals(booking.get("code")) ? "/payment" : "/code";
            default -> "/search";
        };
        if (exchange.getRequestURI().getPath().equals("/pay")) {
            payments.incrementAndGet();
        }
        byte[] html = Files.readString(Path.of("src/test/resources/travel" + page + ".html"))
                .replace("CARD_FORM", url().replace("127.0.0.1", "localhost") + "/card")
                .replace("PAY_BUTTON", payButton)
                .getBytes(StandardCharsets.UTF_8);
        exchange.getResponseHeaders().set("Content-Type", "text/html");
        exchange.sendResponseHeaders(200, html.length);
        exchange.getResponseBody().write(html);
        exchange.close();
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

package io.github.jevcua.app.serve;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.app.serve.Routes.Reply;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.runtime.Traces;
import java.io.IOException;
import java.io.InputStream;
import java.net.BindException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Listens on loopback, and lets in only requests that have the token and come from its own page. */
public final class SupervisionServer implements AutoCloseable {
    private static final int MAX_BODY = 1_000_000;
    private static final int THREADS = 32;
    private static final Pattern API = Pattern.compile("(/api/[a-z-]+)(?:/([\\w-]{1,64}))?");
    private static final Map<String, String> FILE_TYPES = Map.of(
            "/", "text/html",
            "/page.css", "text/css",
            "/page.js", "text/javascript",
            "/common.js", "text/javascript",
            "/form.js", "text/javascript",
            "/log.js", "text/javascript",
            "/question.js", "text/javascript",
            "/window.js", "text/javascript");

    private final HttpServer server;
    private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
    private final Routes routes;
    private final String token;
    private final Set<String> hosts;

    public SupervisionServer(int port, Supervisor supervisor, Traces traces) throws IOException {
        byte[] random = new byte[24];
        new SecureRandom().nextBytes(random);
        token = HexFormat.of().formatHex(random);
        routes = new Routes(supervisor, traces);
        try {
            server = HttpServer.create(
                    new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
        } catch (BindException e) {
            throw new IllegalArgumentException(
                    "Port " + port + " is taken or not allowed. Choose another, or leave --port out.", e);
        }
        int bound = server.getAddress().getPort();
        hosts = Set.of("127.0.0.1:" + bound, "localhost:" + bound);
        server.setExecutor(threads);
        server.createContext("/", this::handle);
        server.start();
    }

    /** The token is in the fragment, which a browser sends to no server. */
    public String address() {
        return "http://127.0.0.1:" + server.getAddress().getPort() + "/#" + token;
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            Reply reply = reply(exchange);
            Headers headers = exchange.getResponseHeaders();
            headers.set("Content-Type", reply.type() + "; charset=utf-8");
            headers.set(
                    "Content-Security-Policy",
                    "default-src 'self'; img-src data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'");
            headers.set("X-Content-Type-Options", "nosniff");
            headers.set("Referrer-Policy", "no-referrer");
            headers.set("Cache-Control", "no-store");
            byte[] bytes = reply.text().getBytes(StandardCharsets.UTF_8);
            exchange.sendResponseHeaders(reply.status(), bytes.length);
            exchange.getResponseBody().write(bytes);
        } catch (InterruptedException closing) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply reply(HttpExchange exchange) throws IOException, InterruptedException {
        Headers headers = exchange.getRequestHeaders();
        String host = Objects.requireNonNullElse(headers.getFirst("Host"), "").toLowerCase(Locale.ROOT);
        String origin = headers.getFirst("Origin");
        // Another name for this address is how a web page would reach it by DNS rebinding.
        if (!hosts.contains(host) || (origin != null && !origin.equals("http://" + host))) {
            return Reply.error(403, "Only the page's own address may call this server.");
        }
        String path = exchange.getRequestURI().getRawPath();
        String type = FILE_TYPES.get(path);
        if (type != null && exchange.getRequestMethod().equals("GET")) {
            String file = path.equals("/") ? "index.html" : path.substring(1);
            try (InputStream in = Objects.requireNonNull(SupervisionServer.class.getResourceAsStream(file))) {
                return new Reply(200, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
            }
        }
        String presented = Objects.requireNonNullElse(headers.getFirst("Authorization"), "");
        if (!MessageDigest.isEqual(
                presented.getBytes(StandardCharsets.UTF_8), ("Bearer " + token).getBytes(StandardCharsets.UTF_8))) {
            return Reply.error(401, "The token is missing or wrong. Open the address that `jev serve` printed.");
        }
        byte[] body = exchange.getRequestBody().readNBytes(MAX_BODY + 1);
        if (body.length > MAX_BODY) {
            return Reply.error(413, "The request is over " + MAX_BODY + " bytes. Shorten it.");
        }
        Matcher api = API.matcher(path);
        return api.matches()
                ? answer(
                        exchange.getRequestMethod() + " " + api.group(1),
                        Objects.requireNonNullElse(api.group(2), ""),
                        new String(body, StandardCharsets.UTF_8))
                : Reply.error(404, "There is no such route.");
    }

    private Reply answer(String route, String argument, String body) throws IOException, InterruptedException {
        try {
            return routes.answer(route, argument, body);
        } catch (IllegalArgumentException e) {
            return Reply.error(400, String.valueOf(e.getMessage()));
        } catch (IllegalStateException | DesktopException e) {
            return Reply.error(409, String.valueOf(e.getMessage()));
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}

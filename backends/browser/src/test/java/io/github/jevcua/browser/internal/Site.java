package io.github.jevcua.browser.internal;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.backend.BrowserOptions;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;

/** A server on loopback that serves the pages that a test gives it, and remembers what it was asked and told. */
final class Site implements AutoCloseable {
    private static final String HEAD = "<!doctype html><meta charset=utf-8>"
            + "<script>const tell = what => fetch('/tell?' + encodeURIComponent(what), {keepalive: true})</script>";

    final List<String> requests = new CopyOnWriteArrayList<>();
    final List<String> told = new CopyOnWriteArrayList<>();
    private final AtomicInteger paths = new AtomicInteger();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final HttpServer server;
    private final String host;

    /** @param host {@code 127.0.0.1} or {@code localhost}, which a browser keeps in separate processes */
    Site(String host) {
        this.host = host;
        try {
            server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        server.setExecutor(threads);
        server.createContext("/tell", exchange -> {
            told.add(URLDecoder.decode(exchange.getRequestURI().getRawQuery(), StandardCharsets.UTF_8));
            reply(exchange, "");
        });
        server.start();
    }

    static BrowserOptions.Builder offline() {
        return BrowserOptions.builder()
                .headless(true)
                .arguments(offlineArguments().toArray(String[]::new));
    }

    static List<String> offlineArguments() {
        return List.of(
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--disable-quic",
                "--no-first-run",
                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost");
    }

    String origin() {
        return "http://" + host + ":" + server.getAddress().getPort();
    }

    /** Returns its URL. The page's {@code tell(text)} adds to {@link #told}. */
    String page(String html) {
        return route(exchange -> reply(exchange, HEAD + html));
    }

    /** A page that installs a service worker, which answers for that URL plus {@code served} with a script. */
    String serviceWorker() {
        return route(exchange -> {
            if (exchange.getRequestURI().getPath().endsWith(".js")) {
                exchange.getResponseHeaders().set("Content-Type", "text/javascript");
                reply(exchange, """
                        onfetch = event => event.request.url.endsWith('served') && event.respondWith(
                            new Response(`<script>fetch('/tell?ran', {keepalive: true})</script>`, {headers: {'Content-Type': 'text/html'}}))""");
            } else {
                reply(exchange, HEAD + """
                        <script>navigator.serviceWorker.register('worker.js');
                        navigator.serviceWorker.ready.then(() => tell('installed'))</script>""");
            }
        });
    }

    String redirectTo(String url) {
        return route(exchange -> {
            exchange.getResponseHeaders().set("Location", url);
            exchange.sendResponseHeaders(302, -1);
            exchange.close();
        });
    }

    /** A URL whose reply is held back until the latch opens. */
    String heldBy(CountDownLatch latch) {
        return route(exchange -> {
            try {
                latch.await();
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
            }
            reply(exchange, "released");
        });
    }

    String route(HttpHandler handler) {
        String path = "/p" + paths.incrementAndGet() + "/";
        server.createContext(path, exchange -> {
            requests.add(origin() + path);
            handler.handle(exchange);
        });
        return origin() + path;
    }

    static void reply(HttpExchange exchange, String body) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().putIfAbsent("Content-Type", List.of("text/html"));
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(body.getBytes(StandardCharsets.UTF_8));
        }
    }

    @Override
    public void close() {
        server.stop(0);
        threads.shutdownNow();
    }
}

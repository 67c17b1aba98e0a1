package io.github.jevcua.bench.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.bench.measure.AlternatingTimer;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URLDecoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A shop on loopback, which remembers the forms that it was sent and can change a page that is open. */
public final class Store implements AutoCloseable {
    /** One open page. Each call returns once the browser has drawn the result. */
    static final class Tab {
        private final Semaphore drawn = new Semaphore(0);
        private volatile @Nullable OutputStream commands;

        void announce(String news) throws IOException, InterruptedException {
            OutputStream stream = Objects.requireNonNull(commands);
            stream.write(("data: " + news + "\n\n").getBytes(UTF_8));
            stream.flush();
            awaitDrawn();
        }

        void reload() throws IOException, InterruptedException {
            announce("reload");
        }

        void awaitDrawn() throws InterruptedException {
            AlternatingTimer.require(drawn.tryAcquire(1, TimeUnit.MINUTES), "a page was not drawn");
        }
    }

    private final HttpServer server;
    private final Map<String, Tab> tabs = new ConcurrentHashMap<>();
    private final BlockingQueue<String> forms = new LinkedBlockingQueue<>();

    public Store() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::serve);
        server.createContext("/commands", exchange -> {
            exchange.getResponseHeaders().set("Content-Type", "text/event-stream");
            tab(parameter(exchange, "tab")).commands = exchange.getResponseBody();
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().flush();
        });
        server.createContext("/drawn", exchange -> {
            try (exchange) {
                exchange.sendResponseHeaders(204, -1);
                tab(parameter(exchange, "tab")).drawn.release();
            }
        });
        server.createContext(
                "/slow",
                exchange -> CompletableFuture.delayedExecutor(
                                Long.parseLong(parameter(exchange, "ms")), TimeUnit.MILLISECONDS)
                        .execute(() -> {
                            try (exchange) {
                                exchange.sendResponseHeaders(204, -1);
                            } catch (IOException expected) {
                                // The page has gone.
                            }
                        }));
        server.start();
    }

    String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    /** The page that is opened with {@code ?tab=name}. */
    Tab tab(String name) {
        return tabs.computeIfAbsent(name, unused -> new Tab());
    }

    /** Those since the last call, each as {@code /order?name=A1001 note=Fragile}. */
    List<String> takeForms() {
        List<String> taken = new ArrayList<>();
        forms.drainTo(taken);
        return taken;
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            boolean posted = exchange.getRequestMethod().equals("POST");
            if (posted) {
                String body = new String(exchange.getRequestBody().readAllBytes(), UTF_8);
                forms.add(URLDecoder.decode(exchange.getRequestURI() + " " + body, UTF_8));
            }
            String name = parameter(exchange, "name").replaceAll("[^\\w ]", "");
            String page = switch (exchange.getRequestURI().getPath()) {
                case "/details" -> StorePages.details(posted ? "Details saved" : "");
                case "/product" -> StorePages.product(name, posted ? "Added to your basket" : "");
                case "/late" -> StorePages.late();
                case "/crowd" -> StorePages.crowd(Integer.parseInt(name));
                case "/orders" -> StorePages.orders("");
                case "/order" -> posted ? StorePages.orders("Note saved") : StorePages.order(name);
                default -> StorePages.catalogue(parameter(exchange, "q"));
            };
            byte[] bytes = page.getBytes(UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, bytes.length);
            exchange.getResponseBody().write(bytes);
        }
    }

    private static String parameter(HttpExchange exchange, String name) {
        return Stream.of(Objects.requireNonNullElse(exchange.getRequestURI().getQuery(), "")
                        .split("&", -1))
                .filter(pair -> pair.startsWith(name + "="))
                .map(pair -> pair.substring(name.length() + 1))
                .findFirst()
                .orElse("");
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

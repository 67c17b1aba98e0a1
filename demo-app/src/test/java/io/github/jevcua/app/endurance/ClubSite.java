package io.github.jevcua.app.endurance;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.github.jevcua.core.AppSpec;
import io.github.jevcua.core.Subtask;
import io.github.jevcua.core.backend.BrowserOptions;
import io.github.jevcua.runtime.JevRuntime;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** A sign-up form on loopback, in two orders. */
final class ClubSite implements AutoCloseable {
    private static final List<String> PARTS = List.of(
            "<p><label>Name <input name=name></label>",
            "<p><label>Town <input name=town></label>",
            "<p><label><input type=checkbox name=news> News</label>",
            "<p><label><input type=checkbox name=offers> Offers</label>",
            "<p><button type=button onclick='join()'>Save</button>");
    private static final String END = """
            </form><p id=said role=status>Ready</p><script>
            async function join() {
              const data = new URLSearchParams(new FormData(document.forms[0]));
              data.sort();
              await fetch('/join', {method: 'POST', body: data});
              said.textContent = 'Welcome ' + data.get('name');
            }
            </script>""";

    /** The forms that the server received. */
    final List<String> joined = new CopyOnWriteArrayList<>();

    private final HttpServer server;

    ClubSite() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        server.createContext("/", this::answer);
        server.start();
    }

    static Subtask.Builder joining(String name) {
        return Subtask.builder()
                .goal("Type the name into Name, type the town into Town, tick News, then press Save")
                .input("name", name)
                .input("town", name + "ville")
                .verify("The page shows \"Welcome " + name + "\"");
    }

    JevRuntime.Builder host() {
        return JevRuntime.builder()
                .allowOrigins(origin())
                .browser(BrowserOptions.builder()
                        .headless(true)
                        .arguments(
                                "--disable-background-networking",
                                "--disable-component-update",
                                "--disable-sync",
                                "--disable-quic",
                                "--no-first-run",
                                "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")
                        .build());
    }

    AppSpec page(boolean reordered) {
        return AppSpec.builder()
                .url(origin() + (reordered ? "/reordered" : "/"))
                .build();
    }

    private String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            if (path.equals("/join")) {
                joined.add(new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8));
            }
            List<String> parts = new ArrayList<>(PARTS);
            if (path.equals("/reordered")) {
                Collections.reverse(parts);
            }
            byte[] page = ("<!doctype html><title>Club</title><form>" + String.join("", parts) + END)
                    .getBytes(StandardCharsets.UTF_8);
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, page.length);
            exchange.getResponseBody().write(page);
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}

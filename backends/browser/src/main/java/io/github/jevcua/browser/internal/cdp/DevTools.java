package io.github.jevcua.browser.internal.cdp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.backend.support.ChangeCounter;
import io.github.jevcua.core.internal.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The DevTools protocol with one browser, for one thread at a time. Several commands can be under way at once, and every
 * wait has a limit. Events, and the replies of pages, are handled only in {@link #await}, never inside a send.
 */
public final class DevTools implements AutoCloseable {
    /** The browser's own process answers at once, whatever its pages do. This leaves it time to start. */
    private static final Duration TO_ANSWER = Duration.ofSeconds(60);

    /** How often a wait looks whether the back end is closing. */
    private static final Duration RECHECK = Duration.ofMillis(50);

    /** The browser or a page turned a command down. */
    public static final class Rejected extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Rejected(String message) {
            super(message);
        }
    }

    private final BrowserLink link;
    private final BooleanSupplier closing;
    private final ChangeCounter arrivals = new ChangeCounter();
    private final Queue<JsonNode> inbox = new ConcurrentLinkedQueue<>();
    private final Map<Integer, CompletableFuture<JsonNode>> calls = new ConcurrentHashMap<>();
    private final Map<String, Consumer<JsonNode>> handlers = new HashMap<>();
    private final Map<String, RendererChannel> channels = new HashMap<>();
    private volatile boolean gone;
    private int lastId;

    /** @param news hears, on another thread, that there is an event to handle */
    public DevTools(ChromeInstallation installation, BooleanSupplier closing, Runnable news) {
        this.closing = closing;
        on(
                "Target.detachedFromTarget",
                event -> Optional.ofNullable(
                                channels.remove(event.path("sessionId").asText()))
                        .ifPresent(RendererChannel::detached));
        link = BrowserLink.open(installation, new BrowserLink.Receiver() {
            @Override
            public void message(byte[] json) {
                receive(json);
                news.run();
            }

            @Override
            public void ended() {
                gone = true;
                arrivals.beat();
                news.run();
            }
        });
        try {
            call("Browser.getVersion", Map.of());
        } catch (DesktopException e) {
            String why = link.whySilent();
            link.close();
            throw closing.getAsBoolean() ? e : new DesktopException(ReasonCode.DESKTOP_ERROR, why, e);
        }
    }

    private void receive(byte[] json) {
        try {
            JsonNode message = Json.MAPPER.readTree(json);
            CompletableFuture<JsonNode> call = message.has("sessionId")
                    ? null
                    : calls.remove(message.path("id").asInt());
            if (call == null) {
                inbox.add(message);
            } else {
                call.complete(message);
            }
            arrivals.beat();
        } catch (IOException e) {
            // One message past the parser's limits must not end the connection. Its command runs out of time.
            System.getLogger(DevTools.class.getName())
                    .log(System.Logger.Level.WARNING, "A message of the browser's was unreadable");
        }
    }

    private static DesktopException closed() {
        return new DesktopException(ReasonCode.WINDOW_CLOSED, "The browser has closed. Open the page again.");
    }

    public static JsonNode parse(String json) {
        try {
            return Json.MAPPER.readTree(json);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    public boolean isGone() {
        return gone;
    }

    public boolean hasNews() {
        return gone || !inbox.isEmpty();
    }

    public void on(String event, Consumer<JsonNode> handler) {
        handlers.put(event, handler);
    }

    /** A command for the browser's own process. */
    public JsonNode call(String method, Map<String, ?> parameters) {
        CompletableFuture<JsonNode> reply = new CompletableFuture<>();
        calls.put(lastId + 1, reply);
        tell(method, parameters);
        if (!waitFor(reply::isDone, Deadline.after(TO_ANSWER))) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR, "The browser does not answer. Close it, and open the page again.");
        }
        JsonNode message = reply.join();
        if (message.has("error")) {
            throw new Rejected(message.at("/error/message").asText());
        }
        return message.path("result");
    }

    /** One whose reply does not matter. */
    public void tell(String method, Map<String, ?> parameters) {
        send(Json.write(Map.of("id", ++lastId, "method", method, "params", parameters)));
    }

    public RendererChannel attach(String targetId, BiConsumer<String, JsonNode> listener) {
        return channel(
                call("Target.attachToTarget", Map.of("targetId", targetId, "flatten", true))
                        .path("sessionId")
                        .asText(),
                listener);
    }

    /** On a session that the browser has opened by itself. */
    public RendererChannel channel(String sessionId, BiConsumer<String, JsonNode> listener) {
        RendererChannel channel = new RendererChannel(sessionId, this::send, listener);
        channels.put(sessionId, channel);
        return channel;
    }

    private void send(String json) {
        try {
            if (!gone) {
                link.send(json);
                return;
            }
        } catch (IOException e) {
            gone = true;
        }
        throw closed();
    }

    /** Handles events until the condition holds, and says whether it did in time. */
    public boolean await(BooleanSupplier condition, Deadline deadline) {
        return waitFor(
                () -> {
                    handleEvents();
                    return condition.getAsBoolean();
                },
                deadline);
    }

    private boolean waitFor(BooleanSupplier condition, Deadline deadline) {
        BooleanSupplier checked = () -> {
            boolean ended = gone || closing.getAsBoolean();
            boolean holds = condition.getAsBoolean();
            if (ended && !holds) {
                throw closed();
            }
            return holds;
        };
        return arrivals.until(checked, RECHECK, deadline);
    }

    /** Handles every event that the browser has sent so far. */
    public void catchUp() {
        call("Browser.getVersion", Map.of());
        handleEvents();
    }

    public void handleEvents() {
        for (JsonNode message = inbox.poll(); message != null; message = inbox.poll()) {
            try {
                RendererChannel channel = channels.get(message.path("sessionId").asText());
                Consumer<JsonNode> handler = handlers.get(message.path("method").asText());
                if (channel != null) {
                    channel.receive(message);
                } else if (handler != null && !message.has("sessionId")) {
                    handler.accept(message.path("params"));
                }
            } catch (Rejected late) {
                System.getLogger(DevTools.class.getName())
                        .log(System.Logger.Level.DEBUG, "What an event spoke of has gone: {0}", late.getMessage());
            }
        }
    }

    @Override
    public void close() {
        link.close();
    }
}

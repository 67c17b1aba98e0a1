package io.github.jevcua.browser.internal.cdp;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.PlaywrightException;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * The DevTools protocol, over Playwright's session with the browser process.
 *
 * <p>Playwright's own calls to a page block while it shows a dialog, hangs or navigates. So commands for a page are
 * relayed through the browser process, which always answers, and their replies come back as events. Several can then be
 * under way at once, and every wait has a deadline. Events are handled only in {@link #await}, never inside a send.
 */
public final class DevTools {
    private static final Duration PLAYWRIGHT_POLL = Duration.ofMillis(10);

    /** The browser or a page turned a command down. */
    public static final class Rejected extends RuntimeException {
        private static final long serialVersionUID = 1L;

        public Rejected(String message) {
            super(message);
        }
    }

    private final BrowserContext context;
    private final CDPSession session;
    private final BooleanSupplier closing;
    private final Deque<Runnable> events = new ArrayDeque<>();
    private final Map<String, RendererChannel> channels = new HashMap<>();
    private boolean gone;
    private boolean sending;

    public DevTools(BrowserContext context, BooleanSupplier closing) {
        this.context = context;
        this.closing = closing;
        var browser = Objects.requireNonNull(context.browser());
        session = browser.newBrowserCDPSession();
        context.onClose(closed -> lost());
        browser.onDisconnected(closed -> lost());
        session.on("Target.receivedMessageFromTarget", event -> {
            RendererChannel channel = channels.get(event.get("sessionId").getAsString());
            if (channel != null) {
                events.add(() -> channel.receive(parse(event.get("message").getAsString())));
            }
        });
        on(
                "Target.detachedFromTarget",
                event -> Optional.ofNullable(
                                channels.remove(event.path("sessionId").asText()))
                        .ifPresent(RendererChannel::detached));
    }

    /** Playwright waits for ever on a command that the browser died with. Only a listener's exception ends that. */
    private void lost() {
        gone = true;
        if (sending) {
            throw closed();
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

    public void on(String event, Consumer<JsonNode> handler) {
        session.on(event, details -> events.add(() -> handler.accept(parse(details.toString()))));
    }

    /** A command for the browser process. */
    public JsonNode call(String method, Map<String, ?> parameters) {
        return parse(send(method, JsonParser.parseString(Json.write(parameters)).getAsJsonObject())
                .toString());
    }

    public RendererChannel attach(String targetId, BiConsumer<String, JsonNode> listener) {
        String id = call("Target.attachToTarget", Map.of("targetId", targetId))
                .path("sessionId")
                .asText();
        RendererChannel channel = new RendererChannel(message -> relay(id, message), listener);
        channels.put(id, channel);
        return channel;
    }

    private void relay(String sessionId, String message) {
        JsonObject envelope = new JsonObject();
        envelope.addProperty("sessionId", sessionId);
        envelope.addProperty("message", message);
        send("Target.sendMessageToTarget", envelope);
    }

    private JsonObject send(String method, JsonObject parameters) {
        if (gone) {
            throw closed();
        }
        sending = true;
        try {
            return Objects.requireNonNullElseGet(session.send(method, parameters), JsonObject::new);
        } catch (PlaywrightException e) {
            throw new Rejected(ChromeProcess.gist(e));
        } finally {
            sending = false;
        }
    }

    /** Handles events until the condition holds, and says whether it did in time. */
    public boolean await(BooleanSupplier condition, Deadline deadline) {
        for (handleEvents(); !condition.getAsBoolean(); handleEvents()) {
            if (gone || closing.getAsBoolean()) {
                throw closed();
            }
            if (deadline.expired()) {
                return false;
            }
            receive(deadline);
        }
        return true;
    }

    private void receive(Deadline deadline) {
        if (deadline.remaining().compareTo(PLAYWRIGHT_POLL) < 0) {
            // One more of Playwright's polls would overshoot a short wait by as much again.
            LockSupport.parkNanos(deadline.remaining().toNanos());
            catchUp();
            return;
        }
        try {
            context.waitForCondition(
                    () -> !events.isEmpty()
                            || closing.getAsBoolean()
                            || deadline.remaining().compareTo(PLAYWRIGHT_POLL) < 0,
                    new BrowserContext.WaitForConditionOptions().setTimeout(0));
        } catch (PlaywrightException e) {
            gone = true;
        }
    }

    /** Handles every event so far. Playwright reads them only during a call, and this is the cheapest. */
    public void catchUp() {
        try {
            send("Browser.getVersion", new JsonObject());
        } catch (Rejected | DesktopException e) {
            gone = true;
            events.clear();
        }
        handleEvents();
    }

    public void handleEvents() {
        for (Runnable event = events.poll(); event != null; event = events.poll()) {
            try {
                event.run();
            } catch (Rejected late) {
                System.getLogger(DevTools.class.getName())
                        .log(System.Logger.Level.DEBUG, "What an event spoke of has gone: {0}", late.getMessage());
            }
        }
    }
}

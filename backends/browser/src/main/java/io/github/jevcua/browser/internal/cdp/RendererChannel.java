package io.github.jevcua.browser.internal.cdp;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.internal.Json;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** The line to one renderer: a tab, or a frame that has a process of its own. */
public final class RendererChannel {
    private final String session;
    private final Consumer<String> out;
    private final BiConsumer<String, JsonNode> listener;
    private final Map<Integer, CompletableFuture<JsonNode>> pending = new HashMap<>();
    private int lastId;
    private boolean isDetached;

    RendererChannel(String session, Consumer<String> out, BiConsumer<String, JsonNode> listener) {
        this.session = session;
        this.out = out;
        this.listener = listener;
    }

    /** Sends a command whose reply does not matter. */
    public void tell(String method, Map<String, ?> parameters) {
        out.accept(Json.write(Map.of("sessionId", session, "id", ++lastId, "method", method, "params", parameters)));
    }

    /** The reply comes during {@link DevTools#await}, and fails with {@link DevTools.Rejected}. */
    public CompletableFuture<JsonNode> ask(String method, Map<String, ?> parameters) {
        tell(method, parameters);
        CompletableFuture<JsonNode> reply = new CompletableFuture<>();
        pending.put(lastId, reply);
        if (isDetached) {
            detached();
        }
        return reply;
    }

    void receive(JsonNode message) {
        if (!message.has("id")) {
            listener.accept(message.path("method").asText(), message.path("params"));
            return;
        }
        CompletableFuture<JsonNode> reply = pending.remove(message.path("id").asInt());
        if (reply != null && message.has("error")) {
            reply.completeExceptionally(
                    new DevTools.Rejected(message.at("/error/message").asText()));
        } else if (reply != null) {
            reply.complete(message.path("result"));
        }
    }

    public void detached() {
        isDetached = true;
        pending.values().forEach(reply -> reply.completeExceptionally(new DevTools.Rejected("The page has gone")));
        pending.clear();
    }
}

package io.github.jevcua.browser;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Origins;
import io.github.jevcua.core.internal.Text;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Our script in one document, and that document's rows as it last sent them. */
final class World {
    final Tab tab;
    final Channel channel;
    final String context;
    final int contextNumber;
    private final Map<Integer, String> frames = new HashMap<>();
    private Map<Integer, Row> rows = new LinkedHashMap<>();
    private final Listeners listeners = new Listeners(this);
    private @Nullable String prefix;
    private Bounds view = new Bounds(0, 0, 0, 0);
    private int version = -1;
    private boolean cut;
    private String url = "";
    private String origin = "";
    private String language = "";

    World(Tab tab, Channel channel, String context, int contextNumber) {
        this.tab = tab;
        this.channel = channel;
        this.context = context;
        this.contextNumber = contextNumber;
    }

    /** Calls one of the functions in {@code exports.js}. */
    JsonNode call(Deadline deadline, String function, Object... arguments) {
        return valueOf(begin(function, arguments), deadline);
    }

    CompletableFuture<JsonNode> begin(String function, Object... arguments) {
        return evaluate("jev." + function + "(..." + Json.write(arguments) + ")", true);
    }

    private CompletableFuture<JsonNode> evaluate(String expression, boolean byValue) {
        return channel.ask(
                "Runtime.evaluate",
                Map.of(
                        "expression",
                        expression,
                        "uniqueContextId",
                        context,
                        "returnByValue",
                        byValue,
                        "awaitPromise",
                        true));
    }

    JsonNode valueOf(CompletableFuture<JsonNode> call, Deadline deadline) {
        JsonNode reply = tab.await(call, deadline);
        if (reply.has("exceptionDetails")) {
            throw new DesktopException(
                    ReasonCode.DESKTOP_ERROR,
                    "The page could not be read ("
                            + Text.cut(
                                    reply.at("/exceptionDetails/exception/description")
                                            .asText(),
                                    300) + "). Open it again.");
        }
        return reply.at("/result/value");
    }

    /** Keys would then go to another document, where this one's script cannot stop them. */
    boolean hasFocusInAFrame(Deadline deadline) {
        return tab.hasFrames() && call(deadline, "hasFocusInAFrame").asBoolean();
    }

    /** Brings the rows up to date, and says whether anything differs. */
    boolean read(boolean afresh, Deadline deadline) {
        JsonNode delta = DevTools.parse(call(deadline, "read", version, afresh).asText());
        boolean differs = apply(delta);
        if (delta.path("grown").asBoolean() && listeners.findNew(deadline)) {
            differs |=
                    apply(DevTools.parse(call(deadline, "read", version, false).asText()));
        }
        return differs;
    }

    private boolean apply(JsonNode delta) {
        prefix = prefix == null ? tab.window.newPrefix() : prefix;
        for (JsonNode sent : delta.path("rows")) {
            Row row = new Row(sent, prefix);
            rows.put(row.id, row);
        }
        if (delta.has("order")) {
            Map<Integer, Row> ordered = new LinkedHashMap<>();
            delta.path("order").forEach(id -> ordered.put(id.asInt(), Objects.requireNonNull(rows.get(id.asInt()))));
            rows = ordered;
            frames.keySet().retainAll(rows.keySet());
        }
        Bounds before = view;
        view = Row.bounds(delta.path("view"));
        version = delta.path("version").asInt();
        cut = delta.path("cut").asBoolean();
        url = delta.path("url").asText();
        origin = delta.path("origin").asText();
        language = delta.path("language").asText();
        return !delta.path("rows").isEmpty() || delta.has("order") || !view.equals(before);
    }

    /** In tree order, the document first. */
    Collection<Row> rows() {
        return rows.values();
    }

    /** The part of the document that is in view. */
    Bounds view() {
        return view;
    }

    String url() {
        return url;
    }

    /** The document's own, which a sandbox makes {@code null} whatever its address is. */
    String origin() {
        return Origins.of(origin).orElse("null");
    }

    String language() {
        return language;
    }

    boolean isCut() {
        return cut;
    }

    /** The id of the frame that an iframe shows. An iframe that was moved gets a new one. */
    String frameOf(Row owner, Deadline deadline) {
        String known = frames.get(owner.id);
        if (known != null && tab.hasFrame(known)) {
            return known;
        }
        String frame = tab.await(
                        channel.ask("DOM.describeNode", Map.of("objectId", handleOf(owner.id, deadline))), deadline)
                .at("/node/frameId")
                .asText();
        frames.put(owner.id, frame);
        return frame;
    }

    /** The browser's own ids for the nodes in an array. */
    List<Integer> nodesIn(String expression, Deadline deadline) {
        Map<String, ?> call = Map.of(
                "expression", expression,
                "uniqueContextId", context,
                "serializationOptions", Map.of("serialization", "deep", "maxDepth", 1));
        return tab.await(channel.ask("Runtime.evaluate", call), deadline).findValues("backendNodeId").stream()
                .map(JsonNode::asInt)
                .toList();
    }

    String handleOf(int id, Deadline deadline) {
        return tab.await(evaluate("jev.element(" + id + ")", false), deadline)
                .at("/result/objectId")
                .asText();
    }
}

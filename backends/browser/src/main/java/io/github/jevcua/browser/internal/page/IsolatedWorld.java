package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.cdp.DevTools;
import io.github.jevcua.browser.internal.cdp.RendererChannel;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.backend.DesktopException;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.core.internal.backend.Origins;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Our script in one document, and that document's rows as it last sent them. */
public final class IsolatedWorld {
    private static final int DEEPEST_CLOSED_ROOT = 16;
    private static final Set<String> OWN_CONTROLS =
            Set.of("HTMLButtonElement", "HTMLInputElement", "HTMLSelectElement", "HTMLTextAreaElement");

    public final Tab tab;
    public final RendererChannel channel;
    final String context;
    final int contextNumber;
    private final Map<Integer, String> frames = new HashMap<>();
    private Map<Integer, NodeRow> rows = new LinkedHashMap<>();
    private final InputListeners listeners = new InputListeners(this);
    private @Nullable String prefix;
    private Bounds view = new Bounds(0, 0, 0, 0);
    private int version = -1;
    private boolean cut;
    private String url = "";
    private String origin = "";
    private String language = "";

    IsolatedWorld(Tab tab, RendererChannel channel, String context, int contextNumber) {
        this.tab = tab;
        this.channel = channel;
        this.context = context;
        this.contextNumber = contextNumber;
    }

    /** Calls one of the functions in {@code exports.js}. */
    public JsonNode call(Deadline deadline, String function, Object... arguments) {
        return valueOf(begin(function, arguments), deadline);
    }

    /** Calls one whose result does not matter, and does not wait for it. */
    @SuppressWarnings("FutureReturnValueIgnored") // It fails only if the document has gone.
    void tell(String function, Object... arguments) {
        begin(function, arguments);
    }

    public CompletableFuture<JsonNode> begin(String function, Object... arguments) {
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

    public JsonNode valueOf(CompletableFuture<JsonNode> call, Deadline deadline) {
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
    public boolean hasFocusInAFrame(Deadline deadline) {
        return tab.hasFrames() && call(deadline, "hasFocusInAFrame").asBoolean();
    }

    public boolean listensForKeys(Deadline deadline) {
        return listeners.includeKeys(deadline);
    }

    /** Asks for what the first reading will need, while the document is still loading. */
    @SuppressWarnings("FutureReturnValueIgnored") // It is kept, and asked for again if it fails.
    void prepare() {
        listeners.pagesDocument();
    }

    /** Brings the rows up to date, and says whether anything differs. */
    boolean read(boolean afresh, Deadline deadline) {
        CompletableFuture<JsonNode> rowsAsked = begin("read", version, afresh);
        if (version < 0) {
            listeners.askAhead();
        }
        JsonNode delta = DevTools.parse(valueOf(rowsAsked, deadline).asText());
        boolean differs = apply(delta);
        boolean grown = delta.path("grown").asBoolean();
        for (int depth = 0; delta.path("suspects").asBoolean() && ClosedShadowRoots.findNew(this, deadline); depth++) {
            delta = delta(deadline);
            differs |= apply(delta);
            grown = true;
            if (depth == DEEPEST_CLOSED_ROOT) {
                cut = true;
                return differs;
            }
        }
        if (grown && listeners.findNew(deadline)) {
            differs |= apply(delta(deadline));
        }
        return differs;
    }

    private JsonNode delta(Deadline deadline) {
        return DevTools.parse(call(deadline, "read", version, false).asText());
    }

    private boolean apply(JsonNode delta) {
        prefix = prefix == null ? tab.window.newPrefix() : prefix;
        for (JsonNode sent : delta.path("rows")) {
            NodeRow row = new NodeRow(sent, prefix);
            rows.put(row.id, row);
        }
        if (delta.has("order")) {
            Map<Integer, NodeRow> ordered = new LinkedHashMap<>();
            delta.path("order").forEach(id -> ordered.put(id.asInt(), Objects.requireNonNull(rows.get(id.asInt()))));
            rows = ordered;
            frames.keySet().retainAll(rows.keySet());
        }
        Bounds before = view;
        view = NodeRow.bounds(delta.path("view"));
        version = delta.path("version").asInt();
        cut = delta.path("cut").asBoolean();
        url = delta.path("url").asText();
        origin = delta.path("origin").asText();
        language = delta.path("language").asText();
        return !delta.path("rows").isEmpty() || delta.has("order") || !view.equals(before);
    }

    /** In tree order, the document first. */
    Collection<NodeRow> rows() {
        return rows.values();
    }

    /** The part of the document that is in view. */
    public Bounds view() {
        return view;
    }

    String url() {
        return url;
    }

    /** The document's own, which a sandbox makes {@code null} whatever its address is. */
    public String origin() {
        return Origins.of(origin).orElse("null");
    }

    /** Whether this is the tab's own document, and no frame's. */
    public boolean isPage() {
        return tab.world(tab.id).filter(this::equals).isPresent();
    }

    String language() {
        return language;
    }

    boolean isCut() {
        return cut;
    }

    /** The id of the frame that an iframe shows. An iframe that was moved gets a new one. */
    String frameOf(NodeRow owner, Deadline deadline) {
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
        List<Integer> nodes = new ArrayList<>();
        describe(expression, deadline)
                .forEach(node -> nodes.add(node.at("/value/backendNodeId").asInt()));
        return nodes;
    }

    /** What the browser knows of each node in an array. */
    JsonNode describe(String expression, Deadline deadline) {
        return tab.await(beginDescribing(expression), deadline);
    }

    CompletableFuture<JsonNode> beginDescribing(String expression) {
        Map<String, ?> call = Map.of(
                "expression", expression,
                "uniqueContextId", context,
                "serializationOptions", Map.of("serialization", "deep", "maxDepth", 1));
        return channel.ask("Runtime.evaluate", call).thenApply(reply -> reply.at("/result/deepSerializedValue/value"));
    }

    /** Gives a function of the script those of the nodes that are in this document. False if none is. */
    boolean callWithNodes(String function, List<Integer> nodes, Deadline deadline) {
        List<CompletableFuture<JsonNode>> replies = nodes.stream()
                .map(node -> channel.ask(
                                "DOM.resolveNode", Map.of("backendNodeId", node, "executionContextId", contextNumber))
                        .exceptionally(inAnotherFrame -> Json.MAPPER.missingNode()))
                .toList();
        List<Map<String, String>> handles = replies.stream()
                .map(reply -> tab.await(reply, deadline).path("object"))
                // These take clicks by their nature, and hold no shadow root.
                .filter(node -> !OWN_CONTROLS.contains(node.path("className").asText()))
                .map(node -> node.path("objectId").asText())
                .filter(handle -> !handle.isEmpty())
                .map(handle -> Map.of("objectId", handle))
                .toList();
        if (handles.isEmpty()) {
            return false;
        }
        Map<String, ?> call = Map.of(
                "uniqueContextId", context,
                "functionDeclaration", "(...all) => jev." + function + "(...all)",
                "arguments", handles);
        return valueOf(channel.ask("Runtime.callFunctionOn", call), deadline).asBoolean();
    }

    public String handleOf(int id, Deadline deadline) {
        return tab.await(evaluate("jev.element(" + id + ")", false), deadline)
                .at("/result/objectId")
                .asText();
    }
}

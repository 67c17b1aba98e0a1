package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Finds which elements of a document listen for clicks, and whether any listens for keys. No script can. */
final class InputListeners {
    private static final Set<String> CLICKS = Set.of("click", "mousedown", "pointerdown");
    private static final Set<String> KEYS = Set.of("keydown", "keyup", "keypress");
    /** Each new one costs a message, so a page with more has to show them some other way. */
    private static final int MOST = 300;
    /** From this many, one message that names all the links, buttons and fields is cheaper than one for each. */
    private static final int MANY = 8;

    private final IsolatedWorld world;
    private final Set<Integer> told = new HashSet<>();
    private final Set<Integer> controls = new HashSet<>();
    private @Nullable CompletableFuture<String> pagesDocument;
    private @Nullable CompletableFuture<JsonNode> askedAhead;

    InputListeners(IsolatedWorld world) {
        this.world = world;
    }

    /** The browser then answers for {@link #findNew} while the rows that were asked for before are taken in. */
    void askAhead() {
        askedAhead = askInDocument();
    }

    /** Tells the script of them, and says whether its tree will differ for that. */
    boolean findNew(Deadline deadline) {
        if (told.size() >= MOST) {
            return false;
        }
        Set<Integer> nodes = listening(deadline);
        told.retainAll(nodes);
        controls.retainAll(nodes);
        nodes.removeIf(node -> told.contains(node) || controls.contains(node));
        if (nodes.size() >= MANY) {
            controls.addAll(world.nodesIn("jev.ownControls()", deadline));
            nodes.removeAll(controls);
        }
        List<Integer> fresh = nodes.stream().limit(MOST - told.size()).toList();
        told.addAll(fresh);
        return world.callWithNodes("listens", fresh, deadline);
    }

    boolean includeKeys(Deadline deadline) {
        return hasKeys(inDocument(deadline)) || hasKeys(onWindow(deadline));
    }

    private static boolean hasKeys(JsonNode listeners) {
        return listeners.findValuesAsText("type").stream().anyMatch(KEYS::contains);
    }

    /** In document order. */
    private Set<Integer> listening(Deadline deadline) {
        Set<Integer> nodes = new LinkedHashSet<>();
        for (JsonNode listener : inDocument(deadline)) {
            if (CLICKS.contains(listener.path("type").asText())) {
                nodes.add(listener.path("backendNodeId").asInt());
            }
        }
        return nodes;
    }

    private JsonNode inDocument(Deadline deadline) {
        CompletableFuture<JsonNode> asked = askedAhead == null ? askInDocument() : askedAhead;
        askedAhead = null;
        return world.tab.await(asked, deadline).path("listeners");
    }

    private CompletableFuture<JsonNode> askInDocument() {
        return pagesDocument()
                .thenCompose(document -> world.channel.ask(
                        "DOMDebugger.getEventListeners", Map.of("objectId", document, "depth", -1, "pierce", true)));
    }

    private JsonNode onWindow(Deadline deadline) {
        CompletableFuture<JsonNode> asked = pagesDocument()
                .thenCompose(document -> world.channel.ask(
                        "Runtime.callFunctionOn", Map.of("objectId", document, "functionDeclaration", "() => window")))
                .thenCompose(window -> world.channel.ask(
                        "DOMDebugger.getEventListeners",
                        Map.of("objectId", window.at("/result/objectId").asText())));
        return world.tab.await(asked, deadline).path("listeners");
    }

    /** Asked through an isolated world's handle, Chromium 156 answers, and the tab crashes soon after. */
    CompletableFuture<String> pagesDocument() {
        if (pagesDocument == null || pagesDocument.isCompletedExceptionally()) {
            pagesDocument = world.beginDescribing("[document]")
                    .thenCompose(nodes -> world.channel.ask(
                            "DOM.resolveNode",
                            Map.of(
                                    "backendNodeId",
                                    nodes.at("/0/value/backendNodeId").asInt())))
                    .thenApply(node -> node.at("/object/objectId").asText());
        }
        return pagesDocument;
    }
}

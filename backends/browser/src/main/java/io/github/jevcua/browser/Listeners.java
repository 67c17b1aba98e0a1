package io.github.jevcua.browser;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.Json;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Finds the elements of a document that show by nothing but a listener that they can be clicked. No script can. */
final class Listeners {
    private static final Set<String> CLICKS = Set.of("click", "mousedown", "pointerdown");
    /** Each new one costs a message, so a page with more has to show them some other way. */
    private static final int MOST = 300;

    private final World world;
    private final Set<Integer> known = new HashSet<>();
    private String document = "";
    private String pagesDocument = "";

    Listeners(World world) {
        this.world = world;
    }

    /** Tells the script of them, and says whether its tree will differ for that. */
    boolean findNew(Deadline deadline) {
        if (known.size() >= MOST) {
            return false;
        }
        if (pagesDocument.isEmpty()) {
            document = world.handleOf("document", deadline);
            // Asked through an isolated world's handle, Chromium 156 answers, and the tab crashes soon after.
            JsonNode node = ask("DOM.describeNode", Map.of("objectId", document), deadline)
                    .at("/node/backendNodeId");
            pagesDocument = ask("DOM.resolveNode", Map.of("backendNodeId", node), deadline)
                    .at("/object/objectId")
                    .asText();
        }
        JsonNode found = ask(
                "DOMDebugger.getEventListeners",
                Map.of("objectId", pagesDocument, "depth", -1, "pierce", true),
                deadline);
        List<CompletableFuture<JsonNode>> nodes = new ArrayList<>();
        known.retainAll(
                found.findValues("backendNodeId").stream().map(JsonNode::asInt).collect(Collectors.toSet()));
        for (JsonNode listener : found.path("listeners")) {
            int node = listener.path("backendNodeId").asInt();
            if (CLICKS.contains(listener.path("type").asText()) && known.size() < MOST && known.add(node)) {
                nodes.add(world.channel
                        .ask(
                                "DOM.resolveNode",
                                Map.of("backendNodeId", node, "executionContextId", world.contextNumber))
                        .exceptionally(inAnotherFrame -> Json.MAPPER.missingNode()));
            }
        }
        List<Map<String, String>> elements = nodes.stream()
                .map(node ->
                        world.tab.await(node, deadline).at("/object/objectId").asText())
                .filter(handle -> !handle.isEmpty())
                .map(handle -> Map.of("objectId", handle))
                .toList();
        return !elements.isEmpty()
                && world.valueOf(
                                world.channel.ask(
                                        "Runtime.callFunctionOn",
                                        Map.of(
                                                "objectId",
                                                document,
                                                "functionDeclaration",
                                                "(...all) => jev.listens(...all)",
                                                "arguments",
                                                elements)),
                                deadline)
                        .asBoolean();
    }

    private JsonNode ask(String method, Map<String, ?> parameters, Deadline deadline) {
        return world.tab.await(world.channel.ask(method, parameters), deadline);
    }
}

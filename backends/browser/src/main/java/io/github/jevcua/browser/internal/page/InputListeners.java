package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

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
    private String pagesDocument = "";

    InputListeners(IsolatedWorld world) {
        this.world = world;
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
        return ask(
                        "DOMDebugger.getEventListeners",
                        Map.of("objectId", pagesDocument(deadline), "depth", -1, "pierce", true),
                        deadline)
                .path("listeners");
    }

    private JsonNode onWindow(Deadline deadline) {
        Map<String, ?> call = Map.of("objectId", pagesDocument(deadline), "functionDeclaration", "() => window");
        String window = ask("Runtime.callFunctionOn", call, deadline)
                .at("/result/objectId")
                .asText();
        return ask("DOMDebugger.getEventListeners", Map.of("objectId", window), deadline)
                .path("listeners");
    }

    private String pagesDocument(Deadline deadline) {
        if (pagesDocument.isEmpty()) {
            // Asked through an isolated world's handle, Chromium 156 answers, and the tab crashes soon after.
            int node = world.nodesIn("[document]", deadline).get(0);
            pagesDocument = ask("DOM.resolveNode", Map.of("backendNodeId", node), deadline)
                    .at("/object/objectId")
                    .asText();
        }
        return pagesDocument;
    }

    private JsonNode ask(String method, Map<String, ?> parameters, Deadline deadline) {
        return world.tab.await(world.channel.ask(method, parameters), deadline);
    }
}

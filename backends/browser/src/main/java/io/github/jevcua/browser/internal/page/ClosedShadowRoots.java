package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Deadline;
import java.util.List;

/** Hands the script the closed shadow roots of its document, which only the browser can find. */
final class ClosedShadowRoots {
    private ClosedShadowRoots() {}

    /** Looks at the elements that the script suspects, and says whether any had one. */
    static boolean findNew(IsolatedWorld world, Deadline deadline) {
        List<Integer> roots = world.describe("jev.takeSuspects()", deadline).findValues("shadowRoot").stream()
                .map(root -> root.path("value"))
                .filter(ClosedShadowRoots::isClosed)
                .map(root -> root.path("backendNodeId").asInt())
                .toList();
        return world.callWithNodes("adoptRoots", roots, deadline);
    }

    private static boolean isClosed(JsonNode root) {
        return root.path("mode").asText().equals("closed");
    }
}

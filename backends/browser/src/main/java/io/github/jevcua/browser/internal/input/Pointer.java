package io.github.jevcua.browser.internal.input;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.page.IsolatedWorld;
import io.github.jevcua.browser.internal.page.PageReading;
import io.github.jevcua.browser.internal.page.Tab;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Clicks with the browser's own mouse events. The page's half, in {@code act.js}, stops any that would miss. */
record Pointer(Tab tab, SendPermit permit) {
    /** A control that is sliding into place, or whose cover is fading, gets this long. */
    private static final Duration TO_COME_CLEAR = Duration.ofSeconds(1);

    /** Says whether the control is known to have got the click. */
    boolean click(PageReading.Place place, Operation kind) {
        Deadline deadline = permit.deadline();
        Deadline patience = deadline.atMost(TO_COME_CLEAR);
        IsolatedWorld world = place.world();
        for (boolean again = false; !again || !patience.expired(); again = true) {
            JsonNode aim = aim(place, again);
            if (aim.has("done")) {
                return true;
            }
            if (!aim.has("problem") && tab.hasFrames()) {
                // No document can stop a click that lands in another, so what hovering moves must move first.
                Map<String, ?> move = event(
                        "mouseMoved", aim.path("x").asDouble(), aim.path("y").asDouble(), "none", 0);
                tab.await(
                        permit.send(Transport.NONE, () -> tab.channel.ask("Input.dispatchMouseEvent", move)), deadline);
                aim = aim(place, false);
            }
            if (!aim.has("problem")) {
                tab.await(clickAt(aim.path("x").asDouble(), aim.path("y").asDouble(), kind), deadline);
                String verdict = world.call(deadline, "verdict").asText();
                if (!verdict.equals("missed")) {
                    return verdict.equals("reached");
                }
            }
            world.call(deadline, "drawn");
        }
        throw new Refusal("Something lies over " + place.row().element.label() + ". Close that first.");
    }

    /** Picks an option of a native select, and says whether the page has let it stay picked. */
    boolean choose(PageReading.Place option) {
        JsonNode result = aim(option, false);
        if (!result.has("done")) {
            throw new Refusal("Something lies over " + option.row().element.label() + ". Close that first.");
        }
        return !result.path("differs").asBoolean();
    }

    /** The point in the tab's viewport. Choosing an option needs none, and is done by aiming. */
    private JsonNode aim(PageReading.Place place, boolean again) {
        Deadline deadline = permit.deadline();
        boolean framed = place.frame().owner() != null;
        permit.check();
        JsonNode point = StaleTarget.unless(place.world().call(deadline, "aim", place.row().id, again && framed));
        if (point.has("done")) {
            permit.send(Transport.NATIVE, () -> point);
        } else if (framed && point.path("scrolled").asBoolean()) {
            tab.world(tab.id).ifPresent(page -> page.call(deadline, "drawn"));
        }
        JsonNode outer = point;
        for (PageReading.Place owner = place.frame().owner();
                owner != null && outer.has("x");
                owner = owner.frame().owner()) {
            outer = StaleTarget.unless(
                    owner.world().call(deadline, "through", owner.row().id, outer.path("x"), outer.path("y")));
        }
        return outer;
    }

    CompletableFuture<JsonNode> clickAt(double x, double y, Operation kind) {
        String button = kind == Operation.RIGHT_CLICK ? "right" : "left";
        return permit.send(Transport.POINTER, () -> {
            tab.channel.tell("Input.dispatchMouseEvent", event("mouseMoved", x, y, "none", 0));
            int clicks = kind == Operation.DOUBLE_CLICK ? 2 : 1;
            for (int count = 1; ; count++) {
                tab.channel.tell("Input.dispatchMouseEvent", event("mousePressed", x, y, button, count));
                if (count == clicks) {
                    return tab.channel.ask("Input.dispatchMouseEvent", event("mouseReleased", x, y, button, count));
                }
                tab.channel.tell("Input.dispatchMouseEvent", event("mouseReleased", x, y, button, count));
            }
        });
    }

    private static Map<String, ?> event(String type, double x, double y, String button, int count) {
        return Map.of("type", type, "x", x, "y", y, "button", button, "clickCount", count);
    }
}

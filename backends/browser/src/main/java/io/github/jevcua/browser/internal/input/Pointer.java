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

/** Clicks and hovers with the browser's own mouse events. The page's half, in {@code act.js}, stops any that would miss. */
record Pointer(Tab tab, SendPermit permit) {
    static final String MOUSE = "Input.dispatchMouseEvent";

    /** In the tab's viewport. */
    record Point(double x, double y) {
        static Point of(JsonNode aim) {
            return new Point(aim.path("x").asDouble(), aim.path("y").asDouble());
        }
    }

    /** A control that is sliding into place, or whose cover is fading, gets this long. */
    private static final Duration TO_COME_CLEAR = Duration.ofSeconds(1);

    /** Says whether the control is known to have got the click. */
    boolean click(PageReading.Place place, Operation kind, int modifiers) {
        Deadline deadline = permit.deadline();
        Deadline patience = deadline.atMost(TO_COME_CLEAR);
        IsolatedWorld world = place.world();
        for (boolean again = false; !again || !patience.expired(); again = true) {
            JsonNode aim = aim(place, again, false);
            if (aim.has("done")) {
                return true;
            }
            if (!aim.has("problem") && tab.hasFrames()) {
                // No document can stop a click that lands in another, so what hovering moves must move first.
                moveTo(Point.of(aim), modifiers, Transport.NONE);
                aim = aim(place, false, false);
            }
            if (!aim.has("problem")) {
                tab.await(clickAt(Point.of(aim), kind, modifiers), deadline);
                String verdict = world.call(deadline, "verdict").asText();
                if (!verdict.equals("missed")) {
                    return verdict.equals("reached");
                }
            }
            world.call(deadline, "drawn");
        }
        throw covered(place);
    }

    /** @param counted {@code NONE} if it only prepares another action */
    void hover(PageReading.Place place, int modifiers, Transport counted) {
        JsonNode aim = aim(place, false, true);
        if (aim.has("problem")) {
            throw covered(place);
        }
        moveTo(Point.of(aim), modifiers, counted);
        place.world().call(permit.deadline(), "drawn");
    }

    private void moveTo(Point point, int modifiers, Transport counted) {
        tab.await(
                permit.send(counted, () -> tab.channel.ask(MOUSE, event("mouseMoved", point, "none", 0, modifiers))),
                permit.deadline());
    }

    static Refusal covered(PageReading.Place place) {
        return new Refusal("Something lies over " + place.row().element.label() + ". Close that first.");
    }

    /** Picks an option of a native select, and says whether the page has let it stay picked. */
    boolean choose(PageReading.Place option) {
        JsonNode result = aim(option, false, false);
        if (!result.has("done")) {
            throw covered(option);
        }
        return !result.path("differs").asBoolean();
    }

    /** The point in the tab's viewport. Choosing an option needs none, and is done by aiming. */
    JsonNode aim(PageReading.Place place, boolean again, boolean onlyRests) {
        Deadline deadline = permit.deadline();
        boolean framed = place.frame().owner() != null;
        permit.check();
        JsonNode point =
                StaleTarget.unless(place.world().call(deadline, "aim", place.row().id, again && framed, onlyRests));
        if (point.has("done")) {
            permit.send(Transport.NATIVE, () -> point);
        }
        return inTab(point, place);
    }

    /** Where a point of an element's document is in the tab's viewport, or the problem that it has none. */
    JsonNode inTab(JsonNode point, PageReading.Place place) {
        Deadline deadline = permit.deadline();
        if (place.frame().owner() != null && point.path("scrolled").asBoolean()) {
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

    CompletableFuture<JsonNode> clickAt(Point point, Operation kind, int modifiers) {
        String button = kind == Operation.RIGHT_CLICK ? "right" : "left";
        return permit.send(Transport.POINTER, () -> {
            tab.channel.tell(MOUSE, event("mouseMoved", point, "none", 0, modifiers));
            int clicks = kind == Operation.DOUBLE_CLICK ? 2 : 1;
            for (int count = 1; ; count++) {
                tab.channel.tell(MOUSE, event("mousePressed", point, button, count, modifiers));
                if (count == clicks) {
                    return tab.channel.ask(MOUSE, event("mouseReleased", point, button, count, modifiers));
                }
                tab.channel.tell(MOUSE, event("mouseReleased", point, button, count, modifiers));
            }
        });
    }

    static Map<String, ?> event(String type, Point point, String button, int count, int modifiers) {
        return Map.of(
                "type",
                type,
                "x",
                point.x,
                "y",
                point.y,
                "button",
                button,
                "clickCount",
                count,
                "modifiers",
                modifiers);
    }
}

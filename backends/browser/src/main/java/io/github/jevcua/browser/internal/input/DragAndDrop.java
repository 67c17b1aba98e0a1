package io.github.jevcua.browser.internal.input;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.browser.internal.input.Pointer.Point;
import io.github.jevcua.browser.internal.page.PageReading;
import io.github.jevcua.browser.internal.page.Tab;
import io.github.jevcua.core.backend.Outcome.Transport;
import io.github.jevcua.core.backend.support.Refusal;
import io.github.jevcua.core.backend.support.SendPermit;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** One drag. The page follows the pointer itself, or starts an HTML drag, which the browser then leaves to us. */
final class DragAndDrop {
    /** A page starts a drag only once the pointer has gone some pixels. */
    private static final List<Integer> FIRST_MOVES = List.of(3, 8, 14);

    /** A page learns what the pointer is over at one move, and makes room there at the next. */
    private static final List<Integer> LAST_MOVES = List.of(2, 1, 0);

    private final Tab tab;
    private final SendPermit permit;
    private final Pointer pointer;
    private final PageReading.Place source;
    private final PageReading.Place destination;
    private boolean isHtmlDrag;

    DragAndDrop(Tab tab, SendPermit permit, PageReading.Place source, PageReading.Place destination) {
        this.tab = tab;
        this.permit = permit;
        this.pointer = new Pointer(tab, permit);
        this.source = source;
        this.destination = destination;
    }

    void perform() {
        StaleTarget.unless(destination.world().call(permit.deadline(), "chooseDragEnd", destination.row().id));
        pointer.hover(destination, 0, Transport.NONE);
        pointer.hover(source, 0, Transport.NONE);
        JsonNode start = pointer.aim(source, false, false);
        if (!start.has("x")) {
            throw Pointer.covered(source);
        }
        JsonNode end = endPoint(false);
        tab.draggedData = null;
        tab.channel.tell("Input.setInterceptDrags", Map.of("enabled", true));
        try {
            carry(Point.of(start), end);
        } finally {
            tab.channel.tell("Input.setInterceptDrags", Map.of("enabled", false));
        }
        destination.world().call(permit.deadline(), "drawn");
        JsonNode result = destination.world().call(permit.deadline(), "dragResult");
        if (!result.path(isHtmlDrag ? "dropped" : "changed").asBoolean()) {
            throw new Refusal(
                    isHtmlDrag
                            ? destination.row().element.label() + " did not take the drop. Name another place."
                            : "The page did not follow the drag. Drag the item by its handle, or use its buttons.");
        }
    }

    /** @param seenEnd where the drag ends, if that was in view beside its start */
    private void carry(Point start, JsonNode seenEnd) {
        boolean arrived = false;
        Point last = start;
        try {
            send(Pointer.MOUSE, Pointer.event("mousePressed", start, "left", 1, 0));
            if (source.world().call(permit.deadline(), "verdict").asText().equals("missed")) {
                throw Pointer.covered(source);
            }
            for (int distance : FIRST_MOVES) {
                moveTo(new Point(start.x() + distance, start.y()));
            }
            JsonNode end = seenEnd.has("x") ? seenEnd : endPoint(true);
            if (!end.has("x")) {
                throw Pointer.covered(destination);
            }
            Point goal = Point.of(end);
            for (int distance : LAST_MOVES) {
                moveTo(new Point(goal.x() - distance, goal.y()));
            }
            permit.check();
            last = goal;
            arrived = true;
        } finally {
            release(last, arrived);
        }
    }

    private JsonNode endPoint(boolean mayScroll) {
        return pointer.inTab(
                StaleTarget.unless(destination.world().call(permit.deadline(), "dragEndPoint", mayScroll)),
                destination);
    }

    private void moveTo(Point point) {
        if (tab.draggedData == null) {
            send(Pointer.MOUSE, Pointer.event("mouseMoved", point, "left", 0, 0));
        } else {
            if (!isHtmlDrag) {
                isHtmlDrag = true;
                send("Input.dispatchDragEvent", dragEvent("dragEnter", point));
            }
            send("Input.dispatchDragEvent", dragEvent("dragOver", point));
        }
        source.world().call(permit.deadline(), "drawn");
    }

    /** Needs no permit, as the button must not stay down. A drag that is given up ends where it began. */
    private void release(Point point, boolean arrived) {
        if (tab.draggedData != null) {
            tab.channel.tell("Input.dispatchDragEvent", dragEvent(arrived ? "drop" : "dragCancel", point));
        } else if (!arrived) {
            tab.channel.tell(Pointer.MOUSE, Pointer.event("mouseMoved", point, "left", 0, 0));
        }
        tab.channel.tell(Pointer.MOUSE, Pointer.event("mouseReleased", point, "left", 1, 0));
    }

    private Map<String, ?> dragEvent(String type, Point point) {
        return Map.of("type", type, "x", point.x(), "y", point.y(), "data", Objects.requireNonNull(tab.draggedData));
    }

    private void send(String method, Map<String, ?> event) {
        tab.await(permit.send(Transport.POINTER, () -> tab.channel.ask(method, event)), permit.deadline());
    }
}

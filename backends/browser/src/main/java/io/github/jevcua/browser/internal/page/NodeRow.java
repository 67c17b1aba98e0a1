package io.github.jevcua.browser.internal.page;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.jevcua.core.Bounds;
import io.github.jevcua.core.Element;
import io.github.jevcua.core.ElementId;
import io.github.jevcua.core.Hints;
import io.github.jevcua.core.Operation;
import io.github.jevcua.core.Role;
import io.github.jevcua.core.State;
import io.github.jevcua.core.backend.support.Geometry;
import java.util.Objects;
import java.util.regex.Pattern;

/** One node of a document as the script sent it, with bounds in that document. */
public final class NodeRow {
    private static final Pattern REGION_KEY = Pattern.compile("\\d+");

    public final int id;
    final int parent;
    final boolean covered;
    public final Element element;
    private Element placed;

    NodeRow(JsonNode row, String prefix) {
        id = row.get(0).asInt();
        parent = row.get(1).asInt();
        covered = row.get(11).asBoolean();
        JsonNode box = row.get(8);
        JsonNode range = row.get(9);
        JsonNode cell = row.get(10);
        element = Element.builder(
                        new ElementId(prefix + id), Role.valueOf(row.get(2).asText()))
                .parent(parent < 0 ? null : new ElementId(prefix + parent))
                .name(row.get(3).asText())
                .description(row.get(4).asText())
                .value(row.get(5).textValue())
                .states(PageScript.decode(State.class, row.get(6).asInt()))
                .actions(PageScript.decode(Operation.class, row.get(7).asInt()))
                .bounds(box.isNull() ? null : bounds(box))
                .range(
                        range.isNull()
                                ? null
                                : new Element.Range(
                                        range.get(0).asDouble(), range.get(1).asDouble()))
                .cell(
                        cell.isNull()
                                ? null
                                : new Element.Cell(
                                        cell.get(0).asInt(),
                                        cell.get(1).asInt(),
                                        cell.get(2).asInt(),
                                        cell.get(3).asInt()))
                .hints(hints(row.get(12), prefix))
                .build();
        placed = element;
    }

    private static Hints hints(JsonNode hints, String prefix) {
        if (hints.isNull()) {
            return Hints.NONE;
        }
        // Each document counts its regions from 1.
        String region = REGION_KEY.matcher(hints.get(2).asText()).replaceAll(prefix + "$0");
        return new Hints(
                hints.get(0).asText(),
                hints.get(1).asText(),
                "",
                region,
                hints.get(3).asBoolean(),
                hints.get(4).asBoolean());
    }

    static Bounds bounds(JsonNode box) {
        return new Bounds(
                box.get(0).asInt(),
                box.get(1).asInt(),
                box.get(2).asInt(),
                box.get(3).asInt());
    }

    /** With bounds in the tab's viewport. It is the same object while nothing moves. */
    Element movedBy(int right, int down) {
        Bounds own = element.bounds();
        Bounds moved = own == null ? null : Geometry.moved(own, right, down);
        if (!Objects.equals(moved, placed.bounds())) {
            placed = element.toBuilder().bounds(moved).build();
        }
        return placed;
    }
}

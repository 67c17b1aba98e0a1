package io.github.jevcua.planner.internal.rows;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.language.internal.values.Notation;
import java.util.AbstractList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Records whose values are all text.
 *
 * @param rows each as long as {@code columns}
 * @param decimal how its numbers are written
 */
public record Table(List<String> columns, List<List<String>> rows, Notation.DecimalMark decimal) {
    public static final int MOST_ROWS = 100_000;

    /** Texts, or records by column, as a flow has read them. */
    public static Table of(String name, List<JsonNode> items) {
        List<String> columns = items.stream()
                .flatMap(item -> item.isObject() ? item.propertyStream().map(Map.Entry::getKey) : Stream.of(name))
                .distinct()
                .toList();
        List<List<String>> rows = items.stream()
                .map(item -> columns.stream()
                        .map(column ->
                                item.isObject() ? item.path(column).asText() : column.equals(name) ? item.asText() : "")
                        .toList())
                .toList();
        return new Table(columns.isEmpty() ? List.of(name) : columns, rows, Notation.DecimalMark.UNKNOWN);
    }

    public Table withOnly(List<String> row) {
        return new Table(columns, List.of(row), decimal);
    }

    public Notation notation() {
        return new Notation(decimal, Notation.DateOrder.UNKNOWN, "");
    }

    /** As a flow's list. Each record is made when it is asked for, as all at once would take many times the room. */
    public JsonNode asList() {
        return new ArrayNode(Json.MAPPER.getNodeFactory(), new AbstractList<>() {
            @Override
            public JsonNode get(int index) {
                ObjectNode fields = Json.MAPPER.createObjectNode();
                for (int column = 0; column < columns.size(); column++) {
                    fields.put(columns.get(column), rows.get(index).get(column));
                }
                return fields;
            }

            @Override
            public int size() {
                return rows.size();
            }
        });
    }
}

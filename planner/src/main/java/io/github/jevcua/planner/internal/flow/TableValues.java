package io.github.jevcua.planner.internal.flow;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.databind.node.TextNode;
import io.github.jevcua.core.Value;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.internal.Text;
import io.github.jevcua.language.internal.values.Quantity;
import java.util.List;
import java.util.Set;

/** Rows that were read, as values for a flow: a list of texts, or of records by column. */
public final class TableValues {
    private TableValues() {}

    /** @param given the columns' names; if empty, the first row of a table holds them */
    public static ArrayNode of(Value read, List<String> given) {
        List<List<String>> rows = rows(read);
        ArrayNode items = Json.MAPPER.createArrayNode();
        if (given.isEmpty() && rows.stream().allMatch(row -> row.size() == 1)) {
            rows.forEach(row -> items.add(TextNode.valueOf(row.get(0))));
            return items;
        }
        if (given.isEmpty() && !isHeader(rows.get(0))) {
            throw new IllegalArgumentException(
                    "The table's first row does not name its columns. Give them in columns.");
        }
        List<String> names = given.isEmpty() ? rows.get(0) : given;
        boolean skipsFirst = !rows.isEmpty() && letters(rows.get(0)).equals(letters(names));
        rows.stream().skip(skipsFirst ? 1 : 0).forEach(row -> items.add(record(names, row)));
        return items;
    }

    public static List<List<String>> rows(Value read) {
        if (!(read instanceof Value.Rows table)) {
            throw new IllegalArgumentException("What was found is no table or list. Describe one, or use read.");
        }
        return table.rows();
    }

    static boolean isHeader(List<String> row) {
        List<String> names =
                letters(row).stream().filter(name -> !name.isEmpty()).toList();
        return row.size() > 1
                && Set.copyOf(names).size() == names.size()
                && row.stream().noneMatch(Quantity::is);
    }

    static ObjectNode record(List<String> names, List<String> row) {
        ObjectNode fields = Json.MAPPER.createObjectNode();
        for (int i = 0; i < names.size(); i++) {
            if (!names.get(i).isBlank()) {
                fields.put(names.get(i).strip(), i < row.size() ? row.get(i) : "");
            }
        }
        return fields;
    }

    private static List<String> letters(List<String> row) {
        return row.stream().map(Text::letters).toList();
    }
}

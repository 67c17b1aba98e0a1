package io.github.jevcua.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** A request that {@link MockJev} received. */
public final class JevRequest {

    private static final int BYTES_PER_TOKEN = 2;

    record Row(String id, String role, String name, String value, List<String> notes) {}

    private final String path;
    private final Map<String, String> headers;
    private final JsonNode body;

    JevRequest(String path, Map<String, String> headers, JsonNode body) {
        this.path = path;
        this.headers = headers;
        this.body = body;
    }

    public String path() {
        return path;
    }

    public Optional<String> header(String name) {
        return Optional.ofNullable(headers.get(name.toLowerCase(Locale.ROOT)));
    }

    public JsonNode body() {
        return body;
    }

    /** The names of one choice's options, in order; empty if it was not asked. */
    public List<String> options(String questionId) {
        return body.path("questions").path(questionId).path("criteria").properties().stream()
                .map(Map.Entry::getKey)
                .toList();
    }

    /** An estimate, at two bytes a token. */
    public int tokens() {
        return tokens(body.path("state")) + tokens(body.path("questions"));
    }

    static int tokens(JsonNode node) {
        return node.toString().getBytes(UTF_8).length / BYTES_PER_TOKEN;
    }

    List<Row> rows() {
        List<String> columns = new ArrayList<>();
        body.at("/state/screen/columns").forEach(column -> columns.add(column.asText()));
        List<Row> rows = new ArrayList<>();
        for (JsonNode row : body.at("/state/screen/rows")) {
            rows.add(new Row(
                    row.path(columns.indexOf("id")).asText(),
                    row.path(columns.indexOf("role")).asText(),
                    row.path(columns.indexOf("name")).asText(),
                    row.path(columns.indexOf("value")).asText(""),
                    List.of(row.path(columns.indexOf("notes")).asText().split(", "))));
        }
        return rows;
    }
}

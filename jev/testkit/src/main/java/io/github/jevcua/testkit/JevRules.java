package io.github.jevcua.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Map;
import java.util.Optional;

/** What Jev and its gateways document that they refuse, with the status and body that they answer. */
final class JevRules {

    private static final int MAX_OPTIONS = 255;
    private static final int MAX_DEPTH = 64;

    record Refusal(int status, JsonNode body) {}

    private JevRules() {}

    /** @param stateTokens the limit on the state with the longest question; a whole request may hold twice that */
    static Optional<Refusal> check(JevRequest request, String key, int stateTokens) {
        JsonNode body = request.body();
        if (request.header("Authorization").isEmpty()) {
            return error(403, "authentication_error");
        }
        if (!request.header("Authorization").get().equals("Bearer " + key)) {
            return error(401, "authentication_error");
        }
        if (!request.header("Content-Type").orElse("").startsWith("application/json") || depth(body) > MAX_DEPTH) {
            return error(400, "api_usage_error");
        }
        if (!body.path("model").isTextual()
                || !isContent(body.path("state"))
                || !body.path("questions").isObject()
                || body.path("questions").isEmpty()) {
            return invalid("missing", "body", body);
        }
        int longest = 0;
        for (Map.Entry<String, JsonNode> question : body.path("questions").properties()) {
            if (!isWellFormed(question.getValue())) {
                return invalid("value_error", question.getKey(), body);
            }
            longest = Math.max(longest, JevRequest.tokens(question.getValue()));
        }
        if (JevRequest.tokens(body.path("state")) + longest > stateTokens || request.tokens() > 2L * stateTokens) {
            return error(400, "max_tokens_exceeded");
        }
        return Optional.empty();
    }

    private static boolean isWellFormed(JsonNode question) {
        JsonNode criteria = question.path("criteria");
        return switch (question.path("type").asText()) {
            // Jev takes a single option, and a noul with one side; Sage and OpenRouter do not.
            case "choice" -> criteria.isObject() && criteria.size() >= 2 && criteria.size() <= MAX_OPTIONS;
            case "noul" ->
                criteria.isMissingNode() || (isContent(criteria.path("true")) && isContent(criteria.path("false")));
            default -> false;
        };
    }

    private static boolean isContent(JsonNode node) {
        return node.isTextual() || node.isContainerNode();
    }

    private static int depth(JsonNode node) {
        int deepest = 0;
        for (JsonNode child : node) {
            deepest = Math.max(deepest, depth(child));
        }
        return node.isContainerNode() ? deepest + 1 : 0;
    }

    private static Optional<Refusal> error(int status, String type) {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        body.putObject("detail").put("error_type", type);
        return Optional.of(new Refusal(status, body));
    }

    /** Like the real one, it echoes the request. */
    private static Optional<Refusal> invalid(String type, String where, JsonNode request) {
        ObjectNode body = JsonNodeFactory.instance.objectNode();
        ObjectNode detail =
                body.putArray("detail").addObject().put("type", type).put("msg", "Invalid " + where);
        detail.putArray("loc").add(where);
        detail.set("input", request);
        return Optional.of(new Refusal(422, body));
    }
}

package io.github.jevcua.client.internal.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.MissingNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Jev's JSON, out and in. Unknown fields are ignored, since each gateway adds its own. */
public final class WireFormat {

    private static final ObjectMapper JSON = new ObjectMapper();

    /** The most by which rounding to two decimals moves one probability. */
    private static final double ROUNDING = 0.005;

    private static final double SUM_TOLERANCE = 0.02;

    /** Stands in where a gateway gives a bare choice: enough to act on, too little to pass a confidence gate. */
    private static final double UNSTATED_PROBABILITY = 0.5;

    private WireFormat() {}

    static byte[] encode(Endpoint endpoint, Questions questions) {
        ObjectNode request = JSON.createObjectNode().put("model", endpoint.model());
        if (endpoint.window() > 0) {
            // The question and its options are read within the window, and cut to their share of it.
            request.put("max_len", endpoint.window()).put("head_max_len", endpoint.window() / 4);
        }
        request.set("state", questions.state());
        ObjectNode byId = request.putObject("questions");
        questions.byId().forEach((id, question) -> byId.set(id, encode(question)));
        return bytes(request);
    }

    public static ObjectNode encode(Question question) {
        ObjectNode node = JSON.createObjectNode()
                .put("type", question instanceof Question.Choice ? "choice" : "noul")
                .put("instructions", question.instructions());
        ObjectNode criteria = node.putObject("criteria");
        if (question instanceof Question.Choice choice) {
            choice.options().forEach((name, meaning) -> criteria.put(name, meaning.isEmpty() ? null : meaning));
        } else if (question instanceof Question.YesNo yesNo) {
            criteria.put("true", yesNo.yesWhen()).put("false", yesNo.noWhen());
        }
        return node;
    }

    /** Going through a string turns half a surrogate pair, which Jev refuses, into a question mark. */
    public static byte[] bytes(JsonNode node) {
        return node.toString().getBytes(UTF_8);
    }

    /** The body as JSON, or a missing node. The parser's exception is dropped because it quotes the body. */
    static JsonNode parse(byte[] body) {
        try {
            return JSON.readTree(body);
        } catch (IOException notJson) {
            return MissingNode.getInstance();
        }
    }

    static Answers decode(byte[] body, Questions questions) {
        JsonNode reply = parse(body);
        if (!reply.path("answers").isObject()) {
            throw new DecisionException(
                    Kind.INVALID_REPLY,
                    "The server's reply holds no answers. Check that the base URL is a Jev server.");
        }
        if (reply.at("/usage/truncated").asBoolean() || reply.path("truncated").asBoolean()) {
            throw new DecisionException(
                    Kind.TOO_LARGE, "The server answered without reading the whole screen. " + HttpErrors.LOWER_LIMITS);
        }
        Answers.Builder answers = Answers.to(questions);
        questions.byId().forEach((id, question) -> {
            JsonNode answer = reply.path("answers").path(id);
            if (!answer.isObject()) {
                throw DecisionException.invalidAnswer(id, "is missing");
            }
            if (question instanceof Question.Choice choice) {
                answers.choice(
                        id,
                        answer.path("choice").asText(),
                        probabilities(id, answer, choice.options().size()));
            } else {
                answers.yes(id, number(answer.path("noul")));
            }
        });
        return answers.build()
                .costing(reply.at("/usage/input_tokens").asLong()
                        + reply.at("/usage/output_tokens").asLong());
    }

    private static Map<String, Double> probabilities(String id, JsonNode answer, int options) {
        if (!answer.hasNonNull("probabilities")) {
            // Jev's confidence is (p - 1/n) / (1 - 1/n).
            double probability = answer.hasNonNull("confidence")
                    ? 1 - (1 - number(answer.path("confidence"))) * (1 - 1.0 / options)
                    : UNSTATED_PROBABILITY;
            return Map.of(answer.path("choice").asText(), probability);
        }
        Map<String, Double> probabilities = new HashMap<>();
        answer.path("probabilities").properties().forEach(p -> probabilities.put(p.getKey(), number(p.getValue())));
        double sum = probabilities.values().stream().mapToDouble(p -> p).sum();
        long roundedUp = probabilities.values().stream().filter(p -> p > 0).count();
        if (sum < 1 - SUM_TOLERANCE - ROUNDING * options || sum > 1 + SUM_TOLERANCE + ROUNDING * roundedUp) {
            throw DecisionException.invalidAnswer(id, "has probabilities that do not add up to 1");
        }
        return probabilities;
    }

    private static double number(JsonNode node) {
        return node.isNumber() ? node.doubleValue() : Double.NaN;
    }
}

package io.github.jevcua.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import io.github.jevcua.testkit.JevScript.Intent;
import io.github.jevcua.testkit.JevScript.Pick;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Answers one request from a script, knowing nothing of the screen but what the request says. */
final class JevReply {

    private static final double SURE = 0.96;

    private final JevRequest request;
    private final List<JevRequest.Row> rows;
    private final Map<String, List<String>> favoured = new HashMap<>();
    private final Map<String, Boolean> truths = new HashMap<>();
    private final List<String> misses = new ArrayList<>();

    JevReply(JevRequest request, JevScript script) {
        this.request = request;
        this.rows = request.rows();
        JsonNode sought = request.body().at("/state/step/sought");
        if (sought.isTextual()) {
            pick(script.picks.get(sought.asText()));
            return;
        }
        int step = request.body().at("/state/actions_taken").asInt();
        boolean finished = step >= script.intents.size();
        follow(finished ? new Intent("done", List.of()) : script.intents.get(step));
        truths.put(
                "met_1",
                finished
                        && request.body().at("/questions/proof_1").isMissingNode()
                        && request.body().at("/questions/met_1").toString().contains("task.goal"));
        find(script.proofs, "met_", "proof_", finished);
        find(script.reads, "readable_", "read_", finished);
    }

    /** What the script wanted and the request did not offer. */
    List<String> misses() {
        return misses;
    }

    private void pick(@Nullable String meant) {
        JsonNode descriptions = request.body().at("/questions/target/criteria");
        List<String> fitting = request.options("target").stream()
                .filter(option ->
                        meant != null && descriptions.path(option).asText().contains(meant))
                .toList();
        favoured.put("target", fitting.isEmpty() ? List.of("none") : fitting);
        if (meant != null && fitting.isEmpty()) {
            misses.add("target offers no " + meant);
        }
    }

    private void follow(Intent intent) {
        boolean offered = true;
        for (Pick pick : intent.picks()) {
            List<String> options = options(pick);
            favoured.put(pick.question(), options);
            if (options.isEmpty()) {
                offered = false;
                noteMiss(pick);
            }
        }
        truths.put("anything_fits", offered);
        favoured.put("operation", List.of(offered ? intent.operation() : "no_match"));
    }

    private void find(List<RowMatcher> wanted, String verdict, String element, boolean needed) {
        for (int i = 0; i < wanted.size(); i++) {
            Pick pick = new Pick(element + (i + 1), wanted.get(i), wanted.get(i).proofSuffix());
            List<String> options = options(pick);
            truths.put(verdict + (i + 1), !options.isEmpty());
            favoured.put(pick.question(), options.stream().limit(1).toList());
            if (options.isEmpty() && needed) {
                noteMiss(pick);
            }
        }
    }

    private void noteMiss(Pick pick) {
        misses.add(pick.question() + " offers no " + (pick.row() == null ? "" : "row " + pick.row()) + pick.suffix());
    }

    /** The offered options that fit, leaving out those off screen if any is on it. */
    private List<String> options(Pick pick) {
        List<String> offered = request.options(pick.question());
        RowMatcher wanted = pick.row();
        if (wanted == null) {
            return offered.stream().filter(pick.suffix()::equals).toList();
        }
        List<JevRequest.Row> fitting = rows.stream()
                .filter(row -> wanted.matches(row) && offered.contains(row.id() + pick.suffix()))
                .toList();
        boolean anyInSight = fitting.stream().anyMatch(JevReply::inSight);
        return fitting.stream()
                .filter(row -> inSight(row) || !anyInSight)
                .map(row -> row.id() + pick.suffix())
                .toList();
    }

    private static boolean inSight(JevRequest.Row row) {
        return !row.notes().contains("offscreen") && !row.notes().contains("gone from the screen");
    }

    ObjectNode body() {
        ObjectNode reply = JsonNodeFactory.instance.objectNode().put("model", "jev-mock");
        ObjectNode answers = reply.putObject("answers");
        request.body().path("questions").properties().forEach(question -> {
            String id = question.getKey();
            String type = question.getValue().path("type").asText();
            ObjectNode answer = answers.putObject(id).put("type", type);
            if (type.equals("noul")) {
                answer.put("noul", rounded(truths.getOrDefault(id, false) ? SURE : 1 - SURE));
            } else {
                choose(id, answer);
            }
        });
        reply.putObject("usage").put("input_tokens", request.tokens()).put("output_tokens", 0);
        return reply;
    }

    /** Lookalikes share the probability. Where nothing is meant it picks the first option, as a choice always picks. */
    private void choose(String id, ObjectNode answer) {
        List<String> offered = request.options(id);
        List<String> meant = favoured.getOrDefault(id.replaceFirst("_turned$", ""), List.of()).stream()
                .filter(offered::contains)
                .toList();
        List<String> best = meant.isEmpty() ? offered.subList(0, 1) : meant;
        double rest = (1 - SURE) / offered.size();
        double top = SURE / best.size() + rest;
        double even = 1.0 / offered.size();
        answer.put("choice", best.get(0)).put("confidence", rounded((top - even) / (1 - even)));
        ObjectNode probabilities = answer.putObject("probabilities");
        offered.forEach(option -> probabilities.put(option, rounded(best.contains(option) ? top : rest)));
    }

    private static double rounded(double probability) {
        return Math.round(probability * 100) / 100.0;
    }
}

package io.github.jevcua.testkit;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import io.github.jevcua.testkit.JevRules.Refusal;
import java.util.IntSummaryStatistics;
import java.util.Optional;

/** What Ollama and Laya refuse, by Ollama's source and Laya's manual. */
final class SelfHostedRules {
    private static final int MOST_QUESTIONS = 64;
    private static final int OLLAMA_OPTIONS = 26;
    private static final int OLLAMA_CONTEXT = 8192;
    private static final int LAYA_OPTIONS = 100;
    private static final int LAYA_OPTIONS_IN_ALL = 512;
    private static final int LAYA_STATE_CHARACTERS = 50_000;
    private static final int LAYA_USUAL_WINDOW = 512;
    private static final int LAYA_WIDEST_WINDOW = 8192;

    private SelfHostedRules() {}

    static Optional<Refusal> ollama(JevRequest request, int tokenLimit) {
        IntSummaryStatistics options = options(request);
        int context = Math.min(tokenLimit, OLLAMA_CONTEXT);
        if (options.getCount() > MOST_QUESTIONS) {
            return refusal(400, "error", "questions must contain 1–64 fields");
        }
        if (options.getMax() > OLLAMA_OPTIONS) {
            return refusal(400, "error", "criteria must contain 2–26 candidates");
        }
        return request.tokens() > context
                ? refusal(400, "error", "prompt 0 has " + request.tokens() + " tokens; expected 1–" + context)
                : Optional.empty();
    }

    static Optional<Refusal> laya(JevRequest request) {
        IntSummaryStatistics options = options(request);
        if (options.getCount() > MOST_QUESTIONS
                || options.getMax() > LAYA_OPTIONS
                || options.getSum() > LAYA_OPTIONS_IN_ALL
                || request.body().path("state").toString().length() > LAYA_STATE_CHARACTERS) {
            return refusal(413, "detail", "over a limit");
        }
        return window(request) > LAYA_WIDEST_WINDOW ? refusal(422, "detail", "max_len is too high") : Optional.empty();
    }

    /** Laya answers from as much of the state as fits, and says so. */
    static boolean layaCuts(JevRequest request) {
        return JevRequest.tokens(request.body().path("state")) > window(request);
    }

    private static int window(JevRequest request) {
        return request.body().path("max_len").asInt(LAYA_USUAL_WINDOW);
    }

    private static IntSummaryStatistics options(JevRequest request) {
        IntSummaryStatistics options = new IntSummaryStatistics();
        for (JsonNode question : request.body().path("questions")) {
            options.accept(question.path("criteria").size());
        }
        return options;
    }

    private static Optional<Refusal> refusal(int status, String field, String message) {
        return Optional.of(
                new Refusal(status, JsonNodeFactory.instance.objectNode().put(field, message)));
    }
}

package io.github.jevcua.langchain4j.internal.deciders;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads answers as chat models write them. One that names no option is dropped, and fails the step only if the step
 * needs it: models often put "n/a" for a question that does not apply.
 */
public final class ChatReply {

    private static final ObjectMapper JSON =
            JsonMapper.builder().enable(JsonReadFeature.ALLOW_TRAILING_COMMA).build();
    private static final Pattern START = Pattern.compile("\\{\\s*\"answers\"");
    private static final Pattern NUMBER = Pattern.compile("(\\d*\\.?\\d+)\\s*(%?)");
    private static final double TOSS_UP = 0.5;

    private ChatReply() {}

    public static Answers read(String reply, Questions questions) {
        Map<String, JsonNode> byQuestion = new HashMap<>();
        for (JsonNode entry : lastAnswers(reply)) {
            String id = entry.path("question").asText().strip();
            JsonNode earlier = byQuestion.put(id, entry);
            if (earlier != null && !earlier.equals(entry) && questions.byId().containsKey(id)) {
                throw DecisionException.invalidAnswer(id, "is given twice, differently");
            }
        }
        Answers.Builder answers = Answers.to(questions);
        byQuestion.forEach((id, entry) -> {
            String answer = entry.path("answer").asText().strip();
            double probability = probability(entry.path("probability"));
            Question question = questions.byId().get(id);
            if (question instanceof Question.Choice choice) {
                option(answer, choice).ifPresent(option -> answers.choice(id, option, Map.of(option, probability)));
            } else if (question instanceof Question.YesNo) {
                // "No, 0.05" often means a 5% chance of yes. Read as asked it would become a confident yes.
                double sure = Math.max(TOSS_UP, probability);
                switch (answer.toLowerCase(Locale.ROOT)) {
                    case "yes", "true" -> answers.yes(id, sure);
                    case "no", "false" -> answers.yes(id, 1 - sure);
                    default -> {}
                }
            }
        });
        return answers.build();
    }

    /** The last, because drafts and reasoning come first. Fences and prose around it are passed over. */
    private static JsonNode lastAnswers(String reply) {
        int start = START.matcher(reply)
                .results()
                .mapToInt(match -> match.start())
                .max()
                .orElseThrow(ChatReply::notJson);
        try {
            return JSON.readTree(reply.substring(start)).path("answers");
        } catch (JsonProcessingException quotesTheReply) {
            throw notJson();
        }
    }

    private static Optional<String> option(String answer, Question.Choice choice) {
        if (choice.options().containsKey(answer)) {
            return Optional.of(answer);
        }
        List<String> alike = choice.options().keySet().stream()
                .filter(answer::equalsIgnoreCase)
                .toList();
        return alike.size() == 1 ? Optional.of(alike.get(0)) : Optional.empty();
    }

    private static double probability(JsonNode stated) {
        Matcher number = NUMBER.matcher(
                stated.isNumber()
                        ? String.format(Locale.ROOT, "%.4f", stated.doubleValue())
                        : stated.asText().strip());
        if (!number.matches()) {
            return TOSS_UP;
        }
        double value = Double.parseDouble(number.group(1));
        double probability = value > 1 || !number.group(2).isEmpty() ? value / 100 : value;
        return probability <= 1 ? probability : TOSS_UP;
    }

    private static DecisionException notJson() {
        return new DecisionException(
                Kind.INVALID_REPLY,
                "The chat model did not reply with complete JSON answers. Raise its output limit, or use a model"
                        + " with JSON schema support.");
    }
}

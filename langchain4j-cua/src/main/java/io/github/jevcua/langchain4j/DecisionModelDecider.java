package io.github.jevcua.langchain4j;

import com.fasterxml.jackson.core.type.TypeReference;
import dev.langchain4j.model.decision.DecisionModel;
import dev.langchain4j.model.decision.request.ChoiceQuestion;
import dev.langchain4j.model.decision.request.DecisionRequest;
import dev.langchain4j.model.decision.request.YesNoQuestion;
import dev.langchain4j.model.decision.response.ChoiceAnswer;
import dev.langchain4j.model.decision.response.DecisionResponse;
import dev.langchain4j.model.decision.response.RefusalAnswer;
import dev.langchain4j.model.decision.response.YesNoAnswer;
import dev.langchain4j.model.output.TokenUsage;
import io.github.jevcua.client.JevPolicy;
import io.github.jevcua.core.internal.Json;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import io.github.jevcua.langchain4j.internal.deciders.BlockingClient;
import java.util.Map;
import java.util.Objects;

/**
 * Lets any LangChain4j {@link DecisionModel} decide each step. This is the only class that needs a LangChain4j with
 * that interface, such as 1.24.0, and no other class refers to it.
 *
 * <pre>{@code
 * JevRuntime.builder().policy(DecisionModelDecider.policy(decisionModel))
 * }</pre>
 */
public final class DecisionModelDecider {

    /** Stands in where a model gives a bare choice: enough to act on, too little to pass a confidence gate. */
    private static final double UNSTATED_PROBABILITY = 0.5;

    private DecisionModelDecider() {}

    /** A policy that sends this model no more than Jev takes. */
    public static DecisionPolicy policy(DecisionModel model) {
        return JevPolicy.of(client(model, Limits.JEV));
    }

    /** A client for {@link JevPolicy#of}, for a model that takes more or less than Jev does. */
    public static DecisionClient client(DecisionModel model, Limits limits) {
        Objects.requireNonNull(model, "model");
        return new BlockingClient("decision-model", limits, questions -> answer(model, questions));
    }

    private static Answers answer(DecisionModel model, Questions questions) {
        Answers.Builder answers = Answers.to(questions);
        DecisionResponse response = model.decide(request(questions));
        response.answers().forEach((id, answer) -> {
            if (answer instanceof RefusalAnswer) {
                throw new DecisionException(
                        DecisionException.Kind.REFUSED,
                        "The deciding model declined to answer. Reword the goal, or use another decider.");
            } else if (answer instanceof ChoiceAnswer choice) {
                answers.choice(
                        id,
                        choice.value(),
                        choice.probabilities().isEmpty()
                                ? Map.of(choice.value(), UNSTATED_PROBABILITY)
                                : choice.probabilities());
            } else if (answer instanceof YesNoAnswer yesNo) {
                answers.yes(id, yesNo.probability());
            }
        });
        TokenUsage usage = response.tokenUsage();
        return answers.build().costing(usage == null ? 0 : Objects.requireNonNullElse(usage.totalTokenCount(), 0));
    }

    private static DecisionRequest request(Questions questions) {
        DecisionRequest.Builder request = DecisionRequest.builder()
                .inputFields(Json.MAPPER.convertValue(questions.state(), new TypeReference<Map<String, ?>>() {}));
        questions.byId().forEach((id, question) -> {
            if (question instanceof Question.Choice choice) {
                request.question(id, translate(choice));
            } else if (question instanceof Question.YesNo yesNo) {
                request.question(
                        id,
                        YesNoQuestion.builder()
                                .text(yesNo.instructions())
                                .yesWhen(yesNo.yesWhen())
                                .noWhen(yesNo.noWhen())
                                .build());
            }
        });
        return request.build();
    }

    private static ChoiceQuestion translate(Question.Choice choice) {
        ChoiceQuestion.Builder question = ChoiceQuestion.builder().text(choice.instructions());
        choice.options().forEach((name, meaning) -> {
            if (meaning.isEmpty()) {
                question.option(name);
            } else {
                question.option(name, meaning);
            }
        });
        return question.build();
    }
}

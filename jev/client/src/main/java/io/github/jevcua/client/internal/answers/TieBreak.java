package io.github.jevcua.client.internal.answers;

import io.github.jevcua.client.internal.questions.Rewording;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The two best options of one choice, head to head and in both orders, so that a leaning toward the first cancels out. */
record TieBreak(String id, Answers.Choice soFar, String rival) {
    /** A smaller share decides nothing. */
    private static final double WIN = 0.6;

    private static final String PREFACE = "Only two options are left. Compare them, and pick the better answer.";

    Questions questions(Questions asked) {
        Question.Choice choice =
                (Question.Choice) Objects.requireNonNull(asked.byId().get(id));
        Map<String, Question> orders = new LinkedHashMap<>();
        orders.put(id, Rewording.among(choice, PREFACE, List.of(soFar.chosen(), rival)));
        orders.put(turnedId(), Rewording.among(choice, PREFACE, List.of(rival, soFar.chosen())));
        return new Questions(asked.state(), orders);
    }

    /** The choice, with what the two held together shared out anew: evenly, unless one of them won. */
    Map<String, Answers.Choice> outcome(Answers answers) {
        double share = (leadersShare(answers.choice(id)) + leadersShare(answers.choice(turnedId()))) / 2;
        double decided = Math.max(share, 1 - share) >= WIN ? share : 0.5;
        double together = soFar.probability() + soFar.probabilityOf(rival);
        Map<String, Double> probabilities = new HashMap<>(soFar.probabilities());
        probabilities.put(soFar.chosen(), together * decided);
        probabilities.put(rival, together * (1 - decided));
        return Map.of(id, new Answers.Choice(decided >= 0.5 ? soFar.chosen() : rival, probabilities));
    }

    /** A model may state only the probability of its pick. */
    private double leadersShare(Answers.Choice answer) {
        double picked = Math.max(0.5, answer.probability());
        return answer.chosen().equals(rival) ? 1 - picked : picked;
    }

    private String turnedId() {
        return id + "_turned";
    }
}

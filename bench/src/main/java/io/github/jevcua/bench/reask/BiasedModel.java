package io.github.jevcua.bench.reask;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/**
 * A mock decider for one choice among buttons. Its probabilities are the softmax of a score: a lead for the right
 * button, a belief that stays the same however it is asked, fresh noise, and a bonus for whatever comes first.
 */
final class BiasedModel implements DecisionClient {
    private static final double LEAD = 2.5;
    private static final double BELIEF = 0.7;
    private static final double NOISE = 0.5;
    private static final double NONE = -3;

    private final Map<String, Double> beliefs = new HashMap<>();
    private final List<String> picks = new ArrayList<>();
    private final double bias;
    private final Random random;
    private final String right;
    private int calls;

    BiasedModel(int buttons, double bias, Random random) {
        this.bias = bias;
        this.random = random;
        this.right = row(random.nextInt(buttons));
        for (int i = 0; i < buttons; i++) {
            beliefs.put(row(i), (row(i).equals(right) ? LEAD : 0) + BELIEF * random.nextGaussian());
        }
    }

    /** The window is the first row. */
    static String row(int button) {
        return "e" + (button + 2);
    }

    String right() {
        return right;
    }

    /** What asking once would have given. */
    String firstPick() {
        return picks.get(0);
    }

    int calls() {
        return calls;
    }

    @Override
    public String name() {
        return "biased";
    }

    @Override
    public Limits limits() {
        return Limits.JEV;
    }

    @Override
    public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
        calls++;
        Answers.Builder answers = Answers.to(questions);
        questions.byId().forEach((id, question) -> {
            if (id.equals("operation")) {
                answers.choice(id, "click", Map.of("click", 1.0));
            } else if (id.equals("anything_fits")) {
                answers.yes(id, 1);
            } else if (id.startsWith("click") && question instanceof Question.Choice choice) {
                Map<String, Double> probabilities = weigh(choice.options().keySet());
                String pick = Collections.max(probabilities.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
                picks.add(pick);
                answers.choice(id, pick, probabilities);
            }
        });
        return CompletableFuture.completedFuture(answers.build());
    }

    private Map<String, Double> weigh(Set<String> options) {
        Map<String, Double> weights = new LinkedHashMap<>();
        for (String option : options) {
            double bonus = weights.isEmpty() ? bias : 0;
            weights.put(option, Math.exp(beliefs.getOrDefault(option, NONE) + NOISE * random.nextGaussian() + bonus));
        }
        double total =
                weights.values().stream().mapToDouble(Double::doubleValue).sum();
        weights.replaceAll((option, weight) -> weight / total);
        return weights;
    }
}

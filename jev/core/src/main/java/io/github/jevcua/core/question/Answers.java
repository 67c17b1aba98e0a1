package io.github.jevcua.core.question;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A model's answers, each checked against its question. */
public final class Answers {

    /** Servers round to two decimals, so the chosen option can seem to trail another by this much. */
    private static final double ROUNDING = 0.0101;

    private final Map<String, Choice> choices;
    private final Map<String, Double> yeses;

    private final long tokens;

    private Answers(Map<String, Choice> choices, Map<String, Double> yeses, long tokens) {
        this.choices = Map.copyOf(choices);
        this.yeses = Map.copyOf(yeses);
        this.tokens = tokens;
    }

    /** These answers, with the tokens that the provider reported for them. */
    public Answers costing(long reported) {
        return new Answers(choices, yeses, reported);
    }

    public long tokens() {
        return tokens;
    }

    /** Starts the answers to these questions. */
    public static Builder to(Questions questions) {
        return new Builder(questions);
    }

    /** Whether the model answered this question. */
    public boolean has(String id) {
        return choices.containsKey(id) || yeses.containsKey(id);
    }

    /** @throws DecisionException if the model left this choice unanswered */
    public Choice choice(String id) {
        return answered(id, choices.get(id));
    }

    /**
     * The probability of yes.
     *
     * @throws DecisionException if the model left this question unanswered
     */
    public double yes(String id) {
        return answered(id, yeses.get(id));
    }

    private static <T> T answered(String id, @Nullable T answer) {
        if (answer == null) {
            throw DecisionException.invalidAnswer(id, "is missing");
        }
        return answer;
    }

    /**
     * The answer to a choice.
     *
     * @param probabilities by option; one that is left out has none
     */
    public record Choice(String chosen, Map<String, Double> probabilities) {
        public Choice {
            probabilities = Map.copyOf(probabilities);
        }

        public double probability() {
            return probabilityOf(chosen);
        }

        public double probabilityOf(String option) {
            return probabilities.getOrDefault(option, 0.0);
        }

        /** The options that have any probability: the chosen one, then the rest from the likeliest down. */
        public List<String> ranked() {
            return probabilities.keySet().stream()
                    .filter(option -> option.equals(chosen) || probabilityOf(option) > 0)
                    .sorted(Comparator.<String, Boolean>comparing(option -> !option.equals(chosen))
                            .thenComparing(option -> -probabilityOf(option))
                            .thenComparing(Comparator.naturalOrder()))
                    .toList();
        }

        /** How far the chosen option leads the next. */
        public double margin() {
            List<String> ranked = ranked();
            return probability() - (ranked.size() > 1 ? probabilityOf(ranked.get(1)) : 0);
        }
    }

    /** Refuses, with a {@link DecisionException}, an answer that does not fit its question. */
    public static final class Builder {
        private final Questions questions;
        private final Map<String, Choice> choices = new HashMap<>();
        private final Map<String, Double> yeses = new HashMap<>();

        private Builder(Questions questions) {
            this.questions = questions;
        }

        public Builder choice(String id, String chosen, Map<String, Double> probabilities) {
            if (!(questions.byId().get(id) instanceof Question.Choice question)) {
                throw DecisionException.invalidAnswer(id, "is a choice, which was not asked");
            }
            if (!question.options().containsKey(chosen)
                    || !question.options().keySet().containsAll(probabilities.keySet())) {
                throw DecisionException.invalidAnswer(id, "names an option that was not offered");
            }
            probabilities.values().forEach(probability -> checkProbability(id, probability));
            Choice answer = new Choice(chosen, probabilities);
            if (!probabilities.containsKey(chosen) || answer.margin() < -ROUNDING) {
                throw DecisionException.invalidAnswer(id, "does not choose its likeliest option");
            }
            choices.put(id, answer);
            return this;
        }

        public Builder yes(String id, double probability) {
            if (!(questions.byId().get(id) instanceof Question.YesNo)) {
                throw DecisionException.invalidAnswer(id, "is a yes or no, which was not asked");
            }
            checkProbability(id, probability);
            yeses.put(id, probability);
            return this;
        }

        public Answers build() {
            return new Answers(choices, yeses, 0);
        }

        private static void checkProbability(String id, double probability) {
            if (!(probability >= 0 && probability <= 1)) {
                throw DecisionException.invalidAnswer(id, "has a probability that is not a number from 0 to 1");
            }
        }
    }
}

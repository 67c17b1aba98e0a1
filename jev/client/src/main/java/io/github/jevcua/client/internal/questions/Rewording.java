package io.github.jevcua.client.internal.questions;

import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.Question;
import io.github.jevcua.core.question.Questions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The same request in other words and another order, since a model leans toward the first option and a turn of phrase. */
public final class Rewording {
    private Rewording() {}

    public static Questions questions(Questions first, Answers answers) {
        // Seeded by the request, so that a run can be repeated.
        Random random = new Random(first.state().toString().hashCode());
        Map<String, Question> again = new LinkedHashMap<>(first.byId());
        again.replaceAll((id, question) -> question instanceof Question.Choice choice
                ? reworded(
                        choice,
                        shuffled(choice, answers.has(id) ? answers.choice(id).ranked() : List.of(), random))
                : question);
        return new Questions(first.state(), again);
    }

    /** The two best options change places, and one that was first is first no longer. */
    private static List<String> shuffled(Question.Choice choice, List<String> ranked, Random random) {
        List<String> before = List.copyOf(choice.options().keySet());
        List<String> order = new ArrayList<>(before);
        Collections.shuffle(order, random);
        if (order.get(0).equals(before.get(0))) {
            Collections.rotate(order, -1);
        }
        if (ranked.size() > 1) {
            int best = order.indexOf(ranked.get(0));
            int next = order.indexOf(ranked.get(1));
            if ((best < next) == (before.indexOf(ranked.get(0)) < before.indexOf(ranked.get(1)))) {
                Collections.swap(order, best, next);
            }
        }
        return order;
    }

    private static Question reworded(Question.Choice choice, List<String> order) {
        return among(
                choice,
                "Rule out each option that does not answer the question below, and pick the one that is left. Their"
                        + " order means nothing.",
                order);
    }

    /** The same choice, with a preface, among these of its options. */
    public static Question among(Question.Choice choice, String preface, List<String> names) {
        Map<String, String> options = new LinkedHashMap<>();
        names.forEach(name -> options.put(name, choice.options().getOrDefault(name, "")));
        return new Question.Choice(preface + " " + choice.instructions(), options);
    }
}

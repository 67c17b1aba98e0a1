package io.github.jevcua.client.internal.answers;

import io.github.jevcua.core.question.Answers;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The answers to one set of questions: those of one request, or the mean of two.
 *
 * @param settled the choices that a tie-break has replaced
 */
record AveragedAnswers(List<Answers> rounds, Map<String, Answers.Choice> settled) {
    static AveragedAnswers of(Answers... rounds) {
        return new AveragedAnswers(List.of(rounds), Map.of());
    }

    AveragedAnswers with(Map<String, Answers.Choice> afterTieBreak) {
        return new AveragedAnswers(rounds, afterTieBreak);
    }

    boolean has(String id) {
        return rounds.get(0).has(id);
    }

    Answers.Choice choice(String id) {
        Answers.Choice afterTieBreak = settled.get(id);
        if (afterTieBreak != null) {
            return afterTieBreak;
        }
        List<Answers> answering = answering(id);
        if (answering.size() == 1) {
            return answering.get(0).choice(id);
        }
        Map<String, Double> mean = new LinkedHashMap<>();
        for (Answers round : answering) {
            Answers.Choice answer = round.choice(id);
            answer.ranked()
                    .forEach(name -> mean.merge(name, answer.probabilityOf(name) / answering.size(), Double::sum));
        }
        return new Answers.Choice(
                Collections.max(mean.entrySet(), Map.Entry.comparingByValue()).getKey(), mean);
    }

    double yes(String id) {
        return answering(id).stream()
                .mapToDouble(round -> round.yes(id))
                .average()
                .orElseThrow();
    }

    /** The rounds that answered it; if none did, the first, which will say so. */
    private List<Answers> answering(String id) {
        List<Answers> answering = rounds.stream().filter(round -> round.has(id)).toList();
        return answering.isEmpty() ? rounds.subList(0, 1) : answering;
    }
}

package io.github.jevcua.client;

import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/** Adds up the tokens of a client's answers. */
record Metered(DecisionClient client, AtomicLong tokens) implements DecisionClient {
    @Override
    public String name() {
        return client.name();
    }

    @Override
    public Limits limits() {
        return client.limits();
    }

    @Override
    public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
        CompletableFuture<Answers> asked = client.ask(questions, deadline);
        CompletableFuture<Answers> counted = asked.thenApply(answers -> {
            tokens.addAndGet(answers.tokens());
            return answers;
        });
        var unused = counted.whenComplete((answers, failure) -> asked.cancel(true));
        return counted;
    }

    @Override
    public void close() {
        client.close();
    }
}

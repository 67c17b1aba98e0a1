package io.github.jevcua.client;

import io.github.jevcua.client.internal.answers.DecisionRequests;
import io.github.jevcua.client.internal.http.Futures;
import io.github.jevcua.client.internal.questions.PickQuestion;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.policy.Decision;
import io.github.jevcua.core.policy.DecisionPolicy;
import io.github.jevcua.core.policy.Shortlist;
import io.github.jevcua.core.policy.Situation;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Decides a step by putting closed questions to a model: the operation, each of its possible parameters and a verdict
 * on each criterion, all in one request. It asks again only when the margin is thin for what is at stake, when the server finds the request
 * too large, or when nothing fits in the part of a large screen that was shown. A typed step that is in doubt costs one question, over its shortlist.
 */
public final class JevPolicy implements DecisionPolicy {

    private final DecisionClient client;
    private final AtomicLong tokens = new AtomicLong();

    private JevPolicy(DecisionClient client) {
        this.client = Objects.requireNonNull(client, "client");
    }

    /** The policy takes the client's name, and closes the client when it is closed. */
    public static DecisionPolicy of(DecisionClient client) {
        return new JevPolicy(client);
    }

    @Override
    public CompletableFuture<Decision> decide(Situation situation, Deadline deadline) {
        return new DecisionRequests(client, situation, deadline, tokens::addAndGet).start();
    }

    @Override
    public CompletableFuture<Optional<Shortlist.Pick>> pick(Shortlist shortlist, Deadline deadline) {
        PickQuestion question = new PickQuestion(shortlist, client.limits());
        CompletableFuture<Answers> pending = client.ask(question.questions(), deadline);
        CompletableFuture<Optional<Shortlist.Pick>> pick = pending.thenApply(answers -> {
            tokens.addAndGet(answers.tokens());
            return question.read(answers);
        });
        Futures.whenCancelled(pick, () -> pending.cancel(true));
        return pick;
    }

    @Override
    public String name() {
        return client.name();
    }

    @Override
    public String guidance() {
        return "The decider sees the screen and finds the controls itself, so say what to achieve, in short literal"
                + " steps and in order. Do any arithmetic, counting or date work yourself.";
    }

    @Override
    public long tokensUsed() {
        return tokens.get();
    }

    @Override
    public void close() {
        client.close();
    }

    @Override
    public String toString() {
        return "JevPolicy[" + name() + "]";
    }
}

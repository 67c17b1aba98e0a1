package io.github.jevcua.langchain4j.internal.deciders;

import static java.util.concurrent.TimeUnit.NANOSECONDS;

import dev.langchain4j.exception.InvalidRequestException;
import dev.langchain4j.exception.NonRetriableException;
import dev.langchain4j.exception.TimeoutException;
import io.github.jevcua.core.Deadline;
import io.github.jevcua.core.internal.backend.DaemonThreads;
import io.github.jevcua.core.question.Answers;
import io.github.jevcua.core.question.DecisionClient;
import io.github.jevcua.core.question.DecisionException;
import io.github.jevcua.core.question.DecisionException.Kind;
import io.github.jevcua.core.question.Limits;
import io.github.jevcua.core.question.Questions;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Makes a client of a blocking call to a model, by giving the call a deadline and letting it be cancelled. */
public record BlockingClient(String name, Limits limits, Function<Questions, Answers> model) implements DecisionClient {

    private static final Pattern TOO_LARGE = Pattern.compile(
            "context.length|context window|prompt is too long|max_tokens_exceeded|maximum number of tokens",
            Pattern.CASE_INSENSITIVE);

    private static final ExecutorService THREADS =
            Executors.newCachedThreadPool(task -> DaemonThreads.create("jev-model", task));

    @Override
    @SuppressWarnings("FutureReturnValueIgnored") // Every outcome reaches the caller through the result.
    public CompletableFuture<Answers> ask(Questions questions, Deadline deadline) {
        if (deadline.expired()) {
            return CompletableFuture.failedFuture(timedOut());
        }
        CompletableFuture<Answers> result = new CompletableFuture<>();
        ClassLoader callers = Thread.currentThread().getContextClassLoader();
        Future<?> running = THREADS.submit(() -> {
            // A pooled thread outlives an application that its framework reloads.
            Thread.currentThread().setContextClassLoader(callers);
            try {
                result.complete(model.apply(questions));
            } catch (RuntimeException | LinkageError e) {
                result.completeExceptionally(explain(e));
            }
        });
        CompletableFuture<Boolean> late = new CompletableFuture<Boolean>()
                .completeOnTimeout(true, deadline.remaining().toNanos(), NANOSECONDS);
        late.thenRun(() -> result.completeExceptionally(timedOut()));
        result.whenComplete((answers, failure) -> {
            late.cancel(false);
            if (failure != null) {
                running.cancel(true);
            }
        });
        return result;
    }

    private static DecisionException explain(Throwable failure) {
        if (failure instanceof DecisionException ours) {
            return ours;
        }
        if (failure instanceof TimeoutException) {
            return timedOut();
        }
        if (failure instanceof InvalidRequestException
                && TOO_LARGE.matcher(String.valueOf(failure.getMessage())).find()) {
            return new DecisionException(
                    Kind.TOO_LARGE, "The screen is too large for the deciding model. Lower the client's limits.");
        }
        return new DecisionException(
                failure instanceof NonRetriableException ? Kind.REFUSED : Kind.UNAVAILABLE,
                "The deciding model " + ModelFailure.explain(failure));
    }

    private static DecisionException timedOut() {
        return new DecisionException(
                Kind.TIMEOUT, "The deciding model did not answer in time. Raise the timeout, or use a faster model.");
    }
}

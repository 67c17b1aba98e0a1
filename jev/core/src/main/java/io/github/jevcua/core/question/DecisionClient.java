package io.github.jevcua.core.question;

import io.github.jevcua.core.Deadline;
import java.util.concurrent.CompletableFuture;

/** A model that answers closed questions. Implementations are thread-safe. */
public interface DecisionClient extends AutoCloseable {

    /** A short name, such as {@code jev}, by which results say who decided. */
    String name();

    /** How much one request may hold. */
    Limits limits();

    /**
     * Asks all the questions in one request, without blocking. The future fails with a {@link DecisionException}, at
     * the deadline at the latest. Cancelling it abandons the request.
     */
    CompletableFuture<Answers> ask(Questions questions, Deadline deadline);

    @Override
    default void close() {}
}

package io.github.jevcua.planner.internal.drafting;

/** A chat model gave no plan or flow. The message names the cause and the remedy, and never quotes the provider. */
public final class DraftException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DraftException(String message) {
        super(message);
    }
}

package io.github.jevcua.core.backend.support;

/** An action cannot go on. The message says why and what to do, and never holds typed text. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Refusal(String message) {
        super(message);
    }
}

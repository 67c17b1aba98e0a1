package io.github.jevcua.atspi;

/** An action cannot go on. The message says why and what to do, and never holds typed text. */
final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String message) {
        super(message);
    }
}

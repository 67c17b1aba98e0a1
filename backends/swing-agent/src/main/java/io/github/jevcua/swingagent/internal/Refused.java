package io.github.jevcua.swingagent.internal;

/** A request cannot go on. The message says why and what to do, and never holds typed text. */
final class Refused extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refused(String message) {
        super(message);
    }
}

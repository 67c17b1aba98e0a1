package io.github.jevcua.core.backend.support;

/** An action cannot go on. The message says why and what to do, and never holds typed text. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final boolean stale;

    public Refusal(String message) {
        this(message, false);
    }

    private Refusal(String message, boolean stale) {
        super(message);
        this.stale = stale;
    }

    /** The target is no longer what the caller saw, and has had no input. */
    public static Refusal stale(String message) {
        return new Refusal(message, true);
    }

    boolean isStale() {
        return stale;
    }
}

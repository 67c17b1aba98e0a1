package io.github.jevcua.planner;

/** There is no plan, and nothing was done. The message names the cause and the remedy, and never quotes the provider. */
public final class PlannerException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    PlannerException(String message) {
        super(message);
    }
}

package io.github.jevcua.planner.internal.engine;

/** Thrown when the log has changed under a pass through the flow, so that the next pass starts from the top. */
final class RestartFromTop extends RuntimeException {
    private static final long serialVersionUID = 1L;

    RestartFromTop() {
        super(null, null, false, false);
    }
}

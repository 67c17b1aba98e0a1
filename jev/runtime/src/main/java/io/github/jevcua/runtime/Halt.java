package io.github.jevcua.runtime;

import io.github.jevcua.core.ReasonCode;

/** Ends a run with a result. It never leaves the runtime. */
final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ReasonCode code;

    Halt(ReasonCode code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    String reason() {
        return String.valueOf(getMessage());
    }
}

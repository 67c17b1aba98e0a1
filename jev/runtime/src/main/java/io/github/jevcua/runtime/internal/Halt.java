package io.github.jevcua.runtime.internal;

import io.github.jevcua.core.ReasonCode;

/** Ends a run with a result. It never leaves the runtime. */
public final class Halt extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public final ReasonCode code;

    public Halt(ReasonCode code, String reason) {
        super(reason, null, false, false);
        this.code = code;
    }

    public String reason() {
        return String.valueOf(getMessage());
    }
}

package io.github.jevcua.planner.task;

import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import org.jspecify.annotations.Nullable;

/** A step that did not complete. */
final class Setback extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ReasonCode code;
    final String reason;
    final boolean tookRisk;

    Setback(ReasonCode code, @Nullable String reason) {
        this(code, String.valueOf(reason), false);
    }

    Setback(SubtaskResult result) {
        this(result.reasonCode(), result.reason(), !result.riskyActions().isEmpty());
    }

    private Setback(ReasonCode code, String reason, boolean tookRisk) {
        super(null, null, false, false);
        this.code = code;
        this.reason = reason;
        this.tookRisk = tookRisk;
    }
}

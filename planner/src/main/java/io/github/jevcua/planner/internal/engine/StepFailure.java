package io.github.jevcua.planner.internal.engine;

import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import org.jspecify.annotations.Nullable;

/** A step that did not complete. */
final class StepFailure extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ReasonCode code;
    final String reason;
    final boolean tookRisk;

    /** Whether the screen says neither that the step worked nor that it failed. */
    final boolean isUnknown;

    StepFailure(ReasonCode code, @Nullable String reason) {
        this(code, String.valueOf(reason), false, false);
    }

    StepFailure(SubtaskResult result) {
        this(
                result.reasonCode(),
                result.reason(),
                !result.riskyActions().isEmpty(),
                result.reasonCode() == ReasonCode.NOT_VERIFIED
                        && !result.evidence().isEmpty()
                        && !isRefuted(result));
    }

    private StepFailure(ReasonCode code, String reason, boolean tookRisk, boolean isUnknown) {
        super(null, null, false, false);
        this.code = code;
        this.reason = reason;
        this.tookRisk = tookRisk;
        this.isUnknown = isUnknown;
    }

    static StepFailure unknown(@Nullable String reason) {
        return new StepFailure(ReasonCode.NOT_VERIFIED, String.valueOf(reason), false, true);
    }

    static boolean isRefuted(SubtaskResult result) {
        return result.evidence().stream().anyMatch(verdict -> verdict.verdict() == Evidence.Verdict.NOT_SATISFIED);
    }

    StepFailure after(String words) {
        return new StepFailure(code, words + " " + reason, tookRisk, isUnknown);
    }
}

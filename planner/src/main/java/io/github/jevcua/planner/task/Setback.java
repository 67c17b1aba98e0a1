package io.github.jevcua.planner.task;

import io.github.jevcua.core.Evidence;
import io.github.jevcua.core.ReasonCode;
import io.github.jevcua.core.SubtaskResult;
import org.jspecify.annotations.Nullable;

/** A step that did not complete. */
final class Setback extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final ReasonCode code;
    final String reason;
    final boolean tookRisk;

    /** Whether the screen says neither that the step worked nor that it failed. */
    final boolean isUnknown;

    Setback(ReasonCode code, @Nullable String reason) {
        this(code, String.valueOf(reason), false, false);
    }

    Setback(SubtaskResult result) {
        this(
                result.reasonCode(),
                result.reason(),
                !result.riskyActions().isEmpty(),
                result.reasonCode() == ReasonCode.NOT_VERIFIED
                        && !result.evidence().isEmpty()
                        && !isRefuted(result));
    }

    private Setback(ReasonCode code, String reason, boolean tookRisk, boolean isUnknown) {
        super(null, null, false, false);
        this.code = code;
        this.reason = reason;
        this.tookRisk = tookRisk;
        this.isUnknown = isUnknown;
    }

    static Setback unknown(@Nullable String reason) {
        return new Setback(ReasonCode.NOT_VERIFIED, String.valueOf(reason), false, true);
    }

    static boolean isRefuted(SubtaskResult result) {
        return result.evidence().stream().anyMatch(verdict -> verdict.verdict() == Evidence.Verdict.NOT_SATISFIED);
    }

    Setback after(String words) {
        return new Setback(code, words + " " + reason, tookRisk, isUnknown);
    }
}

package io.github.jevcua.runtime.internal.session;

import java.time.Duration;

/** The bounds of a run. The host sets them, and a caller can only narrow them. */
public record RunLimits(int maxActions, Duration timeout, double minConfidence, boolean dryRun) {
    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(1);

    public static final RunLimits NONE = new RunLimits(Integer.MAX_VALUE, LONGEST_TIMEOUT, 0, false);

    public RunLimits within(RunLimits other) {
        return new RunLimits(
                Math.min(maxActions, other.maxActions),
                timeout.compareTo(other.timeout) < 0 ? timeout : other.timeout,
                Math.max(minConfidence, other.minConfidence),
                dryRun || other.dryRun);
    }

    public static int checkedMaxActions(int maxActions) {
        if (maxActions < 1) {
            throw new IllegalArgumentException("The action budget is " + maxActions + ". Give 1 or more.");
        }
        return maxActions;
    }

    public static Duration checkedTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero() || timeout.compareTo(LONGEST_TIMEOUT) > 0) {
            throw new IllegalArgumentException(
                    "The timeout is " + timeout.toSeconds() + " s. Give more than 0 and at most a day.");
        }
        return timeout;
    }
}

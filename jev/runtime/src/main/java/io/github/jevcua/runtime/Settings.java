package io.github.jevcua.runtime;

import io.github.jevcua.core.Chord;
import io.github.jevcua.core.Risk;
import io.github.jevcua.core.host.Approver;
import io.github.jevcua.core.host.RunListener;
import io.github.jevcua.runtime.internal.safety.RiskWords;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What the host decided, which no model can change.
 *
 * @param secretPlaces the apps and origins of each secret that is bound, by the letters of its name
 */
record Settings(
        Supplier<AccessList> access,
        Web web,
        List<Rule> rules,
        RiskWords riskWords,
        Map<String, List<String>> secretPlaces,
        Set<Risk> allowedRisks,
        Set<Chord> allowedChords,
        boolean launchArguments,
        boolean positionClicks,
        boolean clipboard,
        int maxActions,
        Duration timeout,
        double minConfidence,
        boolean dryRun,
        @Nullable Approver approver,
        Duration approvalTimeout,
        @Nullable Path memory,
        Cursor cursor,
        List<RunListener> listeners) {

    private static final Duration LONGEST_TIMEOUT = Duration.ofDays(1);

    static int checkedMaxActions(int maxActions) {
        if (maxActions < 1) {
            throw new IllegalArgumentException("The action budget is " + maxActions + ". Give 1 or more.");
        }
        return maxActions;
    }

    static Duration checkedTimeout(Duration timeout) {
        if (timeout.isNegative() || timeout.isZero() || timeout.compareTo(LONGEST_TIMEOUT) > 0) {
            throw new IllegalArgumentException(
                    "The timeout is " + timeout.toSeconds() + " s. Give more than 0 and at most a day.");
        }
        return timeout;
    }
}

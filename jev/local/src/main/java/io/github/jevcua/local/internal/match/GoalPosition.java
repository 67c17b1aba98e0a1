package io.github.jevcua.local.internal.match;

import io.github.jevcua.core.policy.Step;
import java.util.List;

/**
 * How far the goal has got, as kept in each decision's memo.
 *
 * @param position clauses that start before this token are done
 * @param stage how many stages of the next clause are done
 */
public record GoalPosition(int position, int stage) {
    private static final String PREFIX = "local ";

    /** Steps of other policies, or of the host, are passed over. */
    public static GoalPosition after(List<Step> steps) {
        return steps.stream()
                .map(Step::memo)
                .filter(memo -> memo.matches(PREFIX + "\\d{1,9}:\\d{1,9}"))
                .reduce((earlier, later) -> later)
                .map(memo -> new GoalPosition(
                        Integer.parseInt(memo.substring(PREFIX.length(), memo.indexOf(':'))),
                        Integer.parseInt(memo.substring(memo.indexOf(':') + 1))))
                .orElse(new GoalPosition(0, 0));
    }

    public String memo() {
        return PREFIX + position + ":" + stage;
    }
}

package io.github.jevcua.planner.internal.store;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** The most that a host lets one task spend. What it has not set is the usual amount. */
public record Ceiling(@Nullable Integer actions, @Nullable Duration time) {
    public static final Ceiling UNSET = new Ceiling(null, null);

    public Ceiling {
        over(TaskBudget.WIDEST, actions, time);
    }

    /** That budget, with whatever is set here in place of its own. */
    public TaskBudget over(TaskBudget budget) {
        return over(budget, actions, time);
    }

    private static TaskBudget over(TaskBudget budget, @Nullable Integer actions, @Nullable Duration time) {
        TaskBudget counted = actions == null ? budget : budget.withActions(actions);
        return time == null ? counted : counted.withTime(time);
    }
}

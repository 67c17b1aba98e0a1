package io.github.jevcua.planner.internal.store;

import java.time.Duration;

/** The most that one task may spend, over all its pauses and restarts. */
public record TaskBudget(int actions, long millis, int rescues) {
    private static final int MOST_RESCUES = 5;

    public static final TaskBudget WIDEST =
            new TaskBudget(Integer.MAX_VALUE, Duration.ofDays(1).toMillis(), MOST_RESCUES);
    private static final TaskBudget USUAL =
            new TaskBudget(500, Duration.ofMinutes(30).toMillis(), MOST_RESCUES);

    private static final int ACTIONS_OF_A_ROW = 25;
    private static final Duration TIME_OF_A_ROW = Duration.ofMinutes(1);

    /** What a task gets where its host has set no ceiling. */
    public static TaskBudget usualFor(int rows) {
        return new TaskBudget(
                USUAL.actions + rows * ACTIONS_OF_A_ROW,
                Math.min(WIDEST.millis, USUAL.millis + rows * TIME_OF_A_ROW.toMillis()),
                MOST_RESCUES);
    }

    public TaskBudget withActions(int most) {
        if (most < 1) {
            throw new IllegalArgumentException("The task's action budget is " + most + ". Give 1 or more.");
        }
        return new TaskBudget(most, millis, rescues);
    }

    public TaskBudget withTime(Duration most) {
        if (most.toMillis() < 1 || most.toMillis() > WIDEST.millis) {
            throw new IllegalArgumentException(
                    "The task's time limit is " + most.toSeconds() + " s. Give more than 0 and at most a day.");
        }
        return new TaskBudget(actions, most.toMillis(), rescues);
    }

    public TaskBudget within(TaskBudget ceiling) {
        return new TaskBudget(Math.min(actions, ceiling.actions), Math.min(millis, ceiling.millis), rescues);
    }
}

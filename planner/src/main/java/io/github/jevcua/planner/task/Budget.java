package io.github.jevcua.planner.task;

import java.time.Duration;

/** The most that one task may spend, over all its pauses and restarts. */
record Budget(int actions, long millis, int rescues) {
    private static final int MOST_RESCUES = 5;

    static final Budget WIDEST =
            new Budget(Integer.MAX_VALUE, Duration.ofDays(1).toMillis(), MOST_RESCUES);
    static final Budget USUAL = new Budget(500, Duration.ofMinutes(30).toMillis(), MOST_RESCUES);

    Budget withActions(int most) {
        if (most < 1) {
            throw new IllegalArgumentException("The task's action budget is " + most + ". Give 1 or more.");
        }
        return new Budget(most, millis, rescues);
    }

    Budget withTime(Duration most) {
        if (most.toMillis() < 1 || most.toMillis() > WIDEST.millis) {
            throw new IllegalArgumentException(
                    "The task's time limit is " + most.toSeconds() + " s. Give more than 0 and at most a day.");
        }
        return new Budget(actions, most.toMillis(), rescues);
    }

    Budget withRescues(int most) {
        if (most < 0 || most > MOST_RESCUES) {
            throw new IllegalArgumentException(
                    "The task may be rescued " + most + " times. Give 0 to " + MOST_RESCUES + ".");
        }
        return new Budget(actions, millis, most);
    }

    Budget within(Budget ceiling) {
        return new Budget(
                Math.min(actions, ceiling.actions),
                Math.min(millis, ceiling.millis),
                Math.min(rescues, ceiling.rescues));
    }
}

/** Whole jobs: a {@link io.github.jevcua.planner.task.Flow} of subtasks, run as a background task that can pause. */
@NullMarked
package io.github.jevcua.planner.task;

import org.jspecify.annotations.NullMarked;

/** A task's log, in memory and on disk. */
@NullMarked
package io.github.jevcua.planner.internal.store;

import org.jspecify.annotations.NullMarked;

/** Both ends of a task on a fleet: the caller's, and the desktop's. */
@NullMarked
package io.github.jevcua.planner.internal.fleet;

import org.jspecify.annotations.NullMarked;

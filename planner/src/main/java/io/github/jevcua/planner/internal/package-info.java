/** Shared by plans and tasks, and outside the promise of compatibility. */
@NullMarked
package io.github.jevcua.planner.internal;

import org.jspecify.annotations.NullMarked;

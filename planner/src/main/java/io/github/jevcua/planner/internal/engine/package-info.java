/** Runs flows and plans, a step at a time. */
@NullMarked
package io.github.jevcua.planner.internal.engine;

import org.jspecify.annotations.NullMarked;

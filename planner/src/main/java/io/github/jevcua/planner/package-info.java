/** Turns a request into ordered subtasks with any chat model, and runs them. */
@NullMarked
package io.github.jevcua.planner;

import org.jspecify.annotations.NullMarked;

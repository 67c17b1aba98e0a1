/** Carrying out a subtask's typed steps, and asking a decider only about those in doubt. */
@NullMarked
package io.github.jevcua.runtime.internal.steps;

import org.jspecify.annotations.NullMarked;

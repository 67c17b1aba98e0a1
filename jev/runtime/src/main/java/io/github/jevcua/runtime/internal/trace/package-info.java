/** A run's record: its events, its result and its trace file. */
@NullMarked
package io.github.jevcua.runtime.internal.trace;

import org.jspecify.annotations.NullMarked;

/** A fleet on Temporal: a workflow for each task, and an activity for each desktop's turn at it. */
@NullMarked
package io.github.jevcua.temporal.internal;

import org.jspecify.annotations.NullMarked;

/** What a model is told of the task tools. */
@NullMarked
package io.github.jevcua.planner.internal.tools;

import org.jspecify.annotations.NullMarked;

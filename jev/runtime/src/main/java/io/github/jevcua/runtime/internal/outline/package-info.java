/** What a planner is shown of a window: its outline, the ids in it, and what a run brought up. */
@NullMarked
package io.github.jevcua.runtime.internal.outline;

import org.jspecify.annotations.NullMarked;

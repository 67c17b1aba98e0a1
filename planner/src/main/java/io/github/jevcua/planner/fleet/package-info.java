/** The seam to a server that queues tasks for many desktops. */
@NullMarked
package io.github.jevcua.planner.fleet;

import org.jspecify.annotations.NullMarked;

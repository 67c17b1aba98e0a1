/** The seam between the runtime and whatever chooses the next action. */
@NullMarked
package io.github.jevcua.core.policy;

import org.jspecify.annotations.NullMarked;

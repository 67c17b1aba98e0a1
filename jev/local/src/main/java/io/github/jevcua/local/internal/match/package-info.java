/** Relating a goal and its inputs to the screen at hand. */
@NullMarked
package io.github.jevcua.local.internal.match;

import org.jspecify.annotations.NullMarked;

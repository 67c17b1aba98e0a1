/** Turning a typed step into the next action on the screen at hand. */
@NullMarked
package io.github.jevcua.language.internal.steps;

import org.jspecify.annotations.NullMarked;

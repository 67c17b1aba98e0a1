/** Copies values from the screen, whole or marked as cut. */
@NullMarked
package io.github.jevcua.runtime.internal.read;

import org.jspecify.annotations.NullMarked;

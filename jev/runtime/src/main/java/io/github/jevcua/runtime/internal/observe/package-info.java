/** Looking at a window, waiting for it to settle, and keeping what a run has seen. */
@NullMarked
package io.github.jevcua.runtime.internal.observe;

import org.jspecify.annotations.NullMarked;

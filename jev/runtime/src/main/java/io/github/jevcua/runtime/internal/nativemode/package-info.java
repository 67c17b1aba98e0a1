/** Single calls in which the caller decides: observing, acting, and handling windows and pages. */
@NullMarked
package io.github.jevcua.runtime.internal.nativemode;

import org.jspecify.annotations.NullMarked;
